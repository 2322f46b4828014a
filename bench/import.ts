// Times imports through the HTTP route of the built server, while a reader keeps asking for a posting.
// npm run build && npx tsx bench/import.ts [rows] [description KB]. Set DATABASE_URL to an empty PostgreSQL to use that.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { request } from 'undici';

const [rows = 100_000, kilobytes = 1] = process.argv.slice(2).map(Number);
const TOKEN = 'bench';

let seed = 1;
/** Words from a vocabulary of 5,000, of which a few are very common. */
function words(count: number): string {
  return Array.from({ length: count }, () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return (Math.floor((seed / 2_147_483_647) ** 4 * 5000) * 7919 + 1_000_000).toString(36);
  }).join(' ');
}

function description(): string {
  let html = '';
  while (html.length < kilobytes * 1000) html += `<p>${words(30)}</p><ul><li>${words(8)}</li><li>${words(8)}</li></ul>`;
  return html;
}

function* feed(site: string): Generator<string> {
  const descriptions = Array.from({ length: 1000 }, description);
  yield '<source>';
  for (let id = 0; id < rows; id++) {
    yield `<job><referencenumber>${id}</referencenumber><title>${words(3)}</title><company>Company ${id % 900}</company>
      <url>${site}/jobs/${id}</url><city>Leeds</city><date>${new Date(1.79e12 + id * 1000).toUTCString()}</date>
      <salary>£50,000 - £60,000 a year</salary><description><![CDATA[${descriptions[id % 1000]}]]></description></job>`;
  }
  yield '</source>';
}

const directory = await mkdtemp(join(tmpdir(), 'stillopen-bench-'));
const file = join(directory, 'feed.xml');
const site = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
await once(site, 'listening');
await pipeline(feed(`http://127.0.0.1:${(site.address() as AddressInfo).port}`), createWriteStream(file));

const server = spawn(process.execPath, ['dist/cli.js', 'serve'], {
  env: { ...process.env, PORT: '0', DATA_DIR: directory, ADMIN_TOKEN: TOKEN, OUTBOUND_ALLOW: '127.0.0.1' },
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(server.stdout).on('line', (line) => JSON.parse(line).adminToken && resolve(JSON.parse(line).url));
    server.on('exit', () => reject(new Error('The server did not start.')));
  });
  const post = async (path: string, body: string | ReturnType<typeof createReadStream>) => {
    const headers = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' };
    const reply = await request(`${url}${path}`, { method: 'POST', headers, body, headersTimeout: 0 });
    if (reply.statusCode !== 200) throw new Error(await reply.body.text());
    return JSON.parse(await reply.body.text());
  };
  const graphql = async (query: string) => (await post('/graphql', JSON.stringify({ query }))).data;
  const account = (await graphql('mutation { createAccount(input: { name: "Bench" }) { id } }')).createAccount.id;
  const input = `{ accountId: "${account}", originType: "direct", title: "Probe" }`;
  const probe = (await graphql(`mutation { createJob(input: ${input}) { id } }`)).createJob.id;

  for (const round of ['first import', 'unchanged']) {
    const start = performance.now();
    const importing = post(`/accounts/${account}/imports`, createReadStream(file));
    const waits: number[] = [];
    while (!(await Promise.race([importing, setTimeout(50)]))) {
      const asked = performance.now();
      await graphql(`{ job(id: "${probe}") { title } }`);
      waits.push(Math.round(performance.now() - asked));
    }
    const perSecond = Math.round((rows / (performance.now() - start)) * 1000);
    const { created, unchanged } = await importing;
    const status = await readFile(`/proc/${server.pid}/status`, 'utf8').catch(() => '');
    const peakMb = Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024);
    waits.sort((a, b) => a - b);
    console.log(round, {
      created,
      unchanged,
      perSecond,
      peakMb,
      readMedianMs: waits[waits.length >> 1],
      readMaxMs: waits.at(-1),
    });
  }
} finally {
  if (server.kill()) await once(server, 'exit');
  site.close().closeAllConnections();
  await rm(directory, { recursive: true });
}
