import { overloaded } from '../access/admission.ts';
import { ClientError } from '../errors.ts';

const MB = 2 ** 20;
/** For the postings of one reply. All else in it is bounded by the query's cost. */
export const MAX_REPLY_BYTES = 8 * MB;
/** Above this for all operations together, pages come back shorter. Above twice this, visitors are refused. */
const SHARED_BYTES = 24 * MB;

/** How many bytes of postings all of a server's running operations hold. */
export interface ReplyMemory {
  bytes: number;
}

/** What one operation may still put in its reply. */
export class ReplyBudget {
  spentBytes = 0;

  constructor(
    private readonly memory: ReplyMemory,
    private readonly isVisitor: boolean,
  ) {}

  /** For a posting that a page can do without. False if there is no room for it. */
  trySpend(bytes: number): boolean {
    const fits = this.spentBytes + bytes <= MAX_REPLY_BYTES && this.memory.bytes + bytes <= SHARED_BYTES;
    if (fits) this.add(bytes);
    return fits;
  }

  /** For a posting that was asked for by itself, or is the first of its page. */
  spend(bytes: number): void {
    if (this.spentBytes + bytes > MAX_REPLY_BYTES) {
      const message = `The reply would be over the limit of ${MAX_REPLY_BYTES / MB} MB. Ask for less at once.`;
      throw new ClientError('PAYLOAD_TOO_LARGE', message);
    }
    if (this.isVisitor && this.memory.bytes + bytes > 2 * SHARED_BYTES) throw overloaded();
    this.add(bytes);
  }

  release(): void {
    this.add(-this.spentBytes);
  }

  private add(bytes: number): void {
    this.spentBytes += bytes;
    this.memory.bytes += bytes;
  }
}
