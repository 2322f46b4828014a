import pg from 'pg';
import { SECOND } from '../../clock.ts';
import { messageOf, SetupError } from '../../errors.ts';

/** PostgreSQL's own settings for one connection, by name. Times are in milliseconds unless they name a unit. */
export type Settings = Readonly<Record<string, string | number>>;

/** PostgreSQL ends a connection that has been silent for this long, which frees its locks and its place in a pooler. */
export const SILENCE_LIMIT_MS = 20 * SECOND;
/** A pool closes its unused connections before PostgreSQL would. */
const POOL_IDLE_MS = SILENCE_LIMIT_MS - 5 * SECOND;

/** What the code relies on, whatever the database or the role has as its default. */
const EXPECTED: Settings = {
  DateStyle: 'ISO, YMD',
  extra_float_digits: 1,
  default_transaction_isolation: 'read committed',
  // These end a connection that was cut in the middle of a statement, which does not count as idle.
  tcp_keepalives_idle: '10s',
  tcp_keepalives_interval: '3s',
  tcp_keepalives_count: 3,
};

/** For a server's connections, so that one that froze or was cut off holds nothing for long. */
export const END_WHEN_SILENT: Settings = {
  idle_session_timeout: SILENCE_LIMIT_MS,
  idle_in_transaction_session_timeout: 8 * SECOND,
};

export function connectionOptions(url: string): pg.ClientConfig {
  // The driver verifies the certificate in these modes too, but prints a long warning unless it is asked by name.
  const connectionString = url.includes('uselibpqcompat=true')
    ? url
    : url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, 'verify-full');
  return { connectionString, application_name: 'stillopen', connectionTimeoutMillis: 4 * SECOND, keepAlive: true };
}

export function poolOptions(url: string): pg.PoolConfig {
  return { ...connectionOptions(url), idleTimeoutMillis: POOL_IDLE_MS };
}

/** Settings are sent as a statement, because PgBouncer refuses a connection that has them as start-up parameters. */
export async function applySettings(client: pg.ClientBase, settings: Settings): Promise<void> {
  await client.query('SELECT set_config(key, value, false) FROM json_each_text($1)', [{ ...EXPECTED, ...settings }]);
}

/** Runs a piece of set-up or maintenance on a connection of its own. Whatever PostgreSQL refuses is told in one line. */
export async function withConnection<T>(
  url: string,
  settings: Settings,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = await connect(url).catch((error: unknown) => {
    const message = messageOf(error);
    const hint = /certificate/.test(message) ? ". To trust the database's own CA, add sslrootcert=<its file>." : '';
    throw new SetupError(`Cannot reach the database in DATABASE_URL: ${message}${hint}`);
  });
  try {
    await applySettings(client, settings);
    return await work(client);
  } catch (error) {
    throw error instanceof pg.DatabaseError
      ? new SetupError(`Cannot use the database in DATABASE_URL: ${error.message}`)
      : error;
  } finally {
    await client.end();
  }
}

async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client(connectionOptions(url));
  ignoreErrorEvents(client);
  await client.connect();
  return client;
}

/** A connection in use reports its loss through the query that fails. Unheard, the event would end the process. */
export function ignoreErrorEvents(client: pg.ClientBase): void {
  client.on('error', () => {});
}
