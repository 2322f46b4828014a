import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { AccountNameFragment } from '../generated/graphql.ts';
import { shortened } from '../ui/format.ts';

const MOST_SHOWN = 5;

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
