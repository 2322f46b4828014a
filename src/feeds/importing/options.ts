import type { z } from 'zod';
import { requiredText } from '../../text.ts';
import { readOptions } from '../reading/options.ts';

export const importOptions = readOptions.extend({
  /** For every row. Without it, a row with a source URL is aggregated and any other is direct. */
  origin: requiredText(100).toLowerCase().optional(),
});

export type ImportOptions = z.output<typeof importOptions>;
