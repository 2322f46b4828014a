import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { DeliveryFragment } from '../generated/graphql.ts';
import { shortId, withoutScheme } from '../ui/format.ts';

/** By the part of an event's type before the dot: what it is about, where that is shown, and the key of its name. */
const SUBJECTS: Record<string, { noun: string; view: string; nameKey?: string }> = {
  job: { noun: 'Posting', view: '/postings', nameKey: 'title' },
  submission: { noun: 'Ad', view: '/postings', nameKey: 'title' },
  feed: { noun: 'Feed', view: '/feeds', nameKey: 'url' },
  purge: { noun: 'Purge', view: '/queues' },
  gc: { noun: 'Garbage collection', view: '/queues' },
};

/** The name is the event's own, so it outlasts a removal and goes with a purge. */
export function EventSubject({ event }: { event: NonNullable<DeliveryFragment['event']> }): ReactNode {
  const { type, subjectId } = event;
  const data = event.data as Record<string, string | undefined>;
  const subject = SUBJECTS[type.split('.')[0] ?? ''];
  if (!subject) return data.site ? withoutScheme(data.site) : null;
  return (
    <Link href={`${subject.view}/${subjectId}`} className="link">
      {(subject.nameKey && data[subject.nameKey]) ?? `${subject.noun} ${shortId(subjectId)}`}
    </Link>
  );
}
