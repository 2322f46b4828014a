import assert from 'node:assert/strict';
import { execFileSync, execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createDatabase, freePort, startPostgres } from '../test/support/postgres.ts';
import { keysIn, startS3 } from '../test/support/s3.ts';

// Does what the Dockerfile and compose.yaml say, with directories for images and processes for containers. It needs
// `docker-compose`, `minio` and PostgreSQL's server programs, and no Docker engine.

type Settings = Record<string, string | undefined>;

const ADMIN_TOKEN = 'rehearsal';
/** Like the image's user, this one cannot write to the program's files. */
const USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

const dockerfile = readFileSync('Dockerfile', 'utf8');
const undo: (() => unknown)[] = [];

function instructions(start: string): string[] {
  return [...dockerfile.matchAll(new RegExp(`^${start} (.*)$`, 'gm'))].map(([, rest]) => rest);
}

function command(start: string): string[] {
  return JSON.parse(instructions(start)[0]);
}

function directory(): string {
  const path = mkdtempSync(join(tmpdir(), 'stillopen-image-'));
  undo.push(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** Returns the last stage's /app. */
function buildImage(): string {
  const [build, image] = [directory(), directory()];
  const ignored = readFileSync('.dockerignore', 'utf8').split('\n');
  const isIgnored = (path: string): boolean =>
    ignored.includes(path) || ignored.includes(`**/${path.split('/').at(-1)}`);
  cpSync('.', build, { recursive: true, filter: (path) => !isIgnored(path) });
  execSync(instructions('RUN')[0], { cwd: build, stdio: 'inherit' });
  for (const [from] of instructions('COPY --from=build').map((paths) => paths.split(' '))) {
    const path = from.replace('/app/', '');
    cpSync(join(build, path), join(image, path), { recursive: true, verbatimSymlinks: true });
  }
  rmSync(build, { recursive: true });
  execFileSync('chmod', ['-R', 'a+rX', image]);
  return image;
}

function volume(): string {
  const path = directory();
  if (USER) chownSync(path, USER.uid, USER.gid);
  return path;
}

/** Resolves once the image's own health check passes. */
async function runContainer(cwd: string, settings: Settings): Promise<{ url: string; stop(): Promise<void> }> {
  const ofImage = Object.fromEntries(
    instructions('ENV').flatMap((pairs) => pairs.split(' ').map((pair) => pair.split('='))),
  );
  const env = { PATH: process.env.PATH, ...ofImage, ...settings, HOST: '127.0.0.1', PORT: String(await freePort()) };
  const [program, ...args] = [...command('ENTRYPOINT'), ...command('CMD')];
  const child = spawn(program, args, { cwd, env, ...USER, stdio: ['ignore', 'ignore', 'inherit'] });
  undo.push(() => child.kill('SIGKILL'));
  const [check, ...checkArgs] = command('HEALTHCHECK .*CMD');
  while (spawnSync(check, checkArgs, { env, ...USER }).status !== 0) {
    assert.equal(child.exitCode, null, 'The server ended');
    await sleep(500);
  }
  const stop = async (): Promise<void> => assert.deepEqual(child.kill() && (await once(child, 'exit')), [0, null]);
  return { url: `http://127.0.0.1:${env.PORT}`, stop };
}

/** Stores a file and a posting through the first server, reads them through the last, and purges the account. */
async function useBoard(urls: string[]): Promise<void> {
  const [first, last] = [urls[0], urls.at(-1)];
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, 'content-type': 'application/json' };
  const ask = async (query: string, url = first) => {
    const reply = await fetch(`${url}/graphql`, { method: 'POST', headers, body: JSON.stringify({ query }) });
    const { data, errors } = await reply.json();
    assert.equal(errors, undefined, JSON.stringify(errors));
    return data.it;
  };
  const account = await ask('mutation { it: createAccount(input: { name: "Fernhill" }) { id } }');
  const accountId = `accountId: "${account.id}"`;
  const { id } = await ask(
    `mutation { it: createRepository(input: { ${accountId}, namespace: "a", name: "b" }) { id } }`,
  );
  await fetch(`${first}/repositories/${id}/files/cv`, { method: 'PUT', headers, body: 'A CV' });
  assert.equal(await (await fetch(`${last}/repositories/${id}/files/cv`, { headers })).text(), 'A CV');
  const body = 'title,company,location\nCook,Fernhill,Leeds\n';
  await fetch(`${first}/accounts/${account.id}/imports`, { method: 'POST', headers, body });
  const found = await ask('{ it: jobs(filter: { text: "cook" }) { nodes { places { country } } } }', last);
  assert.deepEqual(found.nodes, [{ places: [{ country: 'GB' }] }]);
  assert.match(await (await fetch(`${last}/console`)).text(), /\/console\/assets\//);
  const purge = await ask(`mutation { it: purgeAccount(${accountId}) { id } }`, last);
  const state = async (): Promise<string> => (await ask(`{ it: purgeStatus(id: "${purge.id}") { state } }`)).state;
  while (['QUEUED', 'RUNNING'].includes(await state())) await sleep(100);
  assert.equal(await state(), 'DONE');
}

async function rehearse(title: string, image: string, containers: Settings[]): Promise<void> {
  const running = await Promise.all(containers.map((settings) => runContainer(image, settings)));
  await useBoard(running.map(({ url }) => url));
  await Promise.all(running.map(({ stop }) => stop()));
  console.log(`Works: ${title}`);
}

/** The servers' settings as Compose resolves them, with the host `postgres` and the volume replaced. */
function composed(variables: Settings, DATABASE_URL: string, DATA_DIR: string): Settings[] {
  const env = { PATH: process.env.PATH, ADMIN_TOKEN, POSTGRES_PASSWORD: 'password', ...variables };
  const args = ['--env-file', '/dev/null', 'config', '--format', 'json'];
  const { first, second, postgres } = JSON.parse(execFileSync('docker-compose', args, { env }).toString()).services;
  const { POSTGRES_USER: user, POSTGRES_PASSWORD: password } = postgres.environment;
  return [first, second].map(({ environment, volumes }) => {
    assert.equal(environment.DATABASE_URL, `postgresql://${user}:${password}@postgres/${user}`);
    assert.equal(volumes[0].target, instructions('VOLUME')[0]);
    return { ...environment, DATABASE_URL, DATA_DIR };
  });
}

try {
  const image = buildImage();
  await rehearse('the image by itself, on SQLite', image, [{ ADMIN_TOKEN, DATA_DIR: volume() }]);

  const postgres = await startPostgres();
  undo.push(() => postgres.destroy());
  const database = async (): Promise<string> => (await createDatabase(postgres.url)).url;
  await rehearse('compose.yaml on its volume', image, composed({}, await database(), volume()));

  const s3 = await startS3();
  undo.push(s3.destroy);
  const { bucket, settings } = await s3.createBucket();
  const unused = volume();
  await rehearse('compose.yaml on a bucket', image, composed(settings, await database(), unused));
  assert.deepEqual([await keysIn(bucket), readdirSync(unused)], [[], []]);
} finally {
  for (const step of undo.reverse()) await step();
}
