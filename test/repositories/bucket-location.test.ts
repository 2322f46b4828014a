import { expect, test } from 'vitest';
import { loadConfig } from '../../src/config.ts';
import { bucketLocation } from '../../src/repositories/s3/location.ts';

const KEYS = { AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'secret' };

test.each([
  [{ STORAGE_URL: 's3://cvs' }, 'https://cvs.s3.us-east-1.amazonaws.com', ''],
  [{ STORAGE_URL: 's3://cvs/a/b/', AWS_REGION: 'eu-west-1' }, 'https://cvs.s3.eu-west-1.amazonaws.com', 'a/b/'],
  [
    { STORAGE_URL: 's3://my.cvs/a', AWS_DEFAULT_REGION: 'eu-west-2' },
    'https://s3.eu-west-2.amazonaws.com/my.cvs',
    'a/',
  ],
  [{ STORAGE_URL: 's3://cvs/a', AWS_ENDPOINT_URL: 'http://127.0.0.1:9000/' }, 'http://127.0.0.1:9000/cvs', 'a/'],
])('%o is at %s', (settings, url, prefix) => {
  expect(bucketLocation(loadConfig({ ...KEYS, ...settings }))).toMatchObject({ url, prefix });
});

test.each([
  [{ STORAGE_URL: 'https://cvs' }, 'STORAGE_URL: must be s3://'],
  [{ STORAGE_URL: 's3://cvs/../other' }, 'STORAGE_URL: must be s3://'],
  [{ STORAGE_URL: 's3://id:secret@cvs' }, 'STORAGE_URL: must be s3://'],
  [{ STORAGE_URL: 's3://cvs', AWS_SECRET_ACCESS_KEY: '' }, 'AWS_SECRET_ACCESS_KEY: must be set'],
  [{ STORAGE_URL: 's3://cvs', AWS_ENDPOINT_URL: 'minio:9000' }, 'AWS_ENDPOINT_URL: must be an http'],
])('%o is refused', (settings, message) => {
  expect(() => loadConfig({ ...KEYS, ...settings })).toThrow(message);
});

test('without STORAGE_URL, the AWS variables are other programs’ business', () => {
  expect(bucketLocation(loadConfig({ AWS_ENDPOINT_URL: 'minio:9000' }))).toBeUndefined();
});
