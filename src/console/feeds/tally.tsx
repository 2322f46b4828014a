import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TallyFragment } from '../generated/graphql.ts';
import { counted, formatCount } from '../ui/format.ts';
import { Figure, Panel } from '../ui/layout.tsx';
import { Notice } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { inFormWords } from './form-words.ts';

/** What became of the rows of a file or feed. */
export function Tally({ tally }: { tally: TallyFragment }): ReactNode {
  const { rejected, rejectedCount, heldBack, expired, skipped, repeated } = tally;
  const leftOut = Object.entries({
    'removed before': heldBack,
    'closed already': expired,
    'filtered out': skipped,
    repeated,
  })
    .flatMap(([why, count]) => (count ? `${formatCount(count)} ${why}` : []))
    .join(' · ');
  return (
    <>
      <SimpleGrid cols={{ base: 2, md: 5 }}>
        <Figure name="New" value={formatCount(tally.created)} />
        <Figure name="Changed" value={formatCount(tally.updated)} />
        <Figure name="Unchanged" value={formatCount(tally.unchanged)} />
        <Figure name="Left out" value={formatCount(heldBack + expired + skipped + repeated)} note={leftOut} />
        <Figure name="With errors" value={formatCount(rejectedCount)} />
      </SimpleGrid>
      {tally.waiting > 0 && (
        <Notice tone="busy" title={`${counted(tally.waiting, 'row')} for a moderator to approve`}>
          Visitors see new and changed rows only once they are approved.
        </Notice>
      )}
      {tally.warnings.map((warning) => (
        <Notice key={warning} tone="warn" title={inFormWords(warning)} />
      ))}
      {rejected.length > 0 && (
        <Panel
          title="Rows with errors"
          about={`They are not imported.${rejectedCount > rejected.length ? ` These are the first ${formatCount(rejected.length)}.` : ''}`}
        >
          <Table
            rows={rejected}
            keyOf={({ row }) => row}
            isSlim
            columns={[
              { heading: 'Row', kind: 'short', cell: ({ row }) => `Row ${row}` },
              { heading: 'What is wrong', cell: ({ reason }) => inFormWords(reason) },
            ]}
          />
        </Panel>
      )}
    </>
  );
}
