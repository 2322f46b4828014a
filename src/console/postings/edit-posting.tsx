import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import { useMay, useViewer } from '../api/viewer.ts';
import {
  PostingStateDocument,
  type PostingWithEditFragment,
  StoredPostingDocument,
  UpdateJobDocument,
} from '../generated/graphql.ts';
import { type Fields, LinkButton } from '../ui/actions.tsx';
import { useDraft } from '../ui/draft.ts';
import { FieldError } from '../ui/field-errors.tsx';
import { shortened } from '../ui/format.ts';
import { Page } from '../ui/layout.tsx';
import { Loaded, Missing, Notice } from '../ui/states.tsx';
import { CannotWrite } from './cannot-write.tsx';
import { newClosingDayIn } from './closing-date.tsx';
import { PostingForm } from './posting-form.tsx';
import { changesIn } from './posting-input.ts';
import { PUBLICATION } from './review-parts.tsx';

const TO_RENEW = 'Choose a later closing date, or none, to renew it with your changes.';
const WHEN_REMOVED = 'This tab keeps your changes. If the posting can be relisted, do that and open Edit again.';

export function EditPosting({ id }: { id: string }): ReactNode {
  const mayEdit = useMay()(UpdateJobDocument);
  const reading = useReading(StoredPostingDocument, { id }, { once: true, pause: !mayEdit });
  if (!mayEdit) {
    return (
      <Page title="Edit posting" parent={{ name: 'Postings', href: '/postings' }}>
        <CannotWrite />
      </Page>
    );
  }
  return <Loaded from={reading}>{({ job }) => (job ? <Editing stored={job} /> : <Missing what="posting" />)}</Loaded>;
}

function Editing({ stored }: { stored: PostingWithEditFragment }): ReactNode {
  const { id, title, submission } = stored;
  const connection = useConnection();
  const [, navigate] = useLocation();
  const draft = useDraft(`posting:${id}`);
  const isModerator = useViewer().scopes.includes('MODERATE');
  // An employer goes on with their waiting edit, and a moderator edits what is published.
  const content = submission && !isModerator ? submission.job : stored;
  const ad = { ...content, submission: stored.publicationState === submission?.state ? submission : null };
  const { job: shown = stored } = useReading(PostingStateDocument, { id }, { keepsThroughErrors: true }).data ?? {};
  const isRenewal = shown?.publicationState === 'EXPIRED';
  const href = `/postings/${id}`;
  const leave = (): void => navigate(href, { replace: true });

  const save = async (fields: Fields): Promise<string> => {
    const input = changesIn(fields, ad);
    // Expiry raises no event, so the form may not have heard of it.
    const { job } = await connection.read(PostingStateDocument, { id });
    if (!job) throw new Error(`The posting has been removed. ${WHEN_REMOVED}`);
    if (job.publicationState === 'EXPIRED' && input.expiresAt === undefined) {
      if (!isRenewal) {
        connection.refresh();
        throw new FieldError('expiresAt', `The ad expired while you were editing it. ${TO_RENEW}`);
      }
      input.expiresAt = newClosingDayIn(fields) ?? null;
    }
    const { updateJob } = await connection.mutate(UpdateJobDocument, { id, input });
    leave();
    return updateJob.publicationState === 'PUBLISHED' && !isRenewal
      ? 'Saved.'
      : PUBLICATION[updateJob.publicationState].outcome;
  };

  return (
    <Page title="Edit posting" parent={{ name: shortened(title), href }}>
      {(isRenewal || !shown) && (
        <Box maw={820}>
          {shown ? (
            <Notice tone="warn" title="This ad has expired">
              {TO_RENEW}
            </Notice>
          ) : (
            <Notice
              tone="warn"
              title="This posting has been removed"
              action={<LinkButton label="See why" href={href} />}
            >
              {WHEN_REMOVED}
            </Notice>
          )}
        </Box>
      )}
      <PostingForm ad={ad} draft={draft} isRenewal={isRenewal} run={save} onCancel={leave} />
    </Page>
  );
}
