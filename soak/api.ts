import type { Findings } from './findings.ts';
import type { Install } from './install.ts';
import type { Random } from './random.ts';
import type { Server } from './server.ts';
import { eventually, PATIENCE_MS } from './waiting.ts';

// biome-ignore lint/suspicious/noExplicitAny: replies are checked against the model, not against types
export type Data = any;

/** `code` is OK, the server's error code, or NO_REPLY. */
export interface Reply {
  code: string;
  data?: Data;
}

/** After these a write may or may not have happened. After any other error it must not have. */
const IN_DOUBT = ['NO_REPLY', 'DATABASE_UNAVAILABLE', 'INTERNAL_SERVER_ERROR'];
const EXPECTED = /^(OK|NO_REPLY|NOT_FOUND|ACCOUNT_LOCKED|STORAGE_FULL|JOB_\w+|\w+_UNAVAILABLE|SHUTTING_DOWN)$/;

export function isInDoubt({ code }: Reply): boolean {
  return IN_DOUBT.includes(code);
}

/** The admin's client, behind a load balancer that sends each request to some server that is up. */
export class Api {
  constructor(
    private readonly install: Install,
    private readonly random: Random,
    private readonly findings: Findings,
    private readonly ended: AbortSignal,
    private readonly only?: Server,
  ) {}

  /** A client that stays with one server. */
  async pinned(): Promise<Api> {
    return new Api(this.install, this.random, this.findings, this.ended, await this.anyServer());
  }

  /** `data` is the value of the operation's one root field. */
  graphql(query: string, variables: object = {}): Promise<Reply> {
    const init = { method: 'POST', headers: { 'content-type': 'application/json' } };
    return this.exchange(query, '/graphql', { ...init, body: JSON.stringify({ query, variables }) }, (_ok, body) => {
      const { data, errors } = JSON.parse(body);
      return errors ? { code: errors[0].extensions?.code, data: errors } : { code: 'OK', data: Object.values(data)[0] };
    });
  }

  http(method: string, path: string, body?: string | AsyncIterable<Uint8Array>): Promise<Reply> {
    return this.exchange(`${method} ${path}`, path, { method, body, duplex: 'half' } as RequestInit, (ok, data) => ({
      code: ok ? 'OK' : JSON.parse(data).error.code,
      data,
    }));
  }

  /** Repeats a request through any fault, until it is answered with OK or one of `alsoFinal`. */
  async insist(request: () => Promise<Reply>, ...alsoFinal: string[]): Promise<Reply> {
    let last: Reply | undefined;
    const reply = await eventually(async () => {
      last = await request();
      return ['OK', ...alsoFinal].includes(last.code) && last;
    });
    if (!reply) throw new Error(`A request never succeeded: ${JSON.stringify(last)}`);
    return reply;
  }

  async ask(query: string, variables?: object): Promise<Data> {
    return (await this.insist(() => this.graphql(query, variables))).data;
  }

  private async anyServer(): Promise<Server> {
    const server = await eventually(() => {
      this.ended.throwIfAborted();
      const inState = (wanted: string): Server[] => this.install.servers.filter(({ state }) => state === wanted);
      return this.random.pick(inState('up')) ?? inState('frozen')[0];
    });
    if (!server) throw new Error('No server came up.');
    return server;
  }

  private async exchange(
    label: string,
    path: string,
    init: RequestInit,
    parse: (ok: boolean, body: string) => Reply,
  ): Promise<Reply> {
    this.ended.throwIfAborted();
    const { url } = this.only ?? (await this.anyServer());
    const headers = { ...init.headers, authorization: `Bearer ${this.install.adminToken}` };
    // An upload that is held open on purpose has no time limit.
    const signal = typeof init.body === 'object' ? undefined : AbortSignal.timeout(PATIENCE_MS);
    const answer = await fetch(`${url}${path}`, { ...init, headers, signal })
      .then(async (response) => ({ ok: response.ok, body: await response.text() }))
      .catch(() => undefined);
    const reply = answer ? parse(answer.ok, answer.body) : { code: signal?.aborted ? 'HUNG' : 'NO_REPLY' };
    this.findings.count(`requests answered ${reply.code}`);
    this.findings.check(
      'answers',
      EXPECTED.test(reply.code),
      `${label} gave ${reply.code} ${answer?.body.slice(0, 300)}`,
    );
    return reply;
  }
}
