import { Checkbox, Text, TextInput } from '@mantine/core';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../api/hooks.ts';
import { type AccountHeadingFragment, LiftSuspensionDocument, SuspendAccountDocument } from '../generated/graphql.ts';
import { ActionButton, DialogButton, LinkButton } from '../ui/actions.tsx';
import { shortId } from '../ui/format.ts';
import { Aside } from '../ui/layout.tsx';
import { Notice } from '../ui/states.tsx';
import { Time } from '../ui/time.tsx';
import { SUSPENSION } from './account-parts.tsx';

export function Gates({ account }: { account: AccountHeadingFragment }): ReactNode {
  const connection = useConnection();
  const lift = (
    <ActionButton
      label="Lift suspension"
      needs={LiftSuspensionDocument}
      run={() => connection.mutate(LiftSuspensionDocument, { accountId: account.id })}
    />
  );
  return account.gates.map(({ heldBy, reason, deadline, createdAt }) => (
    <Notice
      key={heldBy}
      icon={Lock}
      {...(heldBy === SUSPENSION
        ? { tone: 'warn', title: 'Locked by a suspension', action: lift }
        : {
            tone: 'busy',
            title: `Locked by purge ${shortId(heldBy)}`,
            action: <LinkButton label="Follow the purge" needs="Query.purgeStatus" href={`/queues/${heldBy}`} />,
          })}
    >
      {reason}
      <Aside>
        Put on <Time at={createdAt} />.{' '}
        {deadline ? (
          <>
            It lapses <Time at={deadline} /> unless the purge renews it.
          </>
        ) : (
          'It stands until it is lifted.'
        )}
      </Aside>
    </Notice>
  ));
}

export function Suspend({ account }: { account: AccountHeadingFragment }): ReactNode {
  const connection = useConnection();
  if (account.gates.some(({ heldBy }) => heldBy === SUSPENSION)) return null;
  return (
    <DialogButton
      label="Suspend"
      needs={SuspendAccountDocument}
      icon={Lock}
      title={`Suspend ${account.name}?`}
      run={(fields) =>
        connection.mutate(SuspendAccountDocument, {
          accountId: account.id,
          reason: fields.text('reason'),
          takeDownPostings: fields.has('takeDown'),
        })
      }
    >
      <Text>Nobody can add to the account or edit it until you lift the suspension.</Text>
      <TextInput name="reason" label="Reason" description="The account’s tokens can read it." required data-autofocus />
      <Checkbox name="takeDown" label="Also take its postings down" description="Each can be relisted for 30 days." />
    </DialogButton>
  );
}
