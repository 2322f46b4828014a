import { enforce, needs } from '../access/rules.ts';
import { processMetrics } from '../telemetry/metrics.ts';
import type { Route } from './route.ts';

export const metricsRoutes: Route[] = [
  {
    method: 'GET',
    path: /^\/metrics$/,
    async handle({ response, actor, services: { config, metrics } }) {
      if (config.METRICS_ACCESS === 'admin') enforce(actor, needs('METRICS'));
      const text = `${await metrics.metrics()}\n${await processMetrics().metrics()}`;
      response.writeHead(200, { 'content-type': metrics.contentType, 'cache-control': 'no-store' }).end(text);
    },
  },
];
