import { Checkbox, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useViewer } from '../api/viewer.ts';
import type { Scope } from '../generated/graphql.ts';

interface About {
  name: string;
  about: string;
  isForStaff?: true;
  includedIn?: Scope;
}

export const SCOPES: Record<Scope, About> = {
  READ: { name: 'Read', about: 'See postings, imports, queues and the audit log, but no files' },
  SUBMIT: { name: 'Submit', about: 'Send in new postings for approval', includedIn: 'POSTINGS' },
  POSTINGS: { name: 'Postings', about: 'Write, edit, import, delete and relist postings' },
  UPLOAD: { name: 'Upload links', about: 'Make upload links, and read no file', includedIn: 'FILES' },
  FILES: { name: 'Files', about: 'Download and change private files, and make them public' },
  ERASE: { name: 'Erase', about: 'Erase files for good, and purge' },
  TOKENS: { name: 'Tokens', about: 'Make and revoke tokens with no more rights than its own' },
  MODERATE: {
    name: 'Moderate',
    about: 'Approve, reject, feature and delete postings, and handle reports',
    isForStaff: true,
  },
  SIGN_UP: { name: 'Sign up', about: 'Make new accounts, each with a token', isForStaff: true, includedIn: 'ACCOUNTS' },
  ACCOUNTS: { name: 'Accounts', about: 'Suspend accounts and set their rules', isForStaff: true },
  SOURCES: { name: 'Sources', about: 'Manage feeds, sites and checks', isForStaff: true },
  SYSTEM: { name: 'System', about: 'Manage webhooks and schedules', isForStaff: true },
  METRICS: { name: 'Metrics', about: 'Read /metrics', isForStaff: true, includedIn: 'SYSTEM' },
};

function isIncluded(scope: Scope, held: readonly string[]): boolean {
  return held.some((wider) => wider === SCOPES[scope].includedIn);
}

/** Scopes in words, without those that the others include. */
export function nameScopes(scopes: readonly Scope[]): string {
  return scopes
    .filter((scope) => !isIncluded(scope, scopes))
    .map((scope) => SCOPES[scope].name)
    .join(', ');
}

/** A form's boxes, each named as its scope, for the scopes that the viewer can give. None starts ticked. */
export function ScopeChoice({ isForStaff }: { isForStaff: boolean }): ReactNode {
  const offered = useViewer().scopes.filter((scope) => isForStaff || !SCOPES[scope].isForStaff);
  const [chosen, setChosen] = useState<Scope[]>([]);
  return (
    <Stack component="fieldset" gap="xs" p={0} m={0} bd="none">
      <Text component="legend" fw={500} p={0} mb="xs">
        What it may do
      </Text>
      {offered.map((scope) => (
        <Checkbox
          key={scope}
          name={scope}
          label={SCOPES[scope].name}
          description={SCOPES[scope].about}
          checked={chosen.includes(scope) || isIncluded(scope, chosen)}
          disabled={isIncluded(scope, chosen)}
          onChange={({ target }) =>
            setChosen(target.checked ? [...chosen, scope] : chosen.filter((was) => was !== scope))
          }
        />
      ))}
    </Stack>
  );
}
