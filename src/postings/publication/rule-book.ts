import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Actor } from '../../access/actor.ts';
import type { AuditLog } from '../../access/audit-log.ts';
import type { AccountGates } from '../../access/gates.ts';
import { rowDecoder } from '../../db/columns.ts';
import type { Database } from '../../db/database.ts';
import type { Account } from '../../db/models.ts';
import { notFound, parseInput } from '../../errors.ts';
import { type Rules, rulesInForce, type StatedRules, statedRules } from './rules.ts';

const decode = rowDecoder<Record<'own' | 'defaults', StatedRules | null>>({ own: 'json', defaults: 'json' });

/** A rule that `changes` leaves out stays, and one that it sets to null is dropped. */
function amended(stored: unknown, changes: StatedRules): StatedRules {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...(stored as StatedRules | null), ...Object.fromEntries(given) };
}

/** Keeps each account's rules and the board's defaults. */
export class RuleBook {
  constructor(private readonly parts: { db: Database; gates: AccountGates; audit: AuditLog }) {}

  /** An account's own rules cannot change while its lock is held. */
  async inForce(accountId: string): Promise<Rules> {
    const [row = {}] = await this.parts.db.select(sql`
      SELECT "rules" AS "own", (SELECT "rules" FROM "DefaultRules") AS "defaults" FROM "Account" WHERE "id" = ${accountId}`);
    const { own, defaults } = decode(row);
    return rulesInForce(own ?? {}, defaults ?? {});
  }

  async defaults(): Promise<StatedRules> {
    return ((await this.parts.db.read.defaultRules.findFirst())?.rules ?? {}) as StatedRules;
  }

  set(actor: Actor, accountId: string, input: StatedRules): Promise<Account> {
    const { gates, audit } = this.parts;
    const changes = parseInput(statedRules, input);
    return gates.writeLocked(accountId, 'exclusive', async (tx) => {
      const account = await tx.account.findUnique({ where: { id: accountId } });
      if (!account) throw notFound('account', accountId);
      await audit.record(tx, actor, { action: 'account.rulesSet', accountId, detail: inWords(changes) });
      return tx.account.update({ where: { id: accountId }, data: { rules: amended(account.rules, changes) } });
    });
  }

  setDefaults(actor: Actor, input: StatedRules): Promise<StatedRules> {
    const { db, audit } = this.parts;
    const changes = parseInput(statedRules, input);
    return db.write(async (tx) => {
      await db.lock(tx, 'default-rules', 'exclusive');
      const rules = amended((await tx.defaultRules.findFirst())?.rules, changes);
      await tx.defaultRules.upsert({ where: { id: 1 }, create: { id: 1, rules }, update: { rules } });
      await audit.record(tx, actor, { action: 'defaultRules.set', detail: inWords(changes) });
      return rules;
    });
  }
}

function inWords(changes: StatedRules): string {
  return Object.entries(changes)
    .map(([name, value]) => `${name}: ${value}`)
    .join(', ');
}
