import { Checkbox, Text, TextInput } from '@mantine/core';
import { EyeOff, Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useConnection, useReading } from '../api/hooks.ts';
import {
  type AccountHeadingFragment,
  LiftSuspensionDocument,
  SuspendAccountDocument,
  TakenDownDocument,
} from '../generated/graphql.ts';
import { NewClosingDate, newClosingDayIn } from '../postings/closing-date.tsx';
import { DialogButton, type Fields, LinkButton } from '../ui/actions.tsx';
import { counted, shortId } from '../ui/format.ts';
import { Aside } from '../ui/layout.tsx';
import { Loaded, Notice } from '../ui/states.tsx';
import { Time } from '../ui/time.tsx';
import { SUSPENSION } from './account-parts.tsx';

export function Gates({ account }: { account: AccountHeadingFragment }): ReactNode {
  return account.gates.map(({ heldBy, reason, deadline, createdAt }) => (
    <Notice
      key={heldBy}
      icon={Lock}
      {...(heldBy === SUSPENSION
        ? { tone: 'warn', title: 'Locked by a suspension', action: <Lift account={account} /> }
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

function Lift({ account }: { account: AccountHeadingFragment }): ReactNode {
  const connection = useConnection();
  const lift = (fields: Fields): Promise<unknown> =>
    connection.mutate(LiftSuspensionDocument, {
      accountId: account.id,
      relistPostings: fields.has('relist'),
      expiresAt: newClosingDayIn(fields),
    });
  return (
    <DialogButton
      label="Lift suspension"
      needs={LiftSuspensionDocument}
      title={`Lift the suspension of ${account.name}?`}
      run={lift}
    >
      <Text>It can add to its postings and files, and edit them, again.</Text>
      <BringBackFields accountId={account.id} />
    </DialogButton>
  );
}

function BringBackFields({ accountId }: { accountId: string }): ReactNode {
  const [isWanted, setWanted] = useState(true);
  return (
    <Loaded from={useReading(TakenDownDocument, { id: accountId }, { once: true })}>
      {({ account }) =>
        !!account?.takenDownCount && (
          <>
            <Checkbox
              name="relist"
              label={`Bring back the ${counted(account.takenDownCount, 'posting')} that it took down`}
              checked={isWanted}
              onChange={({ target }) => setWanted(target.checked)}
            />
            {isWanted && <NewClosingDate description="For those whose date has passed. Without one, they stay down." />}
          </>
        )
      }
    </Loaded>
  );
}

/** For an account that is suspended already, it takes down what was left up. */
export function Suspend({ account }: { account: AccountHeadingFragment }): ReactNode {
  const connection = useConnection();
  const standing = account.gates.find(({ heldBy }) => heldBy === SUSPENSION);
  return (
    <DialogButton
      label={standing ? 'Take down' : 'Suspend'}
      needs={SuspendAccountDocument}
      icon={standing ? EyeOff : Lock}
      title={standing ? `Take down what ${account.name} shows?` : `Suspend ${account.name}?`}
      run={(fields) =>
        connection.mutate(SuspendAccountDocument, {
          accountId: account.id,
          reason: fields.text('reason'),
          takeDownPostings: fields.has('takeDown'),
          makeRepositoriesPrivate: fields.has('makePrivate'),
        })
      }
    >
      <Text>Nobody can add to the account or edit it until you lift the suspension.</Text>
      <TextInput
        name="reason"
        label="Reason"
        description="The account’s tokens can read it."
        defaultValue={standing?.reason}
        required
        data-autofocus
      />
      <Checkbox
        name="takeDown"
        label="Take its postings down"
        description="They can be brought back for 30 days."
        defaultChecked={!!standing}
      />
      <Checkbox
        name="makePrivate"
        label="Make its repositories private"
        description="They stay private when the suspension is lifted."
      />
    </DialogButton>
  );
}
