import { Group, Text, Typography } from '@mantine/core';
import { RefreshCw, Send, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../api/hooks.ts';
import {
  DiscardJobEditDocument,
  type JobField,
  type PostingDetailFragment,
  type PostingWithEditFragment,
  UpdateJobDocument,
  type UpdateJobInput,
} from '../generated/graphql.ts';
import { ActionButton, DialogButton } from '../ui/actions.tsx';
import { Panel } from '../ui/layout.tsx';
import { Notice } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { ExactTime } from '../ui/time.tsx';
import { BoardTime, NewClosingDate, newClosingDayIn } from './closing-date.tsx';
import { FIELDS } from './edited-fields.tsx';
import { EMPLOYMENTS, salaryOf, WORKPLACES } from './labels.ts';
import { placeNames } from './places.ts';
import { Decisions, PUBLICATION } from './review-parts.tsx';

export function Description({ html }: { html: string }): ReactNode {
  // A table may have to be scrolled, by keyboard too.
  const tabIndex = html.includes('<table') ? 0 : undefined;
  // The server has sanitised it, and the page's policy lets no inline script run.
  return <div className="description" tabIndex={tabIndex} dangerouslySetInnerHTML={{ __html: html }} />;
}

const VALUES: Record<JobField, (job: PostingDetailFragment) => ReactNode> = {
  TITLE: ({ title }) => title,
  COMPANY: ({ company, companyUrl, companyLogoUrl }) =>
    [company, companyUrl, companyLogoUrl].filter(Boolean).join(' · '),
  LOCATION: ({ location, places }) => [location, ...placeNames(places)].filter(Boolean).join(' · '),
  WORKPLACE_TYPE: ({ workplaceType }) => workplaceType && WORKPLACES[workplaceType],
  EMPLOYMENT_TYPE: ({ employmentType }) => employmentType && EMPLOYMENTS[employmentType],
  SALARY: salaryOf,
  DESCRIPTION: ({ description }) =>
    description && (
      <Typography fz="sm">
        <Description html={description} />
      </Typography>
    ),
  APPLY_URL: ({ applyUrl }) => applyUrl,
  SOURCE: ({ originType, sourceUrl }) => [originType, sourceUrl].filter(Boolean).join(' · '),
  POSTED_AT: ({ postedAt }) => <ExactTime at={postedAt} />,
  EXPIRES_AT: ({ expiresAt }) => expiresAt && <BoardTime at={expiresAt} />,
  TAGS: ({ tags }) => tags.join(', '),
  METADATA: ({ metadata }) => !!metadata && JSON.stringify(metadata),
};

interface PublicationProps {
  job: PostingWithEditFragment;
  onDecided?(): void;
}

/** Says why visitors do not get this ad or its edit, and offers the next step. */
export function Publication({ job, onDecided }: PublicationProps): ReactNode {
  const connection = useConnection();
  const { id, title, submission, publicationState, expiresAt } = job;
  const update = async (input: UpdateJobInput): Promise<string> =>
    PUBLICATION[(await connection.mutate(UpdateJobDocument, { id, input })).updateJob.publicationState].outcome;
  if (publicationState === 'EXPIRED') {
    const renew = (
      <DialogButton
        label="Renew"
        needs={UpdateJobDocument}
        icon={RefreshCw}
        rank="main"
        title={`Renew ${title}?`}
        run={(fields) => update({ expiresAt: newClosingDayIn(fields) ?? null })}
      >
        <Text>It comes back under the same id, so links to it work again.</Text>
        <NewClosingDate description="Leave it empty for as long as the account’s rules allow." />
      </DialogButton>
    );
    return (
      <Notice tone="warn" title="This ad has expired" action={renew}>
        It closed on {expiresAt && <BoardTime at={expiresAt} />}, and can be renewed for 30 days from then.
      </Notice>
    );
  }
  if (!submission) return null;
  const { state, publishAt, rejectionReason, changedFields } = submission;
  const isEdit = publicationState === 'PUBLISHED';
  const subject = isEdit ? 'An edit' : 'This ad';
  const headings = {
    DRAFT: 'This is a draft',
    WAITING: `${subject} waits for approval`,
    REJECTED: `${subject} was rejected`,
    SCHEDULED: 'This ad is scheduled',
  };
  const actions = (
    <Group gap="xs">
      {state === 'DRAFT' && (
        <ActionButton
          label="Send in"
          needs={UpdateJobDocument}
          icon={Send}
          rank="main"
          run={() => update({ isDraft: false })}
        />
      )}
      {isEdit && (
        <DialogButton
          label="Discard edit"
          needs={DiscardJobEditDocument}
          icon={Undo2}
          title="Discard this edit?"
          run={() => connection.mutate(DiscardJobEditDocument, { id })}
        >
          <Text>The ad stays as it is published.</Text>
        </DialogButton>
      )}
      <Decisions id={id} title={title} submission={submission} onDecided={onDecided} />
    </Group>
  );
  const cell = (posting: PostingDetailFragment) => (field: JobField) => (
    <div className="compared">{VALUES[field](posting) || '–'}</div>
  );
  return (
    <>
      <Notice tone={state === 'REJECTED' ? 'warn' : PUBLICATION[state].tone} title={headings[state]} action={actions}>
        {rejectionReason && <div>“{rejectionReason}”</div>}
        {isEdit ? 'Visitors still get the approved text.' : 'Visitors do not see it yet.'}
        {state === 'REJECTED' && ' Its owner can edit it to send it in again.'}
        {publishAt && (
          <>
            {' '}
            It is to start on <BoardTime at={publishAt} />.
          </>
        )}
      </Notice>
      {isEdit && changedFields && (
        <Panel title="What the edit changes">
          <Table
            rows={changedFields}
            keyOf={(field) => field}
            columns={[
              { heading: 'Field', kind: 'short', cell: (field) => FIELDS[field] },
              { heading: 'Published', cell: cell(job) },
              { heading: 'Proposed', cell: cell(submission.job) },
            ]}
          />
        </Panel>
      )}
    </>
  );
}
