import { Text } from '@mantine/core';
import { Check, Flag, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import {
  DeleteJobsDocument,
  type ReportFragment,
  ReportsDocument,
  SetReportsHandledDocument,
} from '../generated/graphql.ts';
import { ActionButton, DialogButton } from '../ui/actions.tsx';
import { ChoiceFilter } from '../ui/filters.tsx';
import { counted } from '../ui/format.ts';
import { Aside, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';
import { Complaint, HandleReport, useHandling } from './report-parts.tsx';
import { type Selection, SelectionBar, Ticked, useSelection } from './selection.tsx';

export function Reports(): ReactNode {
  const isHandled = useParam('show')[0] === 'handled';
  const reading = useReading(ReportsDocument, { isHandled, after: usePaging().after });
  const ticks = useSelection(isHandled);
  const selection = useMay()(SetReportsHandledDocument) ? ticks : undefined;
  return (
    <Page
      title="Reports"
      about="What visitors have flagged. No report removes a posting by itself."
      actions={<ChoiceFilter param="show" label="Show" all="To handle" choices={{ handled: 'Handled' }} />}
    >
      <Panel>
        <Loaded from={reading}>
          {({ reports }) => (
            <>
              {selection && <HandleMany selection={selection} shown={reports.nodes} areHandled={isHandled} />}
              <PagedTable
                page={reports}
                keyOf={byId}
                empty={<Empty icon={Flag} title={isHandled ? 'No handled reports' : 'No reports to handle'} />}
                columns={[
                  {
                    heading: 'Posting',
                    cell: ({ id, jobId, jobTitle, message }) => (
                      <Ticked selection={selection} id={id} name={`the report on ${jobTitle}`}>
                        <Link href={`/postings/${jobId}`} className="link">
                          {jobTitle}
                        </Link>
                        {message && <Aside>“{message}”</Aside>}
                      </Ticked>
                    ),
                  },
                  { heading: 'Complaint', kind: 'short', cell: ({ reason }) => <Complaint reason={reason} /> },
                  { heading: 'Reported', kind: 'short', cell: ({ createdAt }) => <Time at={createdAt} /> },
                  isHandled && { heading: 'Handled', kind: 'short', cell: ({ handledAt }) => <Time at={handledAt} /> },
                  { heading: 'Actions', kind: 'actions', cell: (report) => <HandleReport report={report} /> },
                ]}
              />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

interface HandleManyProps {
  selection: Selection<unknown>;
  shown: readonly ReportFragment[];
  areHandled: boolean;
}

function HandleMany({ selection, shown, areHandled }: HandleManyProps): ReactNode {
  const connection = useConnection();
  const setHandled = useHandling();
  // Ticks last from page to page, and so must what is known of their postings.
  const [jobIdOf] = useState(new Map<string, string>());
  for (const { id, jobId } of shown) jobIdOf.set(id, jobId);
  const { ids } = selection;
  const jobIds = [...new Set(ids.flatMap((id) => jobIdOf.get(id) ?? []))];
  const handle = async (): Promise<string> => {
    const outcome = await setHandled(ids, !areHandled);
    selection.set(ids, false);
    return outcome;
  };
  const deletePostings = async (): Promise<string> => {
    const { result } = await connection.mutate(DeleteJobsDocument, { ids: jobIds });
    const deleted = `${counted(result.doneCount, 'posting')} deleted.`;
    // A report outlives its posting, so some may be gone already.
    const refusal = result.failures.find(({ code }) => code !== 'NOT_FOUND');
    if (refusal) throw new Error(`${deleted} The rest could not be, so the reports stay open. ${refusal.message}`);
    return `${deleted} ${await handle()}`;
  };
  return (
    <SelectionBar selection={selection} ids={shown.map(byId)}>
      <ActionButton
        label={areHandled ? 'Reopen selected' : 'Mark selected handled'}
        icon={areHandled ? Undo2 : Check}
        rank="small"
        run={handle}
      />
      {!areHandled && (
        <DialogButton
          label="Delete their postings"
          submit="Delete"
          needs={DeleteJobsDocument}
          icon={Trash2}
          rank="small"
          isDangerous
          title={`Delete ${counted(jobIds.length, 'posting')}?`}
          run={deletePostings}
        >
          <Text>No copies are kept, so they cannot be relisted. The selected reports are marked handled.</Text>
        </DialogButton>
      )}
    </SelectionBar>
  );
}
