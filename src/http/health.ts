import { type Route, sendJson } from './route.ts';
import type { Services } from './services.ts';

export const healthRoutes: Route[] = [
  { method: 'GET', path: /^\/healthz$/, handle: ({ response }) => sendJson(response, 200, { status: 'ok' }) },
  {
    method: 'GET',
    path: /^\/readyz$/,
    async handle({ response, services }) {
      const reason = await whyUnready(services);
      sendJson(response, reason ? 503 : 200, reason ? { status: 'unavailable', reason } : { status: 'ready' });
    },
  },
];

async function whyUnready(services: Services): Promise<string | undefined> {
  if (services.lifecycle.isStopping) return 'The server is shutting down.';
  if (!(await services.isDatabaseReachable())) return 'The database cannot be reached.';
  return services.storageProblem();
}
