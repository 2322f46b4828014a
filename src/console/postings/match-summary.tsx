import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PostingsQuery } from '../generated/graphql.ts';
import { ChoiceFilter } from '../ui/filters.tsx';
import { counted, shortened } from '../ui/format.ts';
import { useParam } from '../ui/url-state.ts';

type Matches = PostingsQuery['jobs'];

const COUNTRY_NAMES = new Intl.DisplayNames(undefined, { type: 'region' });

export function MatchSummary({ totalCount, correctedText, owner }: Matches & { owner?: string }): ReactNode {
  if (totalCount === 0) return null;
  return (
    <Text size="sm" c="dimmed" px="lg" py="xs">
      {counted(totalCount, 'open posting')}
      {owner && ` of the account ${owner}`}
      {correctedText && ` for “${correctedText}”`}
    </Text>
  );
}

export function FacetFilters({ matches }: { matches: Matches | undefined }): ReactNode {
  return (
    <>
      <FacetFilter
        param="country"
        label="Country"
        counts={matches?.countries}
        nameOf={(code) => COUNTRY_NAMES.of(code) ?? code}
      />
      <FacetFilter param="company" label="Company" counts={matches?.companies} nameOf={shortened} />
    </>
  );
}

interface FacetFilterProps {
  param: string;
  label: string;
  counts: Matches['countries'] | undefined;
  nameOf(value: string): string;
}

/** Offers the commonest values among the matches, and whichever one is chosen. */
function FacetFilter({ param, label, counts = [], nameOf }: FacetFilterProps): ReactNode {
  const [chosen] = useParam(param);
  if (!chosen && counts.length === 0) return null;
  const choices = counts.map(({ value, count }) => [value, `${nameOf(value)} (${count.toLocaleString()})`]);
  const labels = { ...(chosen && { [chosen]: shortened(chosen) }), ...Object.fromEntries(choices) };
  return <ChoiceFilter param={param} label={label} all={`Any ${param}`} choices={labels} />;
}
