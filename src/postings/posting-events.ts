import type { PostingRow } from '../db/models.ts';
import type { EventType, NewEvent } from '../events/event-log.ts';

export function postingEvent(type: EventType, posting: PostingRow, extra?: object): NewEvent {
  const { id, accountId, expiresAt, externalId, title, sourceUrl } = posting;
  return {
    type,
    accountId,
    subjectId: id,
    data: { id, accountId, expiresAt, ...extra },
    content: { externalId, title, sourceUrl },
  };
}
