import { type Clock, DAY, MINUTE, SECOND, sleep } from '../../clock.ts';
import { ClientError } from '../../errors.ts';
import type { OutboundClient, OutboundRequest } from '../../outbound/client.ts';
import { asOutboundError, OutboundError } from '../../outbound/failure.ts';
import type { OutboundReply } from '../../outbound/reply.ts';
import type { RawReply } from '../../sources/careers/board-thread.ts';
import type { BoardRequest } from '../../sources/hosts/board.ts';
import { charsetOf } from '../reading/syntax/text.ts';
import type { SitePace } from './site-pace.ts';

export interface RequestParts {
  outbound: OutboundClient;
  sitePace: SitePace;
  clock: Clock;
}

const DOWNLOAD_TIMEOUT_MS = 60 * MINUTE;
const BOARD_TIMEOUT_MS = 5 * MINUTE;
const SILENCE_TIMEOUT_MS = 60 * SECOND;
/** A sync waits out a pause that is no longer than this. After any other it is for a later sync to go on. */
const LONGEST_PAUSE_MS = 30 * SECOND;
const LIST_TYPES = 'application/json, application/xml;q=0.9, */*;q=0.8';
export const MB = 1024 ** 2;

/** A site's reply that is not what was asked for. */
export class BadReply extends ClientError {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super('BAD_USER_INPUT', message);
  }
}

/** Whether a site is to blame, so that what it gave before is still worth having. */
export function isSitesFailure(error: unknown): error is Error {
  if (error instanceof ClientError) return error.code === 'BAD_USER_INPUT' || error.code === 'PAYLOAD_TOO_LARGE';
  return error instanceof OutboundError;
}

/** One sync's requests. */
export class SiteRequests {
  /** The longest pause that a site has asked for, and that has not been waited out. */
  retryAfterMs = 0;

  constructor(
    private readonly parts: RequestParts,
    private readonly signal: AbortSignal,
    /** Is handed every wait for a site. */
    private readonly waitFor: <T>(answer: Promise<T>) => Promise<T>,
  ) {}

  /** A feed's first request, which its interval has already spaced out. */
  open(url: URL | string, request: OutboundRequest = {}): Promise<OutboundReply> {
    const limits = { timeoutMs: DOWNLOAD_TIMEOUT_MS, idleTimeoutMs: SILENCE_TIMEOUT_MS, signal: this.signal };
    return this.waitFor(this.parts.outbound.request(url, { ...limits, ...request }));
  }

  /** Waits for the site's turn. After a refusal with a short `Retry-After` it asks once more. */
  async openInTurn(url: URL, request: OutboundRequest = {}, gapMs?: number): Promise<OutboundReply> {
    const { sitePace } = this.parts;
    for (let isFirstTry = true; ; isFirstTry = false) {
      await this.waitForTurn(url, gapMs);
      const reply = await this.open(url, request);
      if (!sitePace.pauses.record(reply) || !isFirstTry || sitePace.pauseMs(url) > LONGEST_PAUSE_MS) return reply;
      reply.discard();
    }
  }

  ask({ url, body, accept = LIST_TYPES, gapMs }: BoardRequest, conditions = {}): Promise<OutboundReply> {
    const headers = { accept, ...(body ? { 'content-type': 'application/json' } : conditions) };
    const post = body && ({ method: 'POST', body: JSON.stringify(body) } as const);
    return this.openInTurn(new URL(url), { headers, timeoutMs: BOARD_TIMEOUT_MS, ...post }, gapMs);
  }

  /** Drops a reply whose status is not the one that was hoped for, and gives the error to throw. */
  refusal(reply: OutboundReply): BadReply {
    reply.discard();
    this.noteRetryAfter(reply.retryAfterMs(this.parts.clock.now()) ?? 0);
    return new BadReply(`${reply.url.host} answered ${reply.status}.`, reply.status);
  }

  async *download(reply: OutboundReply): AsyncGenerator<Uint8Array> {
    const chunks = reply.stream()[Symbol.asyncIterator]();
    try {
      yield* { [Symbol.asyncIterator]: () => ({ next: () => this.waitFor(chunks.next()) }) };
    } catch (error) {
      throw asOutboundError(error);
    } finally {
      await chunks.return?.();
    }
  }

  /** The whole of a reply, unless it is over the limit. */
  async whole(
    reply: OutboundReply,
    maxBytes: number,
    body: AsyncIterable<Uint8Array> = this.download(reply),
  ): Promise<RawReply> {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      if (size > maxBytes)
        throw new ClientError(
          'PAYLOAD_TOO_LARGE',
          `${reply.url.host} sent a reply over the limit of ${maxBytes / MB} MB.`,
        );
      chunks.push(chunk);
    }
    return { status: reply.status, bytes: Buffer.concat(chunks), charset: charsetOf(reply.header('content-type')) };
  }

  private async waitForTurn(url: URL, gapMs?: number): Promise<void> {
    const { sitePace } = this.parts;
    await this.wait(sitePace.takeTurn(url, gapMs));
    const pauseMs = sitePace.pauseMs(url);
    if (pauseMs > LONGEST_PAUSE_MS) {
      this.noteRetryAfter(pauseMs);
      throw new BadReply(`${url.host} has asked not to be called for ${Math.ceil(pauseMs / MINUTE)} min.`, 429);
    }
    if (pauseMs === 0) return;
    await this.wait(pauseMs);
    // All who waited for the pause's end would otherwise ask at once.
    await this.wait(sitePace.takeTurn(url, gapMs));
  }

  private async wait(ms: number): Promise<void> {
    if (ms > 0) await this.waitFor(sleep(this.parts.clock, ms, this.signal));
    this.signal.throwIfAborted();
  }

  private noteRetryAfter(ms: number): void {
    this.retryAfterMs = Math.min(DAY, Math.max(this.retryAfterMs, ms));
  }
}
