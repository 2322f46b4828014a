import { ExportService } from '../exports/export-service.ts';
import type { Core } from './core.ts';
import type { PostingServices } from './postings.ts';
import type { StoreServices } from './stores.ts';

export interface ExportServices {
  exports: ExportService;
}

export function buildExports(parts: Core & PostingServices & StoreServices): ExportServices {
  return { exports: new ExportService({ ...parts, mount: parts.disk.mount }) };
}
