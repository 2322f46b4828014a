import { Text } from '@mantine/core';
import { Check, ClipboardCheck, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountFilter, AccountLink } from '../accounts/account-parts.tsx';
import { DefaultRules } from '../accounts/rules.tsx';
import { useConnection, useReading } from '../api/hooks.ts';
import { useMay, useViewer } from '../api/viewer.ts';
import {
  ApproveJobsDocument,
  RejectJobsDocument,
  type SubmissionFactsFragment,
  type SubmissionState,
  SubmissionsDocument,
  type WaitingFilter,
} from '../generated/graphql.ts';
import { DialogButton, type Fields } from '../ui/actions.tsx';
import { ChoiceFilter } from '../ui/filters.tsx';
import { counted } from '../ui/format.ts';
import { Aside, Filters, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';
import { UnlessLockedOut } from './cannot-write.tsx';
import { FIELDS } from './edited-fields.tsx';
import { PostingName } from './posting-name.tsx';
import { Decisions, PublicationStatus, ReasonField } from './review-parts.tsx';
import { type Selection, SelectionBar, Ticked, useSelection } from './selection.tsx';

const OTHER_STATES = { SCHEDULED: 'Scheduled', REJECTED: 'Rejected', DRAFT: 'Drafts' };

const NONE: Record<SubmissionState, string> = {
  WAITING: 'Nothing waits for approval',
  SCHEDULED: 'No ad is scheduled',
  REJECTED: 'No ad is rejected',
  DRAFT: 'There are no drafts',
};

/** For staff the queue of waiting ads, and for an employer all of theirs that are not published. */
export function ReviewQueue(): ReactNode {
  return (
    <UnlessLockedOut title="Unpublished">
      <Submissions />
    </UnlessLockedOut>
  );
}

function Submissions(): ReactNode {
  const { isStaff } = useViewer();
  const [accountId] = useParam('account');
  const [state = isStaff ? 'WAITING' : undefined] = useParam<SubmissionState>('state');
  const reading = useReading(SubmissionsDocument, { state, accountId, after: usePaging().after });
  const ticks = useSelection<WaitingFilter>({ accountId }, state);
  const selection = useMay()(ApproveJobsDocument) && state === 'WAITING' ? ticks : undefined;
  const empty = (
    <Empty icon={ClipboardCheck} title={state ? NONE[state] : 'Nothing is unpublished'}>
      {isStaff && state === 'WAITING' && 'Ads come here from the accounts whose rules ask for approval.'}
    </Empty>
  );
  return (
    <Page
      title={isStaff ? 'Review' : 'Unpublished'}
      about="Ads and edits that visitors do not see yet, the oldest first."
      actions={<DefaultRules />}
    >
      <Panel>
        <Filters>
          <ChoiceFilter
            param="state"
            label="State"
            all={isStaff ? 'Waiting for approval' : 'Any state'}
            choices={isStaff ? OTHER_STATES : { WAITING: 'Waiting for approval', ...OTHER_STATES }}
          />
          <AccountFilter />
        </Filters>
        <Loaded from={reading}>
          {({ submissions }) => (
            <>
              {selection && <DecideMany selection={selection} accountId={accountId} shown={submissions.nodes} />}
              <PagedTable
                page={submissions}
                keyOf={byId}
                empty={empty}
                columns={[
                  {
                    heading: 'Posting',
                    cell: ({ id, job, changedFields }) => (
                      <Ticked selection={selection} id={id} name={job.title}>
                        <PostingName
                          job={job}
                          remark={
                            !!changedFields && `Edit of: ${changedFields.map((field) => FIELDS[field]).join(', ')}`
                          }
                        />
                      </Ticked>
                    ),
                  },
                  isStaff && { heading: 'Account', cell: ({ job }) => <AccountLink account={job.account} /> },
                  { heading: 'State', cell: (submission) => <State submission={submission} /> },
                  { heading: 'Since', kind: 'short', cell: ({ updatedAt }) => <Time at={updatedAt} /> },
                  {
                    heading: 'Actions',
                    kind: 'actions',
                    cell: (submission) => (
                      <Decisions id={submission.id} title={submission.job.title} submission={submission} rank="small" />
                    ),
                  },
                ]}
              />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

function State({
  submission: { state, publishAt, rejectionReason },
}: {
  submission: SubmissionFactsFragment;
}): ReactNode {
  return (
    <>
      <PublicationStatus state={state} />
      {rejectionReason && (
        <Text size="xs" c="dimmed" maw={320} lineClamp={2}>
          {rejectionReason}
        </Text>
      )}
      {publishAt && (
        <Aside>
          Starts <Time at={publishAt} />
        </Aside>
      )}
    </>
  );
}

interface DecideManyProps {
  selection: Selection<WaitingFilter>;
  accountId: string | undefined;
  shown: readonly { id: string; version: number }[];
}

function DecideMany({ selection, accountId, shown }: DecideManyProps): ReactNode {
  const connection = useConnection();
  // Whoever takes all that match has not read them. The queue is in the order of versions, so this covers earlier pages.
  const seenVersion = selection.isWhole ? undefined : Math.max(0, ...shown.map(({ version }) => version));
  const target = { ...selection.target, seenVersion };
  const postings = counted(selection.count, 'posting');
  const approve = async (): Promise<unknown> =>
    selection.finish((await connection.mutate(ApproveJobsDocument, target)).result, 'approved');
  const reject = async ({ text }: Fields): Promise<unknown> => {
    const { result } = await connection.mutate(RejectJobsDocument, { ...target, reason: text('reason') });
    return selection.finish(result, 'rejected');
  };
  return (
    <SelectionBar
      selection={selection}
      ids={shown.map(byId)}
      countWhole={() => connection.mutate(ApproveJobsDocument, { filter: { accountId }, dryRun: true })}
    >
      <DialogButton
        label="Reject selected"
        submit="Reject"
        icon={X}
        rank="small"
        title={`Reject ${postings}?`}
        run={reject}
      >
        <ReasonField />
      </DialogButton>
      <DialogButton
        label="Approve selected"
        submit="Approve"
        icon={Check}
        rank="small"
        title={`Approve ${postings}?`}
        run={approve}
      >
        <Text>They are published at once, or at their start dates.</Text>
      </DialogButton>
    </SelectionBar>
  );
}
