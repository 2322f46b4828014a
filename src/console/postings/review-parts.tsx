import { Textarea } from '@mantine/core';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../api/hooks.ts';
import {
  ApproveJobDocument,
  type PublicationState,
  RejectJobDocument,
  type SubmissionFactsFragment,
} from '../generated/graphql.ts';
import { ActionButton, DialogButton, type Fields, type Look } from '../ui/actions.tsx';
import { Status, type Tone } from '../ui/states.tsx';

/** `outcome` is what a write that ends in this state is announced with. */
export const PUBLICATION: Record<PublicationState, { label: string; tone: Tone; outcome: string }> = {
  DRAFT: { label: 'Draft', tone: 'plain', outcome: 'It is saved as a draft.' },
  WAITING: { label: 'Waiting for approval', tone: 'busy', outcome: 'It waits for approval.' },
  REJECTED: { label: 'Rejected', tone: 'bad', outcome: 'It is saved, and still rejected.' },
  SCHEDULED: { label: 'Scheduled', tone: 'good', outcome: 'It is scheduled.' },
  PUBLISHED: { label: 'Published', tone: 'good', outcome: 'It is on the board.' },
  EXPIRED: { label: 'Expired', tone: 'warn', outcome: 'Its closing date has passed, so it is not on the board.' },
};

export function PublicationStatus({ state }: { state: PublicationState }): ReactNode {
  return <Status tone={PUBLICATION[state].tone}>{PUBLICATION[state].label}</Status>;
}

export function ReasonField(): ReactNode {
  return (
    <Textarea
      name="reason"
      label="Reason"
      description="The employer reads it."
      rows={3}
      maxLength={1000}
      required
      data-autofocus
    />
  );
}

interface DecisionsProps extends Pick<Look, 'rank'> {
  id: string;
  title: string;
  submission: SubmissionFactsFragment;
  onDecided?(): void;
}

/** A moderator's two buttons. Each holds for the version that is shown. */
export function Decisions({ id, title, submission: { state, version }, rank, onDecided }: DecisionsProps): ReactNode {
  const connection = useConnection();
  const seen = { id, seenVersion: version };
  const approve = async (): Promise<string> => {
    const { publicationState } = (await connection.mutate(ApproveJobDocument, seen)).approveJob;
    onDecided?.();
    return `Approved ${title}. ${PUBLICATION[publicationState].outcome}`;
  };
  const reject = async ({ text }: Fields): Promise<string> => {
    await connection.mutate(RejectJobDocument, { ...seen, reason: text('reason') });
    onDecided?.();
    return `Rejected ${title}.`;
  };
  return (
    <>
      {(state === 'WAITING' || state === 'SCHEDULED') && (
        <DialogButton
          label="Reject"
          needs={RejectJobDocument}
          icon={X}
          rank={rank}
          title={`Reject ${title}?`}
          run={reject}
        >
          <ReasonField />
        </DialogButton>
      )}
      {(state === 'WAITING' || state === 'REJECTED') && (
        <ActionButton label="Approve" needs={ApproveJobDocument} icon={Check} rank={rank ?? 'main'} run={approve} />
      )}
    </>
  );
}
