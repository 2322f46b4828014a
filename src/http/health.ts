import { type Route, sendJson } from './route.ts';

export const healthRoutes: Route[] = [
  { method: 'GET', path: /^\/healthz$/, handle: ({ response }) => sendJson(response, 200, { status: 'ok' }) },
  {
    method: 'GET',
    path: /^\/readyz$/,
    async handle({ response, services }) {
      if (services.lifecycle.isStopping)
        sendJson(response, 503, { status: 'unavailable', reason: 'The server is shutting down.' });
      else if (await services.isDatabaseReachable()) sendJson(response, 200, { status: 'ready' });
      else sendJson(response, 503, { status: 'unavailable', reason: 'The database cannot be reached.' });
    },
  },
];
