import { Box, Button, Code, Group, Text } from '@mantine/core';
import { Braces, BriefcaseBusiness, Building2, Check, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { NewAccount } from '../accounts/account-parts.tsx';
import { LinkButton } from '../ui/actions.tsx';
import { Aside, Panel } from '../ui/layout.tsx';
import { Emblem } from '../ui/states.tsx';

export function FirstSteps({ hasAccount }: { hasAccount: boolean }): ReactNode {
  return (
    <Panel title="First steps" about="Three steps put jobs on your board.">
      <Step
        icon={hasAccount ? Check : Building2}
        title="1. Make an account"
        about="It owns postings and files. Make one for each employer, or one for all that you gather."
      >
        {!hasAccount && <NewAccount />}
      </Step>
      <Step
        icon={BriefcaseBusiness}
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
        title="3. Show them on your site"
        about={
          <>
            The <Code>jobs</Code> query needs no token, and returns only what is still open.
          </>
        }
      >
        <Button component="a" href="/graphql" target="_blank" variant="default">
          Try the API
        </Button>
      </Step>
    </Panel>
  );
}

interface StepProps {
  icon: LucideIcon;
  title: string;
  about: ReactNode;
  children: ReactNode;
}

function Step({ icon, title, about, children }: StepProps): ReactNode {
  return (
    <Group className="strip" gap="sm">
      <Emblem icon={icon} tone="good" />
      <Box flex="1 1 220px">
        <Text fw={560}>{title}</Text>
        <Aside>{about}</Aside>
      </Box>
      <Group gap="xs">{children}</Group>
    </Group>
  );
}
