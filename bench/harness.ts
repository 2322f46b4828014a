import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Client, createClient } from 'graphql-ws';
import { request } from 'undici';
import WebSocket from 'ws';
import { createDatabase } from '../test/support/postgres.ts';

export type Provider = 'SQLite' | 'PostgreSQL';
export const PROVIDERS: Provider[] = ['PostgreSQL', 'SQLite'];
export type Settings = Record<string, string> & { DATA_DIR: string };
// biome-ignore lint/suspicious/noExplicitAny: replies come from several servers' schemas
export type Reply = any;

export const AUTHORIZATION = 'Bearer bench';

/** Those of `npm start`. */
const HEAP_FLAGS: string[] = JSON.parse(readFileSync('package.json', 'utf8')).scripts.start.match(/--\S+/g);

export interface Options {
  rounds: number;
  seconds: number;
  /** Whether to measure at ten times the usual size too. */
  large: boolean;
  /** The usual number of postings, and of files. */
  postings: number;
}

/** What one part of the benchmark starts and makes, so that it can all be undone. */
export class Bench {
  private readonly undo: (() => unknown)[] = [];

  constructor(
    readonly options: Options,
    private readonly postgresUrl: string,
  ) {}

  defer(step: () => unknown): void {
    this.undo.push(step);
  }

  async cleanUp(): Promise<void> {
    for (const step of this.undo.splice(0).reverse()) await step();
  }

  /** Undoes what `work` made as soon as it ends, so that its database's upkeep does not slow the next. */
  async apart<T>(work: (bench: Bench) => Promise<T>): Promise<T> {
    const bench = new Bench(this.options, this.postgresUrl);
    return work(bench).finally(() => bench.cleanUp());
  }

  directory(): string {
    const path = mkdtempSync(join(tmpdir(), 'stillopen-bench-'));
    this.defer(() => rm(path, { recursive: true, force: true }));
    return path;
  }

  async database(): Promise<string> {
    const { url, drop } = await createDatabase(this.postgresUrl);
    this.defer(drop);
    return url;
  }

  /** Default settings, but for the port, the token and sources on loopback. */
  async install(provider: Provider): Promise<Settings> {
    const settings = { DATA_DIR: this.directory(), PORT: '0', ADMIN_TOKEN: 'bench', OUTBOUND_ALLOW: '127.0.0.0/8' };
    return provider === 'SQLite' ? settings : { ...settings, DATABASE_URL: await this.database() };
  }

  stillOpen(settings: Settings): Promise<Server> {
    return this.serve([...HEAP_FLAGS, 'dist/cli.js', 'serve'], settings);
  }

  /** Starts a program that logs its `url` in a line of JSON when it is ready. */
  async serve(args: string[], env: Record<string, string>): Promise<Server> {
    const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
    const exited = once(child, 'exit');
    const stop = async (): Promise<unknown> => child.kill() && exited;
    this.defer(stop);
    const url = await new Promise<string>((resolve, reject) => {
      createInterface(child.stdout).on('line', (line) => {
        const entry = JSON.parse(line);
        if (entry.level === 'error') console.error(line);
        if (entry.url) resolve(entry.url);
      });
      void exited.then(() => reject(new Error(`${args[0]} did not start`)));
    });
    return new Server(url, child, stop);
  }

  /** Runs each contender once a round, with another going first each time, and gives each one's median. */
  async alternate(contenders: Record<string, () => Promise<number>>): Promise<Record<string, number>> {
    const entries = Object.entries(contenders).map(([name, run]) => ({ name, run, results: [] as number[] }));
    for (let round = 0; round < this.options.rounds; round++) {
      const first = round % entries.length;
      for (const { run, results } of [...entries.slice(first), ...entries.slice(0, first)]) results.push(await run());
    }
    return Object.fromEntries(entries.map(({ name, results }) => [name, percentile(results, 50)]));
  }
}

export class Server {
  constructor(
    readonly url: string,
    readonly child: ChildProcess,
    readonly stop: () => Promise<unknown>,
  ) {}

  async send(method: 'GET' | 'POST' | 'PUT', path: string, body?: Reply, type = 'application/json'): Promise<Reply> {
    const headers = { authorization: AUTHORIZATION, 'content-type': type };
    const response = await request(`${this.url}${path}`, { method, headers, body, headersTimeout: 0 });
    const reply: Reply = await response.body.json();
    if (response.statusCode >= 300 || reply.errors) throw new Error(`${path}: ${JSON.stringify(reply).slice(0, 500)}`);
    return reply;
  }

  async graphql(query: string, variables?: object): Promise<Reply> {
    return (await this.send('POST', '/graphql', JSON.stringify({ query, variables }))).data;
  }

  async createAccount(): Promise<string> {
    return (await this.graphql('mutation { createAccount(input: { name: "Bench" }) { id } }')).createAccount.id;
  }

  async startJob(mutation: 'runGc' | 'purgeAccount', accountId: string): Promise<string> {
    return (
      await this.graphql(`mutation ($accountId: ID!) { job: ${mutation}(accountId: $accountId) { id } }`, { accountId })
    ).job.id;
  }

  socket(): Client {
    const url = `${this.url.replace('http', 'ws')}/graphql`;
    return createClient({
      url,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: AUTHORIZATION },
      retryAttempts: 0,
    });
  }

  /** Follows a queue job until it is `DONE`, and throws if it ends otherwise. */
  async follow(id: string, onState: (job: Reply) => void = () => {}): Promise<void> {
    const query = 'subscription ($id: ID!) { jobProgress(id: $id) { state error progress { phase done total } } }';
    let job: Reply;
    for await (const { data } of this.socket().iterate({ query, variables: { id } })) {
      job = data?.jobProgress;
      onState(job);
    }
    if (job?.state !== 'DONE') throw new Error(`The job ended as ${JSON.stringify(job)}`);
  }

  /** Resident memory now, or at its highest so far. Linux only. */
  memoryMb(which: 'VmRSS' | 'VmHWM'): number {
    return (
      Number(new RegExp(`${which}:\\s*(\\d+)`).exec(readFileSync(`/proc/${this.child.pid}/status`, 'utf8'))?.[1]) / 1024
    );
  }
}

export function percentile(values: readonly number[], rank: number): number {
  if (values.length === 0) throw new Error('Nothing was measured');
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((rank / 100) * values.length) - 1)];
}

export async function msOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** Prints one line of medians and, for each pair of names, the first's ratio to the second. */
export function report(title: string, figures: Record<string, number>, ratios: [string, string][] = []): void {
  console.log(`\n${title}`);
  for (const [name, value] of Object.entries(figures)) console.log(`  ${figure(value).padStart(9)}  ${name}`);
  for (const [a, b] of ratios) console.log(`  ${(figures[a] / figures[b]).toFixed(2).padStart(8)}×  ${a} / ${b}`);
}

/** Numbers in [0, 1) that are the same in every run. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
