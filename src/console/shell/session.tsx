import { useSessionStorage } from '@mantine/hooks';
import { type ReactNode, useEffect, useState } from 'react';
import { Provider } from 'urql';
import { Connection } from '../api/connection.ts';
import { ConnectionContext, useConnection, usePush, useReading } from '../api/hooks.ts';
import { ViewerContext } from '../api/viewer.ts';
import { ActivityDocument, ViewerDocument } from '../generated/graphql.ts';
import { QueueProgress } from '../queues/live-progress.tsx';
import { Loaded } from '../ui/states.tsx';
import { Shell } from './shell.tsx';
import { SignIn } from './sign-in.tsx';

/** For what changes without an event, such as a new report or a site's health. */
const QUIET_REFRESH_MS = 10_000;

/** The token is kept for this tab only, and is gone when the tab closes. */
export function Session(): ReactNode {
  const [token, setToken] = useSessionStorage({ key: 'token', defaultValue: '', getInitialValueInEffect: false });
  const [wasRefused, setRefused] = useState(false);
  const [connection, setConnection] = useState<Connection>();
  useEffect(() => {
    if (!token) return;
    const opened = new Connection(token, () => {
      setRefused(true);
      setToken('');
    });
    setRefused(false);
    setConnection(opened);
    return () => {
      opened.close();
      setConnection(undefined);
    };
  }, [token, setToken]);

  if (!token) return <SignIn wasRefused={wasRefused} onSubmit={setToken} />;
  if (!connection) return null;
  return (
    <ConnectionContext value={connection}>
      <Provider value={connection.client}>
        <SignedIn onSignOut={() => setToken('')} />
      </Provider>
    </ConnectionContext>
  );
}

function SignedIn({ onSignOut }: { onSignOut(): void }): ReactNode {
  const { refresh } = useConnection();
  usePush(ActivityDocument, {}, refresh);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), QUIET_REFRESH_MS);
    return () => clearInterval(timer);
  }, [refresh]);
  return (
    <Loaded from={useReading(ViewerDocument, {}, { keepsThroughErrors: true })}>
      {({ viewer }) => (
        <ViewerContext value={viewer}>
          <QueueProgress>
            <Shell onSignOut={onSignOut} />
          </QueueProgress>
        </ViewerContext>
      )}
    </Loaded>
  );
}
