import { Check, Flag, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import { MarkReportHandledDocument, ReopenReportDocument, ReportsDocument } from '../generated/graphql.ts';
import { ActionButton } from '../ui/actions.tsx';
import { ChoiceFilter } from '../ui/filters.tsx';
import { inWords } from '../ui/format.ts';
import { Aside, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';

export function Reports(): ReactNode {
  const connection = useConnection();
  const isHandled = useParam('show')[0] === 'handled';
  const reading = useReading(ReportsDocument, { isHandled, after: usePaging().after });
  return (
    <Page
      title="Reports"
      about="What visitors have flagged. No report removes a posting by itself."
      actions={<ChoiceFilter param="show" label="Show" all="To handle" choices={{ handled: 'Handled' }} />}
    >
      <Panel>
        <Loaded from={reading}>
          {({ reports }) => (
            <PagedTable
              page={reports}
              keyOf={byId}
              empty={<Empty icon={Flag} title={isHandled ? 'No handled reports' : 'No reports to handle'} />}
              columns={[
                {
                  heading: 'Posting',
                  cell: ({ jobId, jobTitle, message }) => (
                    <>
                      <Link href={`/postings/${jobId}`} className="link">
                        {jobTitle}
                      </Link>
                      {message && <Aside>“{message}”</Aside>}
                    </>
                  ),
                },
                {
                  heading: 'Complaint',
                  kind: 'short',
                  cell: ({ reason }) => <Status tone={reason === 'SCAM' ? 'bad' : 'plain'}>{inWords(reason)}</Status>,
                },
                { heading: 'Reported', kind: 'short', cell: ({ createdAt }) => <Time at={createdAt} /> },
                isHandled && { heading: 'Handled', kind: 'short', cell: ({ handledAt }) => <Time at={handledAt} /> },
                {
                  heading: 'Actions',
                  kind: 'actions',
                  cell: ({ id }) =>
                    isHandled ? (
                      <ActionButton
                        label="Reopen"
                        needs={ReopenReportDocument}
                        icon={Undo2}
                        rank="small"
                        run={() => connection.mutate(ReopenReportDocument, { id })}
                      />
                    ) : (
                      <ActionButton
                        label="Mark handled"
                        needs={MarkReportHandledDocument}
                        icon={Check}
                        rank="small"
                        run={() => connection.mutate(MarkReportHandledDocument, { id })}
                      />
                    ),
                },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
