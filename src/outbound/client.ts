import { EventEmitter } from 'node:events';
import { buildConnector, type Dispatcher } from 'undici';
import { SECOND } from '../clock.ts';
import type { Config } from '../config.ts';
import { AddressGuard } from './addresses.ts';
import type { Cookies } from './cookies.ts';
import { DirectRoute } from './direct-route.ts';
import { asOutboundError, OutboundError, UnreadableReply } from './failure.ts';
import { buildLenientConnector } from './lenient-connector.ts';
import { ProxyRoute } from './proxy-route.ts';
import { type Hop, OutboundReply } from './reply.ts';
import { type Lookup, Resolver, systemLookup } from './resolver.ts';
import type { ConnectorBuilder, Route } from './route.ts';

export type OutboundConfig = Pick<Config, 'OUTBOUND_ALLOW' | 'OUTBOUND_PROXY' | 'SOURCE_TIMEOUT_MS'>;

export interface OutboundRequest {
  /** Default: GET. */
  method?: 'GET' | 'HEAD' | 'POST';
  /** With lower-case names. */
  headers?: Record<string, string>;
  body?: string | Buffer;
  /** How many redirects to follow; the one after that is returned as the reply. Default: 5, and none for POST. */
  maxRedirects?: number;
  /** Asked before each redirect is followed. If it says no, that redirect is the reply. */
  shouldFollow?(target: URL): Promise<boolean>;
  /** Takes the cookies of each reply, and gives each request those that belong to its URL. */
  cookies?: Cookies;
  /** Send the request again, and be as forgiving as a browser, if Node refuses the site's reply or handshake. */
  lenient?: boolean;
  /** For each request of a redirect chain, from its start to the end of its body. Default: `SOURCE_TIMEOUT_MS`. */
  timeoutMs?: number;
  /** The longest silence before the headers or within the body, for a download with a long `timeoutMs`. */
  idleTimeoutMs?: number;
  signal?: AbortSignal;
}

const DEFAULT_HEADERS = {
  'user-agent': 'Mozilla/5.0 (compatible; StillOpen)',
  accept: '*/*',
  'accept-encoding': 'gzip, br',
};
const CREDENTIAL_HEADERS = ['authorization', 'cookie'];
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The one way out of this process for HTTP. It connects to public addresses only, unless told otherwise. */
export class OutboundClient {
  private readonly guard: AddressGuard;
  private readonly route: Route;
  private readonly lenientRoute: Route;
  private readonly cancels = new Set<() => void>();
  private closing?: Promise<void>;

  constructor(
    private readonly config: OutboundConfig,
    lookup: Lookup = systemLookup,
  ) {
    this.guard = new AddressGuard(config.OUTBOUND_ALLOW);
    // Only there to free the socket: a request's own deadline comes first, and knows whom to blame.
    const connectTimeoutMs = Math.ceil(config.SOURCE_TIMEOUT_MS) + 5 * SECOND;
    const resolver = new Resolver(lookup);
    const routeWith = (builder: ConnectorBuilder): Route =>
      config.OUTBOUND_PROXY
        ? new ProxyRoute(new URL(config.OUTBOUND_PROXY), connectTimeoutMs, builder)
        : new DirectRoute(this.guard, resolver, connectTimeoutMs, builder);
    this.route = routeWith(buildConnector);
    this.lenientRoute = routeWith(buildLenientConnector);
  }

  /** Resolves with the last reply, whatever its status. Rejects only with an `OutboundError`. */
  async request(target: string | URL, request: OutboundRequest = {}): Promise<OutboundReply> {
    const maxRedirects = request.maxRedirects ?? (request.method === 'POST' ? 0 : 5);
    const headers: Record<string, string> = { ...DEFAULT_HEADERS, ...request.headers };
    const redirects: Hop[] = [];
    try {
      for (let url = new URL(target); ; ) {
        const cookie = request.cookies?.headerFor(url);
        const response = await this.send(url, request, cookie ? { ...headers, cookie } : headers);
        const reply = new OutboundReply(url, response, redirects);
        request.cookies?.keep(url, reply.cookies);
        const next = reply.redirectTarget;
        if (!next || redirects.length >= maxRedirects) return reply;
        if (request.shouldFollow && !(await request.shouldFollow(next))) return reply;
        reply.discard();
        redirects.push({ url, status: reply.status });
        if (next.origin !== url.origin) for (const name of CREDENTIAL_HEADERS) delete headers[name];
        url = next;
      }
    } catch (thrown) {
      // A copy, because requests that wait for one look-up fail with one error.
      const { fault, message } = asOutboundError(thrown);
      throw Object.assign(new OutboundError(fault, message, thrown), { firstStatus: redirects[0]?.status });
    }
  }

  /** Ends every request in flight, as our own fault. */
  close(): Promise<void> {
    // undici's Agent loses sight of a request that is queued while the site's last connection closes.
    for (const cancel of this.cancels) cancel();
    this.closing ??= Promise.all([this.route.close(), this.lenientRoute.close()]).then(() => {});
    return this.closing;
  }

  get closed(): boolean {
    return this.closing !== undefined;
  }

  private async send(
    url: URL,
    request: OutboundRequest,
    headers: Record<string, string>,
  ): Promise<Dispatcher.ResponseData> {
    try {
      return await this.sendOver(this.route, url, request, headers);
    } catch (thrown) {
      const failure = asOutboundError(thrown);
      if (!request.lenient || !(failure instanceof UnreadableReply)) throw thrown;
      // The site has answered once, so whatever goes wrong now is not its silence.
      return this.sendOver(this.lenientRoute, url, request, headers).catch(() => Promise.reject(failure));
    }
  }

  private sendOver(
    route: Route,
    url: URL,
    request: OutboundRequest,
    headers: Record<string, string>,
  ): Promise<Dispatcher.ResponseData> {
    const refusal = this.guard.refusalOf(url);
    if (refusal) throw refusal;
    request.signal?.throwIfAborted();

    return new Promise((resolve, reject) => {
      // undici takes an emitter for a signal, which is cheaper to make than an AbortController.
      const signal: EventEmitter & { reason?: OutboundError } = new EventEmitter();
      // undici does not heed a signal until it has a connection, so the promise is rejected here.
      const stop = (reason: OutboundError): void => {
        release();
        reject(reason);
        signal.reason = reason;
        signal.emit('abort');
      };
      const cancel = (): void => stop(new OutboundError('ours', 'the request was cancelled'));
      const clearDeadline = this.setDeadline(url, request.timeoutMs ?? this.config.SOURCE_TIMEOUT_MS, stop);
      const release = (): void => {
        clearDeadline();
        this.cancels.delete(cancel);
        request.signal?.removeEventListener('abort', cancel);
      };
      this.cancels.add(cancel);
      request.signal?.addEventListener('abort', cancel);

      route
        .send(url, {
          method: request.method ?? 'GET',
          headers,
          body: request.body,
          signal,
          headersTimeout: request.idleTimeoutMs ?? 0,
          bodyTimeout: request.idleTimeoutMs ?? 0,
          // Left unset, undici closes the connection after each HEAD. A lenient connection serves only one request.
          reset: route === this.lenientRoute,
        })
        .then(
          (response) => {
            response.body.on('error', release).on('close', release);
            resolve(response);
          },
          (error) => {
            release();
            reject(error);
          },
        );
    });
  }

  private setDeadline(url: URL, ms: number, expire: (reason: OutboundError) => void): () => void {
    const start = performance.now();
    const onTimeout = (): void => {
      // A timer that is this late means that the process stood still, perhaps with the reply already waiting.
      const stoodStill = performance.now() - start > ms + SECOND;
      const culprit = stoodStill ? 'this server' : this.route.waitingFor(url);
      expire(
        culprit
          ? new OutboundError('ours', `timed out after ${ms} ms, waiting for ${culprit}`)
          : new OutboundError('theirs', `timed out after ${ms} ms`),
      );
    };
    const timer = setTimeout(onTimeout, Math.min(ms, LONGEST_TIMER_MS));
    return () => clearTimeout(timer);
  }
}
