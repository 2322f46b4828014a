import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import type { Transaction } from '../database.ts';

/** Never reaches the server. */
const ASK_FOR_CONNECTION = '-- connection';

/** Prisma's adapter, showing the connection of a transaction, so that bulk inserts can join it on the driver itself. */
export class OpenPgAdapter extends PrismaPg {
  private readonly answers = new Map<number, pg.ClientBase>();
  private questions = 0;

  /** Use it at once. Asked through Prisma, which knows which transaction `tx` is and refuses one that has ended. */
  async connectionOf(tx: Transaction): Promise<pg.ClientBase> {
    const question = ++this.questions;
    await tx.$executeRawUnsafe(ASK_FOR_CONNECTION, question);
    const connection = this.answers.get(question);
    this.answers.delete(question);
    if (!connection) throw new Error("Prisma's adapter no longer shows a transaction's connection.");
    return connection;
  }

  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = await super.connect();
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const transaction = await start(isolationLevel);
      const execute = transaction.executeRaw.bind(transaction);
      transaction.executeRaw = async (query) => {
        if (query.sql !== ASK_FOR_CONNECTION) return execute(query);
        this.answers.set(Number(query.args[0]), (transaction as unknown as { client: pg.ClientBase }).client);
        return 0;
      };
      return transaction;
    };
    return adapter;
  }
}
