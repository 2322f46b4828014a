import { RateLimiterMemory } from 'rate-limiter-flexible';
import { AtOnce } from '../at-once.ts';
import { SECOND } from '../clock.ts';
import { ClientError } from '../errors.ts';
import type { Chunk } from './valid-postings.ts';

const OPEN_IN_ALL = 32;
export const OPEN_PER_CLIENT = 8;
export const ROWS_PER_CLIENT = 2_000_000;
const WINDOW_SECONDS = 600;

/** Bounds what anonymous downloads cost. A download is refused before it begins, and never cut short by a limit. */
export class DownloadLimits {
  private readonly open = new AtOnce('downloads', { each: OPEN_PER_CLIENT, inAll: OPEN_IN_ALL });
  private readonly rows = new RateLimiterMemory({ points: ROWS_PER_CLIENT, duration: WINDOW_SECONDS });

  /** Runs `download` if the client may have another. It is handed the function that charges for each chunk. */
  async run(client: string, download: (charge: (chunk: Chunk) => Promise<unknown>) => Promise<void>): Promise<void> {
    const used = await this.rows.get(client);
    if (used && used.consumedPoints >= ROWS_PER_CLIENT && used.msBeforeNext > 0) {
      const retryAfterSeconds = Math.ceil(used.msBeforeNext / SECOND);
      const message = `Too many postings were downloaded. Try again in ${retryAfterSeconds} s.`;
      throw new ClientError('RATE_LIMITED', message, { retryAfterSeconds });
    }
    await this.open.run(client, () => download(({ rowsRead }) => this.rows.penalty(client, rowsRead)));
  }
}
