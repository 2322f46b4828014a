import { RateLimiterMemory } from 'rate-limiter-flexible';
import { SECOND } from '../clock.ts';
import { ClientError } from '../errors.ts';
import type { Chunk } from './valid-postings.ts';

const OPEN_IN_ALL = 32;
export const OPEN_PER_CLIENT = 8;
export const ROWS_PER_CLIENT = 2_000_000;
const WINDOW_SECONDS = 600;
const BUSY_RETRY_SECONDS = 10;

/** Bounds what anonymous downloads cost. A download is refused before it begins, and never cut short by a limit. */
export class DownloadLimits {
  private readonly open: string[] = [];
  private readonly rows = new RateLimiterMemory({ points: ROWS_PER_CLIENT, duration: WINDOW_SECONDS });

  /** Runs `download` if the client may have another. It is handed the function that charges for each chunk. */
  async run(client: string, download: (charge: (chunk: Chunk) => Promise<unknown>) => Promise<void>): Promise<void> {
    const used = await this.rows.get(client);
    if (used && used.consumedPoints >= ROWS_PER_CLIENT && used.msBeforeNext > 0)
      throw refusal('Too many postings were downloaded', Math.ceil(used.msBeforeNext / SECOND));
    if (this.open.length >= OPEN_IN_ALL || this.open.filter((other) => other === client).length >= OPEN_PER_CLIENT)
      throw refusal('Too many downloads are under way', BUSY_RETRY_SECONDS);
    this.open.push(client);
    try {
      await download(({ rowsRead }) => this.rows.penalty(client, rowsRead));
    } finally {
      this.open.splice(this.open.indexOf(client), 1);
    }
  }
}

function refusal(cause: string, retryAfterSeconds: number): ClientError {
  return new ClientError('RATE_LIMITED', `${cause}. Try again in ${retryAfterSeconds} s.`, { retryAfterSeconds });
}
