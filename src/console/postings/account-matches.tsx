import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useReading } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import { AccountChoicesDocument, type AccountNameFragment } from '../generated/graphql.ts';
import { shortened } from '../ui/format.ts';

const MOST_SHOWN = 5;

/** The accounts with this text in their name. Visitors' search knows nothing of accounts, so they are asked for apart. */
export function useAccountsNamed(name: string | undefined): readonly AccountNameFragment[] {
  const pause = !useMay()(AccountChoicesDocument) || !name;
  const { data } = useReading(AccountChoicesDocument, { name }, { once: true, pause });
  return (!pause && data?.accounts.nodes) || [];
}

/** Turns a search for an account's name into a filter by that account. */
export function AccountMatches({ accounts }: { accounts: readonly AccountNameFragment[] }): ReactNode {
  const [params] = useSearchParams();
  if (accounts.length === 0) return null;
  const others = [...params].filter(([name]) => name !== 'q' && name !== 'after');
  return (
    <Group className="strip" gap="xs">
      <Text size="sm" c="dimmed">
        Postings of the account
      </Text>
      {accounts.slice(0, MOST_SHOWN).map(({ id, name }) => (
        <Button
          key={id}
          component={Link}
          href={`/postings?${new URLSearchParams([...others, ['account', id]])}`}
          variant="default"
          size="xs"
        >
          {shortened(name)}
        </Button>
      ))}
    </Group>
  );
}
