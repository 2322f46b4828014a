import type { ReactNode } from 'react';
import type { PostingSummaryFragment, ProofState } from '../generated/graphql.ts';
import { Aside } from '../ui/layout.tsx';
import { Status } from '../ui/states.tsx';
import { Time } from '../ui/time.tsx';

export const PROOF_STATES: Record<ProofState, string> = {
  SHOWN: 'Proven open',
  UNPROVEN: 'Unproven',
  WAITING: 'Waiting for a check',
};

/** Why a posting counts as open. */
export function Proof({ job: { proof, lastProvenOpenAt, expiresAt } }: { job: PostingSummaryFragment }): ReactNode {
  if (!proof) {
    return (
      <Status>
        {expiresAt ? (
          <span>
            Closes <Time at={expiresAt} />
          </span>
        ) : (
          'No closing date'
        )}
      </Status>
    );
  }
  if (proof.state !== 'SHOWN')
    return <Status tone={proof.state === 'WAITING' ? 'busy' : 'warn'}>{PROOF_STATES[proof.state]}</Status>;
  return (
    <Status tone="good">
      <span>
        {PROOF_STATES.SHOWN} <Time at={lastProvenOpenAt} />
      </span>
    </Status>
  );
}

/** For a table, below `Proof`: since when a posting has lacked proof, and when that ends it. */
export function ProofTimes({ job: { proof } }: { job: PostingSummaryFragment }): ReactNode {
  if (!proof || proof.state === 'SHOWN') return null;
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
