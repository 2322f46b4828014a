import { z } from 'zod';
import { requiredText } from '../../text.ts';
import { type FormatName, readOptions } from '../reading/options.ts';

export const importOptions = readOptions.extend({
  /** For every row. Without it, a row with a source URL is aggregated and any other is direct. */
  origin: requiredText(100).toLowerCase().optional(),
});

export type ImportOptions = z.output<typeof importOptions>;

export const feedOptions = importOptions.extend({
  /** Whether the feed lists every open job, so that a job's absence means something. */
  isComplete: z.boolean().optional(),
});

export type FeedOptions = z.output<typeof feedOptions>;

/** RSS and Atom give only the latest jobs, unless the operator says otherwise. */
export function isComplete(options: FeedOptions, format: FormatName | undefined): boolean {
  return options.isComplete ?? !['rss', 'atom'].includes(options.format ?? format ?? '');
}
