import type { Socket } from 'node:net';
import { unescape as percentDecode } from 'node:querystring';
import { Agent, type Dispatcher, Pool } from 'undici';
import { messageOf } from '../errors.ts';
import { asOutboundError, OutboundError } from './failure.ts';
import { CONNECTION_OPTIONS, type ConnectorBuilder, type Route, type RouteRequest } from './route.ts';

const SITE_NOT_REACHED = new Set([502, 503, 504]);

/**
 * Sends http:// requests to the proxy in absolute form, and tunnels https:// ones.
 * undici's ProxyAgent does the same, but its errors do not say whether the proxy or the site failed.
 */
export class ProxyRoute implements Route {
  private readonly proxy: Pool;
  private readonly tunnels: Agent;
  private readonly credentials: Record<string, string> = {};
  private connecting = 0;

  constructor(
    proxyUrl: URL,
    private readonly connectTimeoutMs: number,
    buildConnector: ConnectorBuilder,
  ) {
    if (proxyUrl.username) {
      const login = percentDecode(`${proxyUrl.username}:${proxyUrl.password}`);
      this.credentials['proxy-authorization'] = `Basic ${Buffer.from(login).toString('base64')}`;
    }
    const connect = buildConnector({ timeout: connectTimeoutMs });
    this.proxy = new Pool(proxyUrl.origin, {
      ...CONNECTION_OPTIONS,
      connect: (options, callback) => {
        this.connecting++;
        // undici would take the TLS name from the Host header, which is the site's.
        connect({ ...options, servername: undefined }, (error, socket) => {
          this.connecting--;
          if (error) callback(proxyFailure(error), null);
          else callback(null, socket);
        });
      },
    });
    this.tunnels = new Agent({
      ...CONNECTION_OPTIONS,
      connect: (options, callback) => {
        this.openTunnel(options.port ? String(options.host) : `${options.host}:443`)
          .then((httpSocket) => connect({ ...options, httpSocket }, callback))
          .catch((error) => callback(error, null));
      },
    });
  }

  async send(url: URL, request: RouteRequest): Promise<Dispatcher.ResponseData> {
    const path = url.pathname + url.search;
    if (url.protocol === 'https:') return this.tunnels.request({ ...request, origin: url.origin, path });
    const headers = { ...request.headers, ...this.credentials, host: url.host };
    const response = await this.proxy.request({ ...request, headers, path: url.origin + path });
    if (response.statusCode !== 407) return response;
    await response.body.dump();
    throw new OutboundError('ours', 'the proxy wants other credentials (407)');
  }

  waitingFor(): string | undefined {
    return this.connecting > 0 ? 'the proxy' : undefined;
  }

  async close(): Promise<void> {
    await Promise.all([this.tunnels.destroy(), this.proxy.destroy()]);
  }

  private async openTunnel(authority: string): Promise<Socket> {
    const { socket, statusCode } = await this.proxy
      .connect({
        path: authority,
        headers: { ...this.credentials, host: authority },
        signal: AbortSignal.timeout(this.connectTimeoutMs),
      })
      .catch((error) => {
        throw error instanceof OutboundError ? error : proxyFailure(error);
      });
    if (statusCode === 200) return socket as Socket;
    socket.on('error', () => {}).destroy();
    throw SITE_NOT_REACHED.has(statusCode)
      ? new OutboundError('theirs', `the proxy could not reach the site (${statusCode})`)
      : new OutboundError('ours', `the proxy refused to open a tunnel (${statusCode})`);
  }
}

function proxyFailure(cause: unknown): OutboundError {
  return new OutboundError('ours', `the proxy is not working: ${messageOf(asOutboundError(cause))}`, cause);
}
