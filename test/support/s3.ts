import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadConfig } from '../../src/config.ts';
import { Bucket } from '../../src/repositories/s3/bucket.ts';
import { type BucketLocation, bucketLocation } from '../../src/repositories/s3/location.ts';
import { S3Client } from '../../src/repositories/s3/s3-client.ts';
import { freePort } from './postgres.ts';

const KEYS = { AWS_ACCESS_KEY_ID: 'stillopen', AWS_SECRET_ACCESS_KEY: 'secret-for-tests' };
const VERSIONING = '<VersioningConfiguration><Status>Enabled</Status></VersioningConfiguration>';

export type S3Server = Awaited<ReturnType<typeof startS3>>;
export type TestBucket = Awaited<ReturnType<S3Server['createBucket']>>;

/** A throw-away MinIO on loopback. `minio` must be on the PATH. */
export async function startS3(givenPort?: number) {
  const directory = mkdtempSync(join(tmpdir(), 'stillopen-s3-'));
  const data = join(directory, 'data');
  const address = `127.0.0.1:${givenPort ?? (await freePort())}`;
  const url = `http://${address}`;
  const env = {
    PATH: process.env.PATH,
    HOME: directory,
    MINIO_ROOT_USER: KEYS.AWS_ACCESS_KEY_ID,
    MINIO_ROOT_PASSWORD: KEYS.AWS_SECRET_ACCESS_KEY,
    MINIO_BROWSER: 'off',
    MINIO_UPDATE: 'off',
  };
  let child: ChildProcess | undefined;
  const isReady = () =>
    fetch(`${url}/minio/health/cluster`).then(
      ({ ok }) => ok,
      () => false,
    );
  const start = async () => {
    const started = spawn('minio', ['server', '--quiet', '--address', address, data], { env, stdio: 'ignore' });
    await once(started, 'spawn').catch(() => {
      rmSync(directory, { recursive: true, force: true });
      throw new Error('There is no `minio` on the PATH. conda-forge has it as minio-server.');
    });
    child = started;
    while (!(await isReady())) {
      if (started.exitCode !== null) throw new Error('MinIO did not start.');
      await sleep(25);
    }
  };
  const stop = async () => {
    const stopping = child;
    child = undefined;
    if (stopping?.kill('SIGKILL')) await once(stopping, 'exit');
  };
  await start();
  return {
    url,
    /** Where MinIO keeps the parts of unfinished uploads. */
    partsDirectory: join(data, '.minio.sys', 'multipart'),
    start,
    stop,
    async createBucket({ isVersioned = false } = {}) {
      const name = crypto.randomUUID();
      const settings = { ...KEYS, STORAGE_URL: `s3://${name}/board`, AWS_ENDPOINT_URL: url };
      const location = bucketLocation(loadConfig(settings)) as BucketLocation;
      const client = new S3Client(location);
      await client.send({ method: 'PUT' });
      if (isVersioned) await client.send({ method: 'PUT', query: { versioning: '' }, body: VERSIONING });
      return { name, settings, bucket: new Bucket(location), directory: join(data, name) };
    },
    async destroy() {
      await stop();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}

/** The key of every version, delete marker and unfinished upload under `prefix`. */
export async function keysIn(bucket: Bucket, prefix = '') {
  const keys = (await bucket.listMultiparts(prefix)).map(({ key }) => key);
  for await (const { versions } of bucket.list(prefix)) keys.push(...versions.map(({ key }) => key));
  return keys;
}

/** Either answers a request itself and returns true, or lets it through when it returns. */
export type Interceptor = (request: IncomingMessage, response: ServerResponse) => unknown;

/** A way to the S3 server at `url` on which a test can hold requests or answer them itself. */
export async function startS3Proxy(url: string, intercept: Interceptor) {
  const proxy = createServer(async (incoming, response) => {
    if ((await intercept(incoming, response)) === true) return;
    const { method, headers } = incoming;
    const outgoing = request(url, { path: incoming.url, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    destroy() {
      proxy.close().closeAllConnections();
    },
  };
}
