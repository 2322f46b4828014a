import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

export interface SiteReply {
  status: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** A status, a whole reply, or undefined to leave the response open or write it by hand. */
export type SiteHandler = (
  request: IncomingMessage,
  response: ServerResponse,
) => number | SiteReply | undefined | Promise<number | SiteReply | undefined>;

export interface Site {
  /** Scheme, host and port. */
  url: string;
  port: number;
  server: Server;
  /** Every request so far, such as "HEAD /jobs/1". */
  requests: string[];
  /** From then on, connections are refused. */
  stop(): Promise<void>;
}

/** A loopback HTTP server that lasts for the current test. It also serves as a proxy for http:// URLs. */
export async function startSite(handler: SiteHandler = () => 200, server: Server = createServer()): Promise<Site> {
  const requests: string[] = [];
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  server.on('request', async (request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const answer = await handler(request, response);
    if (answer === undefined) return;
    const reply: SiteReply = typeof answer === 'number' ? { status: answer } : answer;
    response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const stop = async () => {
    const closed = new Promise((resolve) => server.close(resolve));
    for (const socket of sockets) socket.destroy();
    await closed;
  };
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${port}`, port, server, requests, stop };
}

/** The URL of a loopback port that was ours a moment ago and now refuses connections. */
export async function stoppedSite(): Promise<string> {
  const site = await startSite();
  await site.stop();
  return site.url;
}

/** A proxy that answers every CONNECT with `status` and, on 200, tunnels to the loopback `port` whatever the host. */
export async function startTunnelProxy(status: number, port?: number): Promise<Site> {
  const proxy = await startSite();
  proxy.server.on('connect', (request, socket) => {
    proxy.requests.push(`CONNECT ${request.url}`);
    socket.on('error', () => {}).write(`HTTP/1.1 ${status} Tunnel\r\n\r\n`);
    if (status !== 200 || !port) return void socket.end();
    const upstream = connect(port, '127.0.0.1').on('error', () => socket.destroy());
    socket.on('close', () => upstream.destroy());
    socket.pipe(upstream).pipe(socket);
  });
  return proxy;
}

export function html(body: string | Buffer, status = 200): SiteReply {
  return { status, headers: { 'content-type': 'text/html; charset=utf-8' }, body };
}

export function json(value: unknown, status = 200): SiteReply {
  return { status, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
}

export function redirect(location: string, status = 302): SiteReply {
  return { status, headers: { location } };
}

export interface ScriptedReply extends SiteReply {
  /** Without a query, it matches any query. */
  url: string;
  method?: string;
  once?: boolean;
}

/** A proxy that plays the sites behind http:// URLs: the first reply that matches is sent, or else 503. */
export function startScriptedProxy(script: readonly ScriptedReply[]): Promise<Site> {
  const replies = [...script];
  return startSite(({ url = '', method }) => {
    const reply = replies.find(
      (candidate) =>
        candidate.url === (candidate.url.includes('?') ? url : url.split('?')[0]) &&
        (candidate.method ?? method) === method,
    );
    if (reply?.once) replies.splice(replies.indexOf(reply), 1);
    return reply ?? 503;
  });
}

/** A page that shows the job with this title. */
export function jobPage(title: string, { hasMarkup = true } = {}) {
  const markup = `<script type="application/ld+json">${JSON.stringify({ '@type': 'JobPosting', title })}</script>`;
  const text = 'You join a team of twelve, plan your own week and keep the standards of the house. '.repeat(4);
  return html(
    `<title>${title}</title>${hasMarkup ? markup : ''}<main><h1>${title}</h1><p>${text}</p><a href="/apply">Apply now</a></main>`,
  );
}
