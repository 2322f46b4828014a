import { Check, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection, useReading } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import {
  PostingReportsDocument,
  type ReportFragment,
  type ReportReason,
  SetReportsHandledDocument,
} from '../generated/graphql.ts';
import { ActionButton } from '../ui/actions.tsx';
import { counted, inWords } from '../ui/format.ts';
import { Aside, Panel } from '../ui/layout.tsx';
import { Status } from '../ui/states.tsx';
import { byId, Table } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';

export function Complaint({ reason }: { reason: ReportReason }): ReactNode {
  return <Status tone={reason === 'SCAM' ? 'bad' : 'plain'}>{inWords(reason)}</Status>;
}

/** Marks reports handled or reopens them, and says so. */
export function useHandling(): (ids: string[], isHandled: boolean) => Promise<string> {
  const connection = useConnection();
  return async (ids, isHandled) => {
    const { count } = await connection.mutate(SetReportsHandledDocument, { ids, isHandled });
    return `${counted(count, 'report')} ${isHandled ? 'handled' : 'reopened'}.`;
  };
}

export function HandleReport({ report: { id, handledAt } }: { report: ReportFragment }): ReactNode {
  const setHandled = useHandling();
  return (
    <ActionButton
      label={handledAt ? 'Reopen' : 'Mark handled'}
      needs={SetReportsHandledDocument}
      icon={handledAt ? Undo2 : Check}
      rank="small"
      run={() => setHandled([id], !handledAt)}
    />
  );
}

/** A posting's newest reports, the open ones first. None for a token that may not read them. */
export function useReportsOf(jobId: string): { open: ReportFragment[]; handled: ReportFragment[] } {
  const { data } = useReading(PostingReportsDocument, { jobId }, { pause: !useMay()(PostingReportsDocument) });
  return { open: data?.open.nodes ?? [], handled: data?.handled.nodes ?? [] };
}

export function PostingReports({ open, handled }: ReturnType<typeof useReportsOf>): ReactNode {
  const setHandled = useHandling();
  if (open.length + handled.length === 0) return null;
  return (
    <Panel
      title="Reports"
      actions={
        open.length > 1 && (
          <ActionButton
            label={`Mark ${open.length} handled`}
            needs={SetReportsHandledDocument}
            icon={Check}
            rank="small"
            run={() => setHandled(open.map(byId), true)}
          />
        )
      }
    >
      <Table
        rows={[...open, ...handled]}
        keyOf={byId}
        columns={[
          {
            heading: 'Complaint',
            cell: ({ reason, message }) => (
              <>
                <Complaint reason={reason} />
                {message && <div className="complaint">“{message}”</div>}
              </>
            ),
          },
          {
            heading: 'Reported',
            kind: 'short',
            cell: ({ createdAt, handledAt }) => (
              <>
                <Time at={createdAt} />
                {handledAt && (
                  <Aside>
                    Handled <Time at={handledAt} />
                  </Aside>
                )}
              </>
            ),
          },
          { heading: 'Actions', kind: 'actions', cell: (report) => <HandleReport report={report} /> },
        ]}
      />
    </Panel>
  );
}
