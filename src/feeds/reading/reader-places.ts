import { type Clock, SECOND } from '../../clock.ts';
import { ClientError } from '../../errors.ts';

export const PLACES = 6;
/** The other places are kept for files that have arrived whole, which no sender can keep waiting. */
export const PLACES_FOR_ARRIVING = 4;
export const PLACES_FOR_ONE_OWNER = 2;
/** A sender that takes longer over one block of its file counts as slow. */
export const SLOW_BLOCK_MS = 5 * SECOND;
/** Less than the minute of silence after which a proxy or a feed's site hangs up. */
export const LONGEST_WAIT_MS = 45 * SECOND;

/** One file's wish to be read. */
export interface Claim {
  owner: string;
  /** Whether some of the file has yet to come from its sender. */
  isArriving: boolean;
  /** Aborting it ends the claim and frees its place. */
  stop: AbortController;
}

function fitsBeside(claim: Claim, holders: readonly Claim[]): boolean {
  return (
    holders.length < PLACES &&
    holders.filter(({ owner }) => owner === claim.owner).length < PLACES_FOR_ONE_OWNER &&
    (!claim.isArriving || holders.filter(({ isArriving }) => isArriving).length < PLACES_FOR_ARRIVING)
  );
}

function overloaded(message: string): ClientError {
  return new ClientError('OVERLOADED', message, { retryAfterSeconds: 60 });
}

/** Decides which files are read now. A file whose sender is slow keeps its place only until another needs it. */
export class ReaderPlaces {
  private readonly holders = new Set<Claim>();
  private readonly waiting = new Map<Claim, () => void>();
  /** The one that has been silent for longest comes first. */
  private readonly slow = new Set<Claim>();

  constructor(private readonly clock: Clock) {}

  /** Resolves once the claim has a place. Rejects with the reason for which it was stopped before that. */
  take(claim: Claim): Promise<void> {
    const { stop } = claim;
    return new Promise((resolve, reject) => {
      stop.signal.throwIfAborted();
      const cancelDeadline = this.clock.after(LONGEST_WAIT_MS, () =>
        stop.abort(overloaded('Too many other files are being imported. Try again in a minute.')),
      );
      stop.signal.addEventListener('abort', () => {
        cancelDeadline();
        reject(stop.signal.reason);
        for (const claims of [this.holders, this.waiting, this.slow]) claims.delete(claim);
        this.admitWaiting();
      });
      this.waiting.set(claim, () => {
        cancelDeadline();
        resolve();
      });
      this.admitWaiting();
    });
  }

  /** Passes on the blocks of the claim's file, and notes when one is late. */
  async *watch<Block>(claim: Claim, blocks: AsyncIterator<Block>): AsyncGenerator<Block> {
    const { signal } = claim.stop;
    while (!signal.aborted) {
      const cancel = this.clock.after(SLOW_BLOCK_MS, () => {
        this.slow.add(claim);
        this.admitWaiting();
      });
      signal.addEventListener('abort', cancel);
      const next = await blocks.next();
      signal.removeEventListener('abort', cancel);
      cancel();
      this.slow.delete(claim);
      if (next.done) return;
      yield next.value;
    }
  }

  private admitWaiting(): void {
    for (const [claim, admit] of this.waiting) {
      const holders = [...this.holders];
      if (fitsBeside(claim, holders)) {
        this.waiting.delete(claim);
        this.holders.add(claim);
        admit();
        continue;
      }
      const without = (leaving: Claim): Claim[] => holders.filter((holder) => holder !== leaving);
      [...this.slow]
        .find((slow) => fitsBeside(claim, without(slow)))
        ?.stop.abort(overloaded('The file was arriving too slowly while others waited to be imported.'));
    }
  }
}
