// Job sites on loopback, in a process of their own. The first port also tells their addresses and counts their checks.
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

const LATENCY_MS = Number(process.env.LATENCY_MS);
const repeated = (count: number, html: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => html(index)).join('');
// About 60 KB, most of it menus and script data, as on real job pages.
const PAGE = `<title>Pastry cook</title><nav>${repeated(200, (n) => `<li class="menu item"><a href="/team/${n}">Team ${n}</a></li>`)}</nav>
  <main><h1>Pastry cook</h1>${repeated(40, (n) => `<p>You will cook for ${n} hundred guests a day, and plan the week with the rest of the kitchen.</p>`)}
  <a href="/apply">Apply now</a></main><script>window.state = [${repeated(1500, (n) => `{"id":${n},"name":"setting"},`)}]</script>`;
let tally = { checks: 0, mostAtOnce: 0, firstAt: 0, lastAt: 0 };
let atOnce = 0;

async function listen(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const answer: RequestListener = (_request, response) => {
  tally.firstAt ||= performance.now();
  tally.mostAtOnce = Math.max(tally.mostAtOnce, ++atOnce);
  setTimeout(() => {
    atOnce--;
    tally.checks++;
    tally.lastAt = performance.now();
    response.writeHead(200, { 'content-type': 'text/html', 'content-length': PAGE.length }).end(PAGE);
  }, LATENCY_MS);
};

const sites = await Promise.all(Array.from({ length: Number(process.env.SITES) }, () => listen(answer)));
const url = await listen((request, response) => {
  if (request.url === '/reset') tally = { checks: 0, mostAtOnce: 0, firstAt: 0, lastAt: 0 };
  response.end(JSON.stringify(request.url === '/sites' ? sites : tally));
});
console.log(JSON.stringify({ url }));
