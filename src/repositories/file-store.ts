import type { Readable } from 'node:stream';
import type { GuardedWrite, Transaction } from '../db/database.ts';
import { isId } from '../ids.ts';

/** The ids that make up a store's place: `accounts/<account id>/<repository id>/`. No part of it is a user's text. */
export interface StoreAddress {
  id: string;
  accountId: string;
}

/** The first and the last byte, as in HTTP. Both must lie within the content. */
export interface ByteRange {
  start: number;
  end: number;
}

/**
 * Where contents are kept: on a disk or in a bucket. The database decides what is stored, so a name enters a store
 * (`Draft.keep`) and leaves it (`Listing.withdraw`) inside a transaction. Neither may wait for the network.
 */
export interface FileStore {
  /** The setting that names the place, for messages. */
  readonly setting: 'DATA_DIR' | 'STORAGE_URL';

  /** Throws `STORAGE_UNAVAILABLE` if the place does not answer. So does every other call. */
  ping(): Promise<void>;
  createStore(store: StoreAddress): Promise<void>;
  hasStore(store: StoreAddress): Promise<boolean>;
  /** Starts an upload. `write` opens a transaction that checks the gate. It never creates the store. */
  begin(store: StoreAddress, id: string, write: GuardedWrite): Promise<Draft>;
  has(store: StoreAddress, name: string): Promise<boolean>;
  /** Undefined if there is no such content. The caller reads the stream to its end or destroys it. */
  read(store: StoreAddress, name: string, range?: ByteRange): Promise<Readable | undefined>;
  list(store: StoreAddress, onProgress?: () => void): Promise<Listing>;
  /** The withdrawals that a crash left neither finished nor undone, by the content's name. */
  interruptedWithdrawals(store: StoreAddress): Promise<{ name: string; withdrawal: Withdrawal }[]>;

  /** The name of everything that the account has here, whether or not a repository owns it. */
  listStores(accountId: string): Promise<string[]>;
  measureStore(accountId: string, name: string, onFile: (size: number) => void): Promise<void>;
  /** Removes all that it can, and then throws the first failure, if there was one. */
  removeStore(accountId: string, name: string, onFile: () => void, signal: AbortSignal): Promise<void>;
  removeEmptyAccount(accountId: string): Promise<void>;
  /** Undefined where there is no limit. */
  freeBytes(): Promise<number | undefined>;
}

/** An upload's bytes, which are not yet part of their store. Any step can throw `StoreGone`. */
export interface Draft {
  write(chunk: Uint8Array): Promise<void>;
  /** Makes the bytes durable, and returns the name that they will have if they are kept. */
  finish(sha256: string): Promise<string>;
  /** Call it last in the transaction that records the name. */
  keep(tx: Transaction): Promise<void>;
  /** Ends the draft, however far it got. It removes the bytes unless a commit may have recorded them. */
  close(): Promise<void>;
}

/** What one store held a moment ago. Names that this program would never give are left out. */
export interface Listing {
  contents: string[];
  /** Contents that cannot be read and still take room, such as an object's old versions. */
  remnants: string[];
  /** The name of each ends with the id that it began with. */
  uploads: string[];
  /** Whether a listed entry has gone that long without a write. */
  isIdle(name: string, ms: number): Promise<boolean>;
  /** Makes sure that no upload can keep these names, and removes nothing yet. Call it under the repository's lock. */
  withdraw(tx: Transaction, names: readonly string[]): Promise<Withdrawal>;
}

export interface Withdrawal {
  /** For after the commit. Returns the size of each entry that was there. */
  finish(): Promise<number[]>;
  /** For after a rollback. */
  undo(): Promise<void>;
}

/** An upload's store, or the draft in it, has been removed. */
export class StoreGone extends Error {}

/** The disk names a content by its SHA-256, and a bucket by an id. A content keeps its name when it is copied across. */
export function isContentName(name: string): boolean {
  return /^[0-9a-f]{64}$/.test(name) || isId(name);
}

/** The name of a content in its store. */
export function nameOf(content: { sha256: string; name: string | null }): string {
  return content.name ?? content.sha256;
}
