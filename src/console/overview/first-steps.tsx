import { Box, Button, Code, Group, Text } from '@mantine/core';
import { Braces, BriefcaseBusiness, Building2, Check, type LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { NewAccount } from '../accounts/account-parts.tsx';
import type { OverviewQuery } from '../generated/graphql.ts';
import { ActionButton, LinkButton } from '../ui/actions.tsx';
import { Aside, Panel } from '../ui/layout.tsx';
import { Emblem, Status } from '../ui/states.tsx';
import { useRemembered } from './remembered.ts';

/** They begin in a browser that sees a board without jobs, and stay until they are done or put away. */
export function FirstSteps({ overview }: { overview: OverviewQuery['overview'] }): ReactNode {
  const hasAccount = overview.accountCount > 0;
  const hasJobs = overview.postingCount + overview.waitingCount + overview.removals.length > 0;
  const [stage, setStage] = useRemembered<'unseen' | 'begun' | 'over'>('firstSteps', 'unseen');
  // The last tick is shown until the operator moves on.
  const [isJustDone, setJustDone] = useState(false);
  const end = (isDone: boolean): void => {
    setStage('over');
    setJustDone(isDone);
  };
  useEffect(() => {
    if (stage === 'unseen' && !hasJobs) setStage('begun');
  }, [stage, hasJobs, setStage]);

  if (stage === 'unseen' && hasJobs) return null;
  if (stage === 'over' && !isJustDone)
    return (
      !hasJobs && (
        <Group>
          <ActionButton label="Show the first steps" rank="small" run={async () => setStage('begun')} />
        </Group>
      )
    );
  return (
    <Panel
      title="First steps"
      about={isJustDone ? 'All three are done.' : 'Three steps put jobs on your board.'}
      actions={<ActionButton label="Put away" rank="small" run={async () => end(false)} />}
    >
      <Step
        icon={Building2}
        isDone={hasAccount}
        title="1. Make an account"
        about="It owns postings and files. Make one for each employer, or one for all that you gather."
      >
        <NewAccount staysHere />
      </Step>
      <Step
        icon={BriefcaseBusiness}
        isDone={hasJobs}
        title="2. Bring in jobs"
        about="Follow a careers page or a feed, import a file, or write one."
      >
        {hasAccount && (
          <>
            <LinkButton label="Add a feed" needs="Mutation.addFeed" href="/feeds" rank="main" />
            <LinkButton label="Import a file" needs="Mutation.undoImport" href="/import" />
            <LinkButton label="Write a posting" needs="Mutation.createJob" href="/postings/new" />
          </>
        )}
      </Step>
      <Step
        icon={Braces}
        isDone={isJustDone}
        title="3. Show them on your site"
        about={
          <>
            The <Code>jobs</Code> query needs no token, and returns only what is still open.
          </>
        }
      >
        <Button
          component="a"
          href="/graphql"
          target="_blank"
          variant={hasJobs ? 'filled' : 'default'}
          onClick={() => hasJobs && end(true)}
        >
          Try the API
        </Button>
      </Step>
    </Panel>
  );
}

interface StepProps {
  icon: LucideIcon;
  isDone: boolean;
  title: string;
  about: ReactNode;
  children: ReactNode;
}

function Step({ icon, isDone, title, about, children }: StepProps): ReactNode {
  return (
    <Group className="strip" gap="sm" role="group" aria-label={title}>
      <Emblem icon={isDone ? Check : icon} tone={isDone ? 'good' : 'plain'} />
      <Box flex="1 1 220px">
        <Text fw={560}>{title}</Text>
        <Aside>{about}</Aside>
      </Box>
      <Group gap="xs">{isDone ? <Status tone="good">Done</Status> : children}</Group>
    </Group>
  );
}
