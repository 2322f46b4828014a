import { isInDoubt, type Reply } from './api.ts';

/** A posting's title, a file's text or a repository's name. Null where there is none. */
export type Value = string | null;

/** One posting, file or repository, and what the replies so far allow it to be. One request at a time touches it. */
export class Entry {
  allowed = new Set<Value>([null]);
  isBusy = false;
  /** When the last write that was acknowledged was sent. */
  ackedSentAt = -Infinity;
  /** When the last write that may have happened was answered. */
  answeredAt = -Infinity;

  constructor(
    readonly kind: 'posting' | 'file' | 'repository',
    /** A file's URL path, or else a unique name. */
    readonly key: string,
    /** Unknown for an imported posting until a list shows it, and for anything whose reply was lost. */
    public id?: string,
  ) {}

  get mayExist(): boolean {
    return this.allowed.size > 1 || !this.allowed.has(null);
  }

  note(value: Value, sentAt: number, reply: Reply): void {
    if (reply.code === 'OK') {
      this.allowed = new Set([value]);
      this.ackedSentAt = sentAt;
    } else if (isInDoubt(reply)) this.allowed.add(value);
    else return;
    this.answeredAt = performance.now();
  }

  /** A purge erases all that came before its request, and nothing that was sent after its reply. */
  notePurge({ sentAt, answeredAt, isDone }: { sentAt: number; answeredAt: number; isDone: boolean }): void {
    if (this.ackedSentAt > answeredAt) return;
    if (isDone && this.answeredAt < sentAt) this.allowed.clear();
    this.allowed.add(null);
  }
}
