export const MAX_STATEMENTS = 500;

/**
 * Names statements, so that each connection plans them once. The driver cannot drop a prepared statement, and filters
 * and search words combine in very many ways. So the names go to the first to come, and others are planned each time.
 */
export class StatementNames {
  private readonly names = new Map<string, string>();

  nameOf(text: string): string | undefined {
    if (this.names.size < MAX_STATEMENTS && !this.names.has(text)) this.names.set(text, `statement${this.names.size}`);
    return this.names.get(text);
  }
}
