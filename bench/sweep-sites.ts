// The job sites of bench/sweep.ts, in a process of their own.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const SITES = 200;
const LATENCY_MS = 50;
const SECTION = `<div class="row"><p>You will cook for two hundred guests a day, in a team of five, from fresh produce.</p>
  <a href="/more">More</a></div><script>${'x'.repeat(350)}</script>`;
const PAGE = Buffer.from(`<h1>Cook</h1>${SECTION.repeat(100)}`);

async function startSite(): Promise<string> {
  const server = createServer((_request, response) => {
    const headers = { 'content-type': 'text/html; charset=utf-8', 'content-length': PAGE.length };
    setTimeout(() => response.writeHead(200, headers).end(PAGE), LATENCY_MS);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

process.on('disconnect', () => process.exit());
process.send?.(await Promise.all(Array.from({ length: SITES }, startSite)));
