import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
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

export function giveToPostgres(path: string) {
  const user = owner();
  if (user) chownSync(path, user.uid, user.gid);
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
  giveToPostgres(directory);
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
export async function createDatabase(clusterUrl: string, options = '') {
  const name = `db_${crypto.randomUUID().replaceAll('-', '')}`;
  await runSql(clusterUrl, `CREATE DATABASE ${name} ${options}`);
  return {
    url: new URL(`/${name}`, clusterUrl).href,
    drop: () => runSql(clusterUrl, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}

/** PgBouncer in front of the database at `url`, with every setting but its address and users at the default. */
export async function startPgBouncer(url: string) {
  const directory = mkdtempSync(join(tmpdir(), 'stillopen-pgbouncer-'));
  const user = owner();
  giveToPostgres(directory);
  const pooled = new URL(url);
  const databases = `[databases]\n* = host=127.0.0.1 port=${pooled.port}`;
  pooled.port = String(await freePort());
  const address = `listen_addr = 127.0.0.1\nlisten_port = ${pooled.port}\nunix_socket_dir =`;
  writeFileSync(join(directory, 'users'), `"${pooled.username}" ""\n`);
  writeFileSync(
    join(directory, 'ini'),
    `${databases}\n[pgbouncer]\n${address}\nauth_type = trust\nauth_file = users\n`,
  );
  const program = existsSync('/usr/sbin/pgbouncer') ? '/usr/sbin/pgbouncer' : 'pgbouncer';
  const child = spawn(program, ['ini'], { ...user, cwd: directory });
  await new Promise((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => line.includes('process up') && resolve(line));
    child.on('error', reject).on('exit', () => reject(new Error('PgBouncer did not start.')));
  });
  return {
    url: pooled.href,
    destroy() {
      child.kill('SIGKILL');
      rmSync(directory, { recursive: true, force: true });
    },
  };
}

/** A way to the database at `url` whose connections can be dropped with no word to either end, as by a firewall. */
export async function startRelay(url: string) {
  const relayed = new URL(url);
  const port = Number(relayed.port);
  const links: [near: Socket, far: Socket][] = [];
  const relay = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', allowHalfOpen: true });
    links.push([near.on('error', () => {}), far.on('error', () => {})]);
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  relayed.port = String((relay.address() as AddressInfo).port);
  return {
    url: relayed.href,
    /**
     * Drops every open connection, or the one that PostgreSQL knows by `clientPort`. Later ones work. Returns the
     * function that closes the dropped ones, as TCP does in the end.
     */
    dropSilently(clientPort?: number) {
      const dropped = links.filter(([, far]) => clientPort === undefined || far.localPort === clientPort).flat();
      for (const socket of dropped) socket.unpipe().resume();
      return () => {
        for (const socket of dropped) socket.destroy();
      };
    },
    destroy() {
      relay.close();
      for (const socket of links.flat()) socket.destroy();
    },
  };
}
