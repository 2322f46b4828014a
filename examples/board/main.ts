import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveBoard } from './server.ts';

function required(name: string): string {
  const value = process.env[name];
  if (value) return value;
  console.error(`Set ${name}. The README beside this file says how.`);
  process.exit(1);
}

const settings = {
  apiUrl: (process.env.STILLOPEN_URL ?? 'http://127.0.0.1:4000').replace(/\/$/, ''),
  token: required('BOARD_TOKEN'),
  accountId: required('BOARD_ACCOUNT'),
  repositoryId: required('BOARD_REPOSITORY'),
};

const server = createServer().listen(Number(process.env.BOARD_PORT ?? 3000), '127.0.0.1', () => {
  const siteUrl = process.env.BOARD_URL ?? `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  server.on('request', serveBoard({ ...settings, siteUrl: siteUrl.replace(/\/$/, '') }));
  console.log(`The board is at ${siteUrl}`);
});
