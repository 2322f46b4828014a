import type { ReactNode } from 'react';
import { SCOPES } from '../accounts/scopes.tsx';
import { useViewer } from '../api/viewer.ts';
import { Facts, Page, Panel } from '../ui/layout.tsx';
import { ExactTime } from '../ui/time.tsx';

/** Says why a view or a button is missing. It is also the home of a token that is meant for a program. */
export function OwnToken(): ReactNode {
  const { name, account, scopes, expiresAt } = useViewer();
  return (
    <Page title="Your token" about="The console shows only what it may do.">
      <Panel>
        <Facts
          of={{
            Name: name ?? 'The admin token',
            Reaches: account?.name ?? 'Every account',
            Expires: expiresAt ? <ExactTime at={expiresAt} /> : 'Never',
          }}
        />
      </Panel>
      <Panel title="Scopes">
        <Facts of={Object.fromEntries(scopes.map((scope) => [SCOPES[scope].name, SCOPES[scope].about]))} />
      </Panel>
    </Page>
  );
}
