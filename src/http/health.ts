import { type Route, sendJson } from './route.ts';
import type { Services } from './services.ts';

export const healthRoutes: Route[] = [
  { method: 'GET', path: /^\/healthz$/, handle: ({ response }) => sendJson(response, 200, { status: 'ok' }) },
  {
    method: 'GET',
    path: /^\/readyz$/,
    async handle({ response, services }) {
      const [reason, bucketProblem] = await Promise.all([whyUnready(services), services.bucketProblem()]);
      if (reason) return sendJson(response, 503, { status: 'unavailable', reason });
      // Every server has the same bucket, so a 503 would take the postings off the web along with the files.
      sendJson(response, 200, bucketProblem ? { status: 'degraded', reason: bucketProblem } : { status: 'ready' });
    },
  },
];

async function whyUnready(services: Services): Promise<string | undefined> {
  if (services.lifecycle.isStopping) return 'The server is shutting down.';
  if (!(await services.isDatabaseReachable())) return 'The database cannot be reached.';
  return services.storageProblem();
}
