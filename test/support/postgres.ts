import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const DEBIAN_ROOT = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
export function postgresProgram(name: string) {
  const newest = existsSync(DEBIAN_ROOT) && readdirSync(DEBIAN_ROOT).sort((a, b) => Number(b) - Number(a))[0];
  return newest ? join(DEBIAN_ROOT, newest, 'bin', name) : name;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A throw-away PostgreSQL on loopback. `settings` are added to its command line. */
export async function startPostgres(settings: Record<string, string | number> = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'stillopen-pg-'));
  const user = owner();
  if (user) chownSync(directory, user.uid, user.gid);
  const run = (name: string, ...args: string[]) =>
    promisify(execFile)(postgresProgram(name), ['-D', directory, ...args], { ...user, cwd: directory });
  const port = settings.port ?? (await freePort());
  const all = {
    listen_addresses: '127.0.0.1',
    port,
    unix_socket_directories: directory,
    max_connections: 300,
    ...settings,
  };
  const options = Object.entries(all).map(([name, value]) => `-c ${name}=${value}`);
  const start = () => run('pg_ctl', '-l', join(directory, 'server.log'), '-o', options.join(' '), '-w', 'start');
  const stop = (mode = 'immediate') => run('pg_ctl', '-m', mode, '-w', 'stop');

  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8', '--no-sync');
  await start();
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async destroy() {
      if (existsSync(join(directory, 'postmaster.pid'))) await stop();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}

export async function runSql(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database in the cluster at `clusterUrl`. */
export async function createDatabase(clusterUrl: string) {
  const name = `db_${crypto.randomUUID().replaceAll('-', '')}`;
  await runSql(clusterUrl, `CREATE DATABASE ${name}`);
  return {
    url: new URL(`/${name}`, clusterUrl).href,
    drop: () => runSql(clusterUrl, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}
