import { readFile } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { request } from 'undici';
import { adminTokenPath, loadAdminToken } from '../access/admin-token.ts';
import { SECOND } from '../clock.ts';
import { type Config, loadConfig, needsDataDir } from '../config.ts';
import { InstallInUseError } from '../db/failures.ts';
import { messageOf, SetupError } from '../errors.ts';
import { isId } from '../ids.ts';
import { fold } from '../text.ts';

const DEFAULT_ACCOUNT = 'Imports';
const PROBE_TIMEOUT_MS = 10 * SECOND;

interface Reply<Data> {
  data: Data;
  error?: { message: string };
  errors?: { message: string }[];
}

/** A command's way to a server's API. */
export class ServerConnection {
  constructor(
    private readonly url: string,
    private readonly token: string,
    /** No server was running, so the command has opened the database itself. */
    readonly isOwn: boolean,
    /** The command's own server only queues purges, until this is called. */
    readonly runPurges: () => Promise<void> = async () => {},
  ) {}

  async post<Body>(path: string, body: string | Readable, contentType: string): Promise<Body> {
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': contentType };
    const unanswered = (cause: unknown): never => {
      throw new SetupError(`No StillOpen server answered at ${this.url}: ${messageOf(cause)}`);
    };
    const options = { method: 'POST', headers, body, headersTimeout: 0 } as const;
    const response = await request(`${this.url}${path}`, options).catch(unanswered);
    const reply = (await response.body.json().catch(unanswered)) as Reply<unknown>;
    const message = reply.errors?.[0]?.message ?? reply.error?.message;
    if (message) throw new SetupError(message);
    if (response.statusCode >= 300) unanswered(`the status was ${response.statusCode}`);
    return reply as Body;
  }

  async graphql<Data>(query: string, variables: object): Promise<Data> {
    return (await this.post<Reply<Data>>('/graphql', JSON.stringify({ query, variables }), 'application/json')).data;
  }

  /** Only the default account is made when it is missing: any other name could be a slip. */
  async accountId(idOrName = DEFAULT_ACCOUNT): Promise<string> {
    if (isId(idOrName)) return idOrName;
    const ids = await this.accountsNamed(idOrName);
    if (ids.length > 1)
      throw new SetupError(`Several accounts are named "${idOrName}". Give --account one of ${ids.join(', ')}.`);
    if (ids[0]) return ids[0];
    if (idOrName !== DEFAULT_ACCOUNT) throw new SetupError(`No account has the id or name "${idOrName}".`);
    const { createAccount } = await this.graphql<{ createAccount: { id: string } }>(
      'mutation ($name: String!) { createAccount(input: { name: $name }) { id } }',
      { name: idOrName },
    );
    process.stderr.write(`Made the account "${idOrName}", with the id ${createAccount.id}.\n`);
    return createAccount.id;
  }

  private async accountsNamed(name: string, after?: string): Promise<string[]> {
    type Accounts = { nodes: { id: string; name: string }[]; pageInfo: { hasNextPage: boolean; endCursor: string } };
    const { accounts } = await this.graphql<{ accounts: Accounts }>(
      `query ($name: String!, $after: String) {
        accounts(filter: { name: $name }, first: 100, after: $after) { nodes { id name } pageInfo { hasNextPage endCursor } }
      }`,
      { name, after },
    );
    const ids = accounts.nodes.filter((account) => fold(account.name) === fold(name)).map(({ id }) => id);
    return accounts.pageInfo.hasNextPage
      ? [...ids, ...(await this.accountsNamed(name, accounts.pageInfo.endCursor))]
      : ids;
  }
}

async function runningServer({ HOST, PORT }: Config): Promise<string | undefined> {
  const host = { '0.0.0.0': '127.0.0.1', '::': '::1' }[HOST] ?? HOST;
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${PORT}`;
  if (PORT === 0) return undefined;
  return request(`${url}/healthz`, { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) }).then(
    ({ statusCode, body }) => body.dump().then(() => (statusCode === 200 ? url : undefined)),
    () => undefined,
  );
}

async function existingToken({ ADMIN_TOKEN, DATA_DIR }: Config): Promise<string> {
  const path = adminTokenPath(DATA_DIR);
  const token = ADMIN_TOKEN ?? (await readFile(path, 'utf8').catch(() => '')).trim();
  if (!token) throw new SetupError(`There is no token at ${path}. Set ADMIN_TOKEN, or DATA_DIR to the server's.`);
  return token;
}

/** Runs `work` against the server. If none is running, the API alone is served on a private port meanwhile. */
export async function withServer(
  givenUrl: string | undefined,
  work: (server: ServerConnection) => Promise<void>,
): Promise<void> {
  const config = loadConfig(process.env);
  const url = givenUrl?.replace(/\/(graphql)?$/, '') ?? (await runningServer(config));
  if (url) return work(new ServerConnection(url, await existingToken(config), false));

  // With nothing in DATA_DIR to share, the database alone keeps two commands apart.
  if (!needsDataDir(config)) return withOwnServer(config, work);
  const [{ prepareDataDir }, { takeCommandTurn }] = await Promise.all([
    import('../db/data-dir.ts'),
    import('../db/data-dir-lock.ts'),
  ]);
  prepareDataDir(config.DATA_DIR);
  const endTurn = takeCommandTurn(config.DATA_DIR, () =>
    process.stderr.write('Waiting for another stillopen command that is using DATA_DIR.\n'),
  );
  await withOwnServer(config, work).finally(endTurn);
}

async function withOwnServer(config: Config, work: (server: ServerConnection) => Promise<void>): Promise<void> {
  const [{ createApp }, { listen }] = await Promise.all([import('../app.ts'), import('../app/server.ts')]);
  const app = await createApp({ env: { ...process.env, HOST: '127.0.0.1', PORT: '0', LOG_LEVEL: 'error' } }).catch(
    (error: unknown) => {
      throw error instanceof InstallInUseError
        ? new SetupError(`${error.message} To use a running server, give its --url.`)
        : error;
    },
  );
  try {
    const server = await listen(app.services);
    app.services.lifecycle.onStopping(server.close);
    let lane: Promise<void> | undefined;
    const runPurges = (): Promise<void> => {
      const { purges } = app.services;
      lane ??= purges.releaseStalePurgeLeases().then(() => purges.queue.start());
      return lane;
    };
    await work(new ServerConnection(server.url, await loadAdminToken(config), true, runPurges));
  } finally {
    await app.stop();
  }
}
