import { readFileSync } from 'node:fs';
import type { IncomingMessage, RequestListener } from 'node:http';
import { createRequire } from 'node:module';
import { unescape as unescapePath } from 'node:querystring';
import { text } from 'node:stream/consumers';
import { connect, NOT_FOUND, Refusal } from './api.ts';
import { Html } from './html.ts';
import { sheet } from './parts.ts';
import { type Answer, ROUTES, type Settings } from './routes.ts';

const MAX_FORM_BYTES = 256 * 1024;

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'self'; img-src https: data:; base-uri 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  // A page is never shown from a cache, because its job may have closed since.
  'cache-control': 'no-cache',
};

function asset(path: string, type: string): Answer {
  const body = readFileSync(createRequire(import.meta.url).resolve(path));
  return { headers: { 'content-type': type, 'cache-control': 'max-age=300' }, body };
}

const ASSETS: Record<string, Answer> = {
  'GET /style.css': asset('./public/style.css', 'text/css'),
  'GET /suggest.js': asset('./public/suggest.js', 'text/javascript'),
  'GET /inter.woff2': asset('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2', 'font/woff2'),
};

async function readForm(request: IncomingMessage): Promise<URLSearchParams> {
  if (request.method !== 'POST') return new URLSearchParams();
  // Browsers always state a form's length.
  if (!(Number(request.headers['content-length']) <= MAX_FORM_BYTES)) throw new Refusal(413, 'That form is too long');
  return new URLSearchParams(await text(request));
}

async function answer(request: IncomingMessage, settings: Settings): Promise<Answer> {
  const { pathname, searchParams: query } = new URL(`http://site${request.url}`);
  const [, section, id, ...rest] = pathname.split('/');
  const pattern = id ? [section, '*', ...rest].join('/') : section;
  const key = `${request.method === 'HEAD' ? 'GET' : request.method} /${pattern}`;
  const route = ROUTES[key];
  if (ASSETS[key]) return ASSETS[key];
  if (!route) throw NOT_FOUND;
  const visitor = [request.headers['x-forwarded-for'], request.socket.remoteAddress].filter(Boolean).join(', ');
  return route({
    settings,
    asVisitor: connect(settings.apiUrl, visitor),
    asSite: connect(settings.apiUrl, visitor, settings.token),
    id: unescapePath(id ?? ''),
    query,
    form: await readForm(request),
  });
}

function explain(error: unknown): Answer {
  if (error instanceof Refusal)
    return { status: error.status, body: sheet(error.message, 'There are other jobs to see.') };
  console.error(error);
  return { status: 503, body: sheet('We cannot show this just now', 'Try again shortly.') };
}

export function serveBoard(settings: Settings): RequestListener {
  return async (request, response) => {
    const { status = 200, headers, body } = await answer(request, settings).catch(explain);
    response.writeHead(status, { ...HEADERS, ...headers }).end(body instanceof Html ? body.source : body);
  };
}
