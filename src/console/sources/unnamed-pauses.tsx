import type { ReactNode } from 'react';
import { useConnection } from '../api/hooks.ts';
import { EndUnnamedPauseDocument, type SitesQuery } from '../generated/graphql.ts';
import { ActionButton } from '../ui/actions.tsx';
import { shortId } from '../ui/format.ts';
import { Panel } from '../ui/layout.tsx';
import { byId, Table } from '../ui/table.tsx';
import { ExactTime } from '../ui/time.tsx';

export function UnnamedPauses({ pauses }: { pauses: SitesQuery['unnamedPauses'] }): ReactNode {
  const connection = useConnection();
  if (pauses.length === 0) return null;
  return (
    <Panel
      title="Paused sites without a name"
      about="They have no postings, and their names are not kept, as after a purge. A pause would hold new postings too."
    >
      <Table
        rows={pauses}
        keyOf={byId}
        columns={[
          { heading: 'Site', cell: ({ id }) => <span className="mono">{shortId(id)}</span> },
          { heading: 'Paused', kind: 'short', cell: ({ pausedAt }) => <ExactTime at={pausedAt} /> },
          {
            heading: 'Actions',
            kind: 'actions',
            cell: ({ id }) => (
              <ActionButton
                label="Resume removals"
                needs={EndUnnamedPauseDocument}
                rank="small"
                run={() => connection.mutate(EndUnnamedPauseDocument, { id }).then(() => 'The pause is over.')}
              />
            ),
          },
        ]}
      />
    </Panel>
  );
}
