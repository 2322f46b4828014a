import type pg from 'pg';

export const MAX_STATEMENTS = 500;

/**
 * Names statements, so that each connection plans them once. The driver cannot drop a prepared statement, so when the
 * names run out all are forgotten, and the connections that know them are replaced.
 */
export class StatementNames {
  private names = new Map<string, string>();
  private generation = 0;

  nameOf(text: string): string {
    let name = this.names.get(text);
    if (name) return name;
    if (this.names.size === MAX_STATEMENTS) {
      this.names = new Map();
      this.generation++;
    }
    name = `statement${this.generation}_${this.names.size}`;
    this.names.set(text, name);
    return name;
  }

  watch(pool: pg.Pool): void {
    const generations = new WeakMap<pg.PoolClient, number>();
    pool.on('connect', (client) => generations.set(client, this.generation));
    pool.on('release', (_error, client) => {
      if (generations.get(client) !== this.generation) void (client as unknown as pg.Client).end();
    });
  }
}
