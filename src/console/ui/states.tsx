import { Box, Button, Skeleton, Stack, Text } from '@mantine/core';
import { CircleCheck, Info, Lock, type LucideIcon, SearchX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { codeOf, messageOf } from '../api/connection.ts';
import type { Reading } from '../api/hooks.ts';
import { Page, Panel } from './layout.tsx';

export type Tone = 'plain' | 'good' | 'busy' | 'warn' | 'bad';

export function Status({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="status" data-tone={tone}>
      <span className="dot" />
      {children}
    </span>
  );
}

export function Emblem({ icon: Icon, tone = 'plain' }: { icon: LucideIcon; tone?: Tone }): ReactNode {
  return (
    <span className="emblem" data-tone={tone}>
      <Icon size={18} />
    </span>
  );
}

interface Message {
  title: string;
  icon?: LucideIcon;
  tone?: Tone;
  action?: ReactNode;
  children?: ReactNode;
}

const NOTICE_ICONS = { plain: Info, busy: Info, good: CircleCheck, warn: TriangleAlert, bad: TriangleAlert };

export function Notice({ title, tone = 'plain', icon, action, children }: Message): ReactNode {
  const Icon = icon ?? NOTICE_ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon size={18} />
      <Box flex="1 1 220px">
        <strong>{title}</strong>
        <div>{children}</div>
      </Box>
      {action}
    </div>
  );
}

export function Empty({ title, icon = SearchX, tone, action, children }: Message): ReactNode {
  return (
    <Stack align="center" ta="center" gap={4} px="lg" py={36}>
      <Emblem icon={icon} tone={tone} />
      <Text fw={580} mt={6}>
        {title}
      </Text>
      <Text c="dimmed" maw={440}>
        {children}
      </Text>
      {action && <Box mt="sm">{action}</Box>}
    </Stack>
  );
}

export function Missing({ what }: { what: string }): ReactNode {
  return (
    <Page title="Not found">
      <Panel>
        <Empty title={`There is no such ${what}`}>It may have been deleted, or the link may be wrong.</Empty>
      </Panel>
    </Page>
  );
}

export function Loading(): ReactNode {
  return (
    <Stack p="lg" role="status" aria-label="Loading">
      {['40%', '85%', '65%'].map((width) => (
        <Skeleton key={width} h={14} w={width} />
      ))}
    </Stack>
  );
}

/** Shows a query's data, or that it is loading, or why it failed. */
export function Loaded<Data>({ from, children }: { from: Reading<Data>; children(data: Data): ReactNode }): ReactNode {
  if (from.error && codeOf(from.error) === 'FORBIDDEN') {
    return (
      <div role="alert">
        <Empty
          icon={Lock}
          title="Your token may not see this"
          action={
            <Button variant="default" component={Link} href="/token">
              What it may do
            </Button>
          }
        >
          {messageOf(from.error)}
        </Empty>
      </div>
    );
  }
  if (from.error) {
    const retry = (
      <Button variant="default" onClick={from.retry}>
        Try again
      </Button>
    );
    return (
      <div role="alert">
        <Empty icon={TriangleAlert} tone="bad" title="This could not be loaded" action={retry}>
          {messageOf(from.error)}
        </Empty>
      </div>
    );
  }
  return from.data ? children(from.data) : <Loading />;
}
