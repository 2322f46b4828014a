import type { ErasureStep } from '../accounts/purge/erasure-plan.ts';
import type { Core } from './core.ts';
import type { PostingServices } from './postings.ts';
import type { SearchServices } from './search.ts';

export interface WebhookServices {
  webhookErasureSteps: ErasureStep[];
}

export function buildWebhooks(_parts: Core & SearchServices & PostingServices): WebhookServices {
  return { webhookErasureSteps: [] };
}
