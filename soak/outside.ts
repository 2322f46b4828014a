import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import type { Findings } from './findings.ts';

export const OUTAGES = ['resets', 'hangs', 'answers 500', 'answers 429'] as const;
export type Outage = (typeof OUTAGES)[number];

abstract class Listener {
  url = '';
  private readonly server: Server = createServer((request, response) => this.answer(request, response));

  async listen(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  protected abstract answer(...exchange: Parameters<RequestListener>): void;
}

/** An imitated job site, on which every job is open until it is closed. */
export class JobSite extends Listener {
  readonly closedUrls = new Set<string>();
  outage: Outage | undefined;

  protected answer(...[request, response]: Parameters<RequestListener>): void {
    if (this.outage === 'hangs') return;
    if (this.outage === 'resets') return void request.socket.resetAndDestroy();
    if (this.outage) return void response.writeHead(this.outage === 'answers 500' ? 500 : 429).end();
    const status = this.closedUrls.has(`${this.url}${request.url}`) ? 404 : 200;
    response.writeHead(status, { 'content-type': 'text/html' }).end('<h1>Engineer</h1><a href="/apply">Apply</a>');
  }
}

/** Takes webhooks, and remembers what they said of each posting. */
export class WebhookReceiver extends Listener {
  secret = '';
  readonly created = new Set<string>();
  /** The reason, by posting id. */
  readonly deleted = new Map<string, string>();

  constructor(private readonly findings: Findings) {
    super();
  }

  protected answer(...[request, response]: Parameters<RequestListener>): void {
    text(request).then(
      (body) => {
        this.note(body, request.headers as Record<string, string>);
        response.writeHead(204).end();
      },
      () => this.findings.count('webhooks cut off by a kill'),
    );
  }

  private note(body: string, headers: Record<string, string>): void {
    try {
      const { type, data } = new Webhook(this.secret).verify(body, headers) as {
        type: string;
        data: { id: string; reason: string };
      };
      if (type === 'job.created') this.created.add(data.id);
      if (type === 'job.deleted') this.deleted.set(data.id, data.reason);
      this.findings.count('webhooks received');
    } catch (error) {
      this.findings.check('announced', false, `a webhook could not be verified: ${error}`);
    }
  }
}
