import type { Event } from '../db/models.ts';
import { jobPageUrl } from '../page-url.ts';

/** What consumers are told of an event, by webhook and by `events` alike. */
export function eventData({ type, subjectId, data, content }: Event, pageUrlTemplate: string | undefined): object {
  const url = pageUrlTemplate && type.startsWith('job.') ? jobPageUrl(pageUrlTemplate, subjectId) : undefined;
  return { ...(data as object), ...(url && { url }), ...(content as object | null) };
}
