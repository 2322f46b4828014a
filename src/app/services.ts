import type { Registry } from 'prom-client';
import { createMetrics } from '../telemetry/metrics.ts';
import { type AccountServices, buildAccounts } from './accounts.ts';
import type { Core } from './core.ts';
import { buildExports, type ExportServices } from './exports.ts';
import { buildFeeds, type FeedServices } from './feeds.ts';
import { buildOverview, type OverviewServices } from './overview.ts';
import { buildPostings, type PostingServices } from './postings.ts';
import { buildPublishing, type PublishingServices } from './publishing.ts';
import { buildStores, type StoreServices } from './stores.ts';
import { buildWebhooks, type WebhookServices } from './webhooks.ts';

export type Services = Core &
  PostingServices &
  StoreServices &
  FeedServices &
  WebhookServices &
  PublishingServices &
  OverviewServices &
  ExportServices &
  AccountServices & { metrics: Registry };

/** Everything is constructed in this folder and handed its parts, each subject from those before it. */
export async function buildServices(core: Core): Promise<Services> {
  const withPostings = { ...core, ...buildPostings(core) };
  const subjects = {
    ...withPostings,
    ...buildStores(core),
    ...buildFeeds(withPostings),
    ...buildWebhooks(core),
    ...buildPublishing(withPostings),
  };
  const services = {
    ...subjects,
    ...buildOverview(subjects),
    ...buildExports(subjects),
    ...(await buildAccounts(subjects)),
  };
  return { ...services, metrics: createMetrics(services) };
}
