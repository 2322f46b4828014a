import { existsSync } from 'node:fs';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { filesHolding } from '../support/app.ts';
import { type Interceptor, type S3Server, startS3, startS3Proxy, type TestBucket } from '../support/s3.ts';

/** One S3 server for the tests of a file. */
export function sharedS3() {
  const s3 = {} as S3Server;
  beforeAll(async () => void Object.assign(s3, await startS3()));
  afterAll(() => s3.destroy?.());
  return s3;
}

/** Reads MinIO's own files, so that it does not depend on the listing that is under test. */
export function bucketHolds(s3: S3Server, { directory }: TestBucket, text: string) {
  return [directory, s3.partsDirectory].filter(existsSync).some((path) => filesHolding(path, text).length > 0);
}

/** The setting that sends a server's requests past `intercept`. */
export async function through(s3: S3Server, intercept: Interceptor) {
  const proxy = await startS3Proxy(s3.url, intercept);
  onTestFinished(proxy.destroy);
  return { AWS_ENDPOINT_URL: proxy.url };
}
