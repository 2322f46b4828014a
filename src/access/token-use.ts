import type { Clock } from '../clock.ts';
import type { Database } from '../db/database.ts';
import type { AccountToken } from '../db/models.ts';

interface Use {
  id: string;
  at: Date;
}

/** When each token was last used. A request only notes it in memory, and `save` stores all of them in one statement. */
export class TokenUse {
  private readonly unsaved = new Map<string, Date>();

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  note(tokenId: string): void {
    this.unsaved.set(tokenId, this.clock.now());
  }

  lastOf({ id, lastUsedAt }: AccountToken): Date | null {
    const noted = this.unsaved.get(id);
    return noted && (!lastUsedAt || noted > lastUsedAt) ? noted : lastUsedAt;
  }

  async save(): Promise<void> {
    const uses = [...this.unsaved].map(([id, at]) => ({ id, at }));
    if (uses.length === 0) return;
    await this.db.write(async (tx) => {
      // Two servers that updated the same rows in different orders would deadlock.
      await this.db.lock(tx, 'token-use', 'exclusive');
      await tx.$executeRaw`
        UPDATE "AccountToken" SET "lastUsedAt" = incoming."at" FROM ${this.db.rowSet<Use>({ id: 'text', at: 'date' }, uses)}
        WHERE "AccountToken"."id" = incoming."id" AND ("lastUsedAt" IS NULL OR "lastUsedAt" < incoming."at")`;
    });
    for (const { id, at } of uses) if (this.unsaved.get(id) === at) this.unsaved.delete(id);
  }
}
