import type { ReactNode } from 'react';
import { useViewer } from '../api/viewer.ts';
import type { PostingSummaryFragment, ProofState } from '../generated/graphql.ts';
import { Aside } from '../ui/layout.tsx';
import { Status } from '../ui/states.tsx';
import { Time } from '../ui/time.tsx';
import { dayInWords, dayOf } from './closing-day.ts';

export const PROOF_STATES: Record<ProofState, string> = {
  SHOWN: 'Proven open',
  UNPROVEN: 'Unproven',
  WAITING: 'Waiting for a check',
};

/** Why a posting counts as open. */
export function Proof({ job: { proof, lastProvenOpenAt, expiresAt } }: { job: PostingSummaryFragment }): ReactNode {
  const { timeZone } = useViewer();
  if (!proof)
    return <Status>{expiresAt ? `Closes ${dayInWords(dayOf(expiresAt, timeZone))}` : 'No closing date'}</Status>;
  if (proof.isInDoubt) return <Status tone="warn">In doubt</Status>;
  if (proof.state === 'WAITING') return <Status tone="busy">{PROOF_STATES.WAITING}</Status>;
  if (proof.state === 'UNPROVEN') return <Status tone="warn">{PROOF_STATES.UNPROVEN}</Status>;
  return (
    <Status tone="good">
      <span>
        {PROOF_STATES.SHOWN} <Time at={lastProvenOpenAt} />
      </span>
    </Status>
  );
}

/** For a table, below `Proof`: the zone of a closing day, a doubt's cause, or how long proof has lacked and may lack. */
export function ProofDetail({
  job: { proof, expiresAt, sourceLastStatus },
}: {
  job: PostingSummaryFragment;
}): ReactNode {
  const { timeZone } = useViewer();
  if (!proof) return expiresAt && <Aside>{timeZone}</Aside>;
  if (proof.isInDoubt) return <Aside>{sourceLastStatus ? `Last answer: HTTP ${sourceLastStatus}` : 'No answer'}</Aside>;
  if (proof.state === 'SHOWN') return null;
  return (
    <Aside>
      Began <Time at={proof.since} />
      {proof.endsAt && (
        <>
          , ends <Time at={proof.endsAt} />
        </>
      )}
    </Aside>
  );
}
