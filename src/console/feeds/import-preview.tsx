import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Pay, salaryOf } from '../postings/labels.ts';
import { whereOf } from '../postings/posting-name.tsx';
import { withoutScheme } from '../ui/format.ts';
import { Aside, Panel } from '../ui/layout.tsx';
import { Status } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

export interface PreviewRow extends Pay {
  row: number;
  title: string;
  company: string | null;
  location: string | null;
  sourceUrl: string | null;
  postedAt: string | null;
  expiresAt: string | null;
  outcome: keyof typeof OUTCOMES;
}

const OUTCOMES = {
  created: <Status tone="good">New</Status>,
  updated: <Status tone="busy">Changed</Status>,
  unchanged: <Status>Unchanged</Status>,
  heldBack: <Status tone="warn">Removed before</Status>,
  expired: <Status tone="warn">Closed already</Status>,
};

/** With the month in words, so that a wrong order of day and month can be seen. */
function dayInWords(at: string | null, timeZone: string): string | null {
  return at && new Date(at).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone });
}

/** `timeZone` is the one in which the server read the dates. */
export function PreviewRows({ rows, timeZone }: { rows: readonly PreviewRow[]; timeZone: string }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Panel title="The first rows" about={`Days are in ${timeZone}.`}>
      <Table
        rows={rows}
        keyOf={({ row }) => row}
        columns={[
          {
            heading: 'Posting',
            cell: ({ title, company, location, sourceUrl }) => (
              <>
                <Text fw={540}>{title}</Text>
                <Aside>{whereOf({ company, location })}</Aside>
                {sourceUrl && <Aside>{withoutScheme(sourceUrl)}</Aside>}
              </>
            ),
          },
          { heading: 'Pay', cell: (row) => salaryOf(row) },
          { heading: 'Posted', kind: 'short', cell: ({ postedAt }) => dayInWords(postedAt, timeZone) },
          { heading: 'Closes', kind: 'short', cell: ({ expiresAt }) => dayInWords(expiresAt, timeZone) },
          { heading: 'Result', kind: 'short', cell: ({ outcome }) => OUTCOMES[outcome] },
        ]}
      />
    </Panel>
  );
}
