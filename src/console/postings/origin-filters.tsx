import type { ReactNode } from 'react';
import { useReading } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import { FeedChoicesDocument, ImportChoicesDocument } from '../generated/graphql.ts';
import { ChoiceFilter } from '../ui/filters.tsx';
import { shortened, withoutScheme } from '../ui/format.ts';
import { useParam } from '../ui/url-state.ts';

const STARTED = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function FeedFilter(): ReactNode {
  const [accountId] = useParam('account');
  const { data } = useReading(
    FeedChoicesDocument,
    { accountId },
    { pause: !useMay()(FeedChoicesDocument), once: true },
  );
  const choices = data?.feeds.nodes.map(({ id, url }) => [id, shortened(withoutScheme(url))]);
  return <RecentChoices param="feed" label="Feed" choices={choices} />;
}

export function ImportFilter(): ReactNode {
  const [accountId] = useParam('account');
  const { data } = useReading(ImportChoicesDocument, { accountId }, { once: true });
  const choices = data?.imports.nodes.map(({ id, fileName, startedAt }) => [
    id,
    `${shortened(fileName ?? 'Upload')}, ${STARTED.format(new Date(startedAt))}`,
  ]);
  return <RecentChoices param="import" label="Import" choices={choices} />;
}

/** Offers the newest, and whichever older one a link has chosen. */
function RecentChoices({
  param,
  label,
  choices = [],
}: {
  param: string;
  label: string;
  choices?: string[][];
}): ReactNode {
  const [chosen] = useParam(param);
  if (!chosen && choices.length === 0) return null;
  const labels = { ...(chosen && { [chosen]: `This ${param}` }), ...Object.fromEntries(choices) };
  return <ChoiceFilter param={param} label={label} all={`Any ${param}`} choices={labels} />;
}
