import { useSessionStorage } from '@mantine/hooks';
import { type ReactNode, useEffect, useState } from 'react';
import { Provider } from 'urql';
import { useLocation } from 'wouter';
import { Connection } from '../api/connection.ts';
import { ConnectionContext, useConnection, usePush, useReading } from '../api/hooks.ts';
import { forgetUser, recall, remember } from '../api/tab-memory.ts';
import { type Viewer, ViewerContext } from '../api/viewer.ts';
import { ActivityDocument, ViewerDocument } from '../generated/graphql.ts';
import { QueueProgress } from '../queues/live-progress.tsx';
import { DialogHost } from '../ui/dialogs.tsx';
import { Loaded } from '../ui/states.tsx';
import { ToastHost } from '../ui/toasts.tsx';
import { Shell } from './shell.tsx';
import { SignIn } from './sign-in.tsx';

/** For what changes without an event, such as a new report or a site's health. */
const QUIET_REFRESH_MS = 10_000;

/** The token is kept for this tab only, and is gone when the tab closes. */
export function Session(): ReactNode {
  const [token, setToken] = useSessionStorage({ key: 'token', defaultValue: '', getInitialValueInEffect: false });
  const [wasRefused, setRefused] = useState(false);
  const [hasLeft, setHasLeft] = useState(false);
  const [, navigate] = useLocation();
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

  const signOut = (): void => {
    setToken('');
    setHasLeft(true);
  };
  // Once the views are gone, so that none of them notes anything more.
  useEffect(() => {
    if (!hasLeft) return;
    forgetUser();
    navigate('/', { replace: true });
    setHasLeft(false);
  }, [hasLeft, navigate]);

  if (!token) return <SignIn wasRefused={wasRefused} onSubmit={setToken} />;
  if (!connection) return null;
  return (
    <ConnectionContext value={connection}>
      <Provider value={connection.client}>
        <SignedIn onSignOut={signOut} />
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
          <FreshForNewUser viewer={viewer}>
            <QueueProgress>
              <ToastHost>
                <DialogHost>
                  <Shell onSignOut={onSignOut} />
                </DialogHost>
              </ToastHost>
            </QueueProgress>
          </FreshForNewUser>
        </ViewerContext>
      )}
    </Loaded>
  );
}

/**
 * After a token has run out, the tab still has its user's URL and drafts. They are for the same user only, whose
 * next token is known by its name and account.
 */
function FreshForNewUser({ viewer, children }: { viewer: Viewer; children: ReactNode }): ReactNode {
  const [, navigate] = useLocation();
  const user = JSON.stringify([viewer.account?.id, viewer.name]);
  const [admitted, setAdmitted] = useState<string>();
  useEffect(() => {
    if ((recall('user') ?? user) !== user) {
      forgetUser();
      navigate('/', { replace: true });
    }
    remember('user', user);
    setAdmitted(user);
  }, [user, navigate]);
  return admitted === user && children;
}
