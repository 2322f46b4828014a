import { type ReactNode, useMemo } from 'react';
import { useLocation } from 'wouter';
import { Refusal } from '../api/connection.ts';
import { useConnection } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import {
  CreateJobDocument,
  type PublicationState,
  StoredPostingDocument,
  UpdateJobDocument,
} from '../generated/graphql.ts';
import type { Fields } from '../ui/actions.tsx';
import { useDraft } from '../ui/draft.ts';
import { Page } from '../ui/layout.tsx';
import { useWayBack } from '../ui/way-back.ts';
import { CannotWrite } from './cannot-write.tsx';
import { PostingForm } from './posting-form.tsx';
import { changesIn } from './posting-input.ts';
import { PUBLICATION } from './review-parts.tsx';

interface Stored {
  id: string;
  publicationState: PublicationState;
}

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export function NewPosting(): ReactNode {
  const connection = useConnection();
  const may = useMay();
  const [, navigate] = useLocation();
  const goBack = useWayBack('/postings');
  const draft = useDraft('posting:new');
  // The key lasts as long as the draft, so that a press after a reload is a retry too.
  const attempt = useMemo(() => ({ key: draft.restored.idempotencyKey ?? randomKey() }), [draft]);

  /** An earlier press got through though its reply did not, and the form has been changed since. */
  const amend = async (id: string, fields: Fields): Promise<Stored> => {
    const ad = may(UpdateJobDocument) ? (await connection.read(StoredPostingDocument, { id })).job : undefined;
    // A draft that was left for a while may have been written over with another job.
    const isSameJob = attempt.key !== draft.restored.idempotencyKey || ad?.title === fields.text('title');
    if (ad && isSameJob && ad.account?.id === fields.text('accountId'))
      return (await connection.mutate(UpdateJobDocument, { id, input: changesIn(fields, ad) })).updateJob;
    attempt.key = randomKey();
    draft.keep('idempotencyKey', attempt.key);
    const earlier = ad ? `“${ad.title}” for ${ad.account?.name}` : ad === null ? 'an ad that has gone since' : 'an ad';
    throw new Error(`An earlier press has stored ${earlier}. Press again to store this as a new one.`);
  };

  const create = async (fields: Fields): Promise<string> => {
    const { originType, ...content } = changesIn(fields);
    const [accountId, title] = [fields.text('accountId'), fields.text('title')];
    const input = { ...content, originType: originType ?? 'direct', accountId, title };
    const idempotencyKey = attempt.key;
    draft.keep('idempotencyKey', idempotencyKey);
    const { id, publicationState } = await connection.mutate(CreateJobDocument, { input, idempotencyKey }).then(
      ({ createJob }) => createJob,
      (error: unknown) => {
        const { jobId } = (error instanceof Refusal ? error.details : {}) as { jobId?: string };
        if (!jobId) throw error;
        return amend(jobId, fields);
      },
    );
    if (may(StoredPostingDocument)) navigate(`/postings/${id}`, { replace: true });
    else draft.discard();
    const isChecked = input.originType === 'aggregated' && publicationState === 'PUBLISHED';
    return isChecked
      ? 'It is stored, and its source decides whether it is served.'
      : PUBLICATION[publicationState].outcome;
  };

  return (
    <Page title="New posting" parent={{ name: 'Postings', href: '/postings' }}>
      {may(CreateJobDocument) ? <PostingForm draft={draft} run={create} onCancel={goBack} /> : <CannotWrite />}
    </Page>
  );
}
