import type { ErasureStep } from '../accounts/purge/erasure-plan.ts';
import type { Core } from './core.ts';
import type { PostingServices } from './postings.ts';
import type { SearchServices } from './search.ts';

export interface FeedServices {
  feedErasureSteps: ErasureStep[];
}

export function buildFeeds(_parts: Core & SearchServices & PostingServices): FeedServices {
  return { feedErasureSteps: [] };
}
