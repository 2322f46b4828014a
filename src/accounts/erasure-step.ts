import type { GuardedWrite, Transaction } from '../db/database.ts';
import type { Prisma } from '../db/models.ts';

/** One kind of row that an account owns, and how to be rid of it. */
export interface ErasureStep {
  /** As reports and errors name it. */
  name: string;
  model: Prisma.ModelName;
  /** Whether these rows are the account's property, which `deleteAccount` refuses to take, or only its history. */
  blocksDeletion: boolean;
  count(reader: Transaction, accountId: string): Promise<number>;
  /** A function that erases one batch each time it is called, and returns its size. */
  eraser(accountId: string, write: GuardedWrite): () => Promise<number>;
}
