import { Text } from '@mantine/core';
import { History, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { AccountLink } from '../accounts/account-parts.tsx';
import { useConnection, useReading } from '../api/hooks.ts';
import { useViewer } from '../api/viewer.ts';
import {
  ImportHistoryDocument,
  type ImportState,
  type PastImportFragment,
  UndoImportDocument,
} from '../generated/graphql.ts';
import { DialogButton } from '../ui/actions.tsx';
import { counted, formatCount } from '../ui/format.ts';
import { Aside, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';

/** The end of an import raises no event. */
const REFRESH_MS = 2000;

const STATES: Record<ImportState, ReactNode> = {
  UNFINISHED: <Status tone="busy">Unfinished</Status>,
  DONE: <Status tone="good">Done</Status>,
  FAILED: <Status tone="bad">Stopped early</Status>,
  UNDOING: <Status tone="busy">Undoing</Status>,
  UNDONE: <Status>Undone</Status>,
};

export function ImportHistory(): ReactNode {
  const { account } = useViewer();
  const [accountId] = useParam('account');
  const reading = useReading(ImportHistoryDocument, { accountId, after: usePaging().after }, { everyMs: REFRESH_MS });
  return (
    <Panel title="History" about="An import can be undone for 30 days.">
      <Loaded from={reading}>
        {({ imports }) => (
          <PagedTable
            page={imports}
            keyOf={byId}
            empty={<Empty icon={History} title="No file has been imported in the last 30 days" />}
            columns={[
              { heading: 'File', cell: (past) => <ImportedFile past={past} /> },
              !account && { heading: 'Account', cell: (past) => <AccountLink account={past.account} /> },
              { heading: 'State', kind: 'short', cell: ({ state }) => STATES[state] },
              { heading: 'When', kind: 'short', cell: ({ startedAt }) => <Time at={startedAt} /> },
              { heading: 'Actions', kind: 'actions', cell: (past) => past.undoableUntil && <Undo past={past} /> },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function ImportedFile({ past }: { past: PastImportFragment }): ReactNode {
  const { id, fileName, created, updated, unchanged, rejectedCount, error, undoableUntil } = past;
  const name = fileName ?? 'Unnamed upload';
  const counts = Object.entries({ new: created, changed: updated, unchanged, 'with errors': rejectedCount });
  return (
    <>
      {undoableUntil ? (
        <Link href={`/postings?import=${id}`} className="link">
          {name}
        </Link>
      ) : (
        name
      )}
      <Aside>{counts.flatMap(([what, count]) => (count ? `${formatCount(count)} ${what}` : [])).join(' · ')}</Aside>
      {error && <Aside>{error}</Aside>}
    </>
  );
}

function Undo({ past: { id, fileName, created, updated } }: { past: PastImportFragment }): ReactNode {
  const connection = useConnection();
  const run = async (): Promise<string> => {
    const { state } = (await connection.mutate(UndoImportDocument, { id })).undoImport;
    return state === 'UNDONE' ? 'The import is undone.' : 'The import is being undone.';
  };
  return (
    <DialogButton
      label="Undo"
      needs={UndoImportDocument}
      icon={Undo2}
      rank="small"
      isDangerous
      title={`Undo ${fileName ?? 'this import'}?`}
      run={run}
    >
      {created > 0 && (
        <Text>This removes the {counted(created, 'posting')} that it created. They can be relisted for 30 days.</Text>
      )}
      {updated > 0 && <Text>This restores the {counted(updated, 'posting')} that it changed. Edits by hand stay.</Text>}
    </DialogButton>
  );
}
