import type { Route } from './route.ts';

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>StillOpen</title>
<style>body { font: 1.1rem/1.6 system-ui, sans-serif; max-width: 34rem; margin: 15vh auto; padding: 0 1rem }</style>
<main>
  <h1>StillOpen is running</h1>
  <ul>
    <li><a href="/console">The console</a> manages postings, feeds and accounts.</li>
    <li><a href="/graphql">GraphiQL</a> describes the API and runs queries.</li>
  </ul>
</main>
</html>
`;

export const frontPageRoutes: Route[] = [
  {
    method: 'GET',
    path: /^\/$/,
    handle({ response }) {
      response.writeHead(200, {
        'content-type': 'text/html; charset=utf-8',
        'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
        'cache-control': 'no-cache',
      });
      response.end(PAGE);
    },
  },
];
