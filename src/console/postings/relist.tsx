import { Checkbox, Text, TextInput } from '@mantine/core';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Refusal } from '../api/connection.ts';
import { useConnection } from '../api/hooks.ts';
import { useViewer } from '../api/viewer.ts';
import { type ProofState, RelistJobDocument, type RemovalFragment } from '../generated/graphql.ts';
import { DialogButton, type Fields, type Look } from '../ui/actions.tsx';
import { FieldError } from '../ui/field-errors.tsx';
import { withScheme } from './addresses.ts';
import { NewClosingDate, newClosingDayIn } from './closing-date.tsx';
import { PUBLICATION } from './review-parts.tsx';

const FINDINGS: Record<ProofState, string> = {
  SHOWN: 'Its source shows the job, and it is on the board.',
  UNPROVEN: 'It is on the board, though its source does not show the job.',
  WAITING: 'Its source could not be checked, so it waits for a check, which may remove it again.',
};

export function Relist({ removal, rank }: { removal: RemovalFragment } & Pick<Look, 'rank'>): ReactNode {
  const connection = useConnection();
  const setsSources = useViewer().scopes.includes('SOURCES');
  const { jobId, title, reason, sourceUrl, canRelist } = removal;
  if (!canRelist) return null;
  const hasExpired = reason === 'EXPIRED';
  const verb = hasExpired ? 'Renew' : 'Relist';
  const mayBeAggregated = !hasExpired && (!!sourceUrl || reason === 'NO_SOURCE_URL');
  const withAdvice = (error: unknown): never => {
    if (!(error instanceof Refusal && 'reason' in error.details)) throw error;
    const advice = setsSources
      ? 'If the job is open, give its new address, or relist it as a direct posting.'
      : 'Only staff who manage sources can overrule that. If the job is open, post it as a new ad.';
    throw new Error(`${error.message} ${advice}`);
  };
  const run = async (fields: Fields): Promise<string> => {
    const asDirect = fields.has('asDirect');
    const expiresAt = newClosingDayIn(fields) ?? (hasExpired ? null : undefined);
    if (asDirect && !expiresAt) throw new FieldError('expiresAt', 'Choose one, since nothing else would end it.');
    const input = { id: jobId, expiresAt, asDirect, sourceUrl: withScheme(fields.text('sourceUrl')) || undefined };
    const { publicationState, proof } = (await connection.mutate(RelistJobDocument, input).catch(withAdvice)).relistJob;
    if (publicationState !== 'PUBLISHED') return `Sent in ${title}. ${PUBLICATION[publicationState].outcome}`;
    return `${verb}ed ${title}. ${proof ? FINDINGS[proof.state] : PUBLICATION.PUBLISHED.outcome}`;
  };
  return (
    <DialogButton label={verb} needs={RelistJobDocument} icon={Undo2} rank={rank} title={`${verb} ${title}?`} run={run}>
      <Text>
        It comes back under the same id, so links to it work again.
        {reason === 'INVALID' && ' The validator that rejected it judges it again when it is next read.'}
      </Text>
      <NewClosingDate
        description={
          hasExpired
            ? 'Leave it empty for as long as the account’s rules allow.'
            : 'Leave it empty to keep the one that it had.'
        }
      />
      {setsSources && mayBeAggregated && (
        <>
          <TextInput
            name="sourceUrl"
            label="Source URL"
            description="An aggregated posting stays down if this page says that the job is closed. Change it if the job has moved."
            defaultValue={sourceUrl ?? ''}
          />
          <Checkbox
            name="asDirect"
            label="Relist it as a direct posting"
            description="It is then open until its closing date, and its source is no longer asked."
          />
        </>
      )}
    </DialogButton>
  );
}
