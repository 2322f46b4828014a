import { createContext, use, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { type AnyVariables, type CombinedError, type TypedDocumentNode, useQuery } from 'urql';
import type { Connection, Link } from './connection.ts';

export const ConnectionContext = createContext<Connection | null>(null);

export function useConnection(): Connection {
  const connection = use(ConnectionContext);
  if (!connection) throw new Error('Nobody is signed in.');
  return connection;
}

export function useLink(): Link {
  const connection = useConnection();
  return useSyncExternalStore(connection.subscribe, () => connection.link);
}

export interface Reading<Data> {
  data: Data | undefined;
  error: CombinedError | undefined;
  retry(): void;
}

interface ReadingOptions {
  /** For a query that is too costly to repeat, or whose data a form has taken over. */
  once?: boolean;
  pause?: boolean;
  /** For data that changes often and without an event. */
  everyMs?: number;
  /** For data whose loss would take a half-filled form away with it. */
  keepsThroughErrors?: boolean;
}

/** A query that stays up to date. It keeps its data while the server is away. */
export function useReading<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  { once = false, pause = false, everyMs, keepsThroughErrors }: ReadingOptions = {},
): Reading<Data> {
  const connection = useConnection();
  const [{ data, error, fetching }, retry] = useQuery<Data>({ query, variables, pause });
  const revision = useSyncExternalStore(connection.subscribe, () => connection.revision);
  const readAt = useRef(revision);
  useEffect(() => {
    // A slow query is left to finish, or constant news would keep it from ever arriving.
    if (once || pause || fetching || readAt.current === revision) return;
    readAt.current = revision;
    retry();
  }, [once, pause, fetching, revision, retry]);
  useEffect(() => {
    if (!everyMs || fetching) return;
    const timer = setInterval(() => document.hidden || retry(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs, fetching, retry]);

  const key = JSON.stringify(variables);
  const [last, setLast] = useState({ key, data });
  if (data && data !== last.data) setLast({ key, data });
  const mayKeep = !data && last.key === key && (!error || error.networkError || keepsThroughErrors);
  const kept = mayKeep ? last.data : undefined;
  return { data: data ?? kept, error: kept ? undefined : error, retry: () => retry() };
}

/** Follows a subscription, and starts it again each time the socket comes back. `onData` must be stable. */
export function usePush<Data, Variables extends AnyVariables>(
  subscription: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  onData: (data: Data) => void,
): void {
  const { client } = useConnection();
  const isLive = useLink() === 'live';
  const json = JSON.stringify(variables);
  useEffect(() => {
    if (!isLive) return;
    return client.subscription(subscription, JSON.parse(json)).subscribe(({ data }) => data && onData(data))
      .unsubscribe;
  }, [client, isLive, subscription, json, onData]);
}
