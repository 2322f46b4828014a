import { createClient as createSocket, type Client as Socket } from 'graphql-ws';
import {
  type AnyVariables,
  Client,
  type CombinedError,
  fetchExchange,
  mapExchange,
  subscriptionExchange,
  type TypedDocumentNode,
} from 'urql';

export type Link = 'connecting' | 'live' | 'lost';

const RECONNECT_MS = 1000;
const PING_MS = 10_000;
const UNREACHABLE = 'The server cannot be reached.';

/** What is wrong with one input. */
export interface Issue {
  path: (string | number)[];
  message: string;
}

/** The server's refusal. `details` is all that it said of it, with its `code`. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly details: object = {},
  ) {
    super(message);
  }

  get issues(): Issue[] {
    return (this.details as { issues?: Issue[] }).issues ?? [];
  }
}

/** A browser will not read a file that has changed since it was chosen, and reports that as a network failure. */
export class FileChanged extends Error {
  constructor() {
    super('The file was changed, moved or deleted after it was chosen. Choose it again.');
  }
}

export function messageOf(error: CombinedError): string {
  return error.graphQLErrors[0]?.message ?? UNREACHABLE;
}

export function codeOf(error: CombinedError | undefined): unknown {
  return error?.graphQLErrors[0]?.extensions.code;
}

/** One token's way to the server. It caches nothing, so what a purge has erased does not linger in the page. */
export class Connection {
  readonly client: Client;
  link: Link = 'connecting';
  /** Raised whenever what is on screen may be out of date. */
  revision = 0;
  private readonly authorization: string;
  private readonly socket: Socket;
  private readonly closing = new AbortController();
  private readonly listeners = new Set<() => void>();

  constructor(token: string, onRefused: () => void) {
    const authorization = `Bearer ${token}`;
    this.authorization = authorization;
    this.socket = this.openSocket();
    this.client = new Client({
      url: '/graphql',
      preferGetMethod: false,
      fetchOptions: { headers: { authorization } },
      exchanges: [
        mapExchange({
          onError: (error) => codeOf(error) === 'UNAUTHENTICATED' && !this.closing.signal.aborted && onRefused(),
        }),
        fetchExchange,
        subscriptionExchange({
          forwardSubscription: ({ query = '', variables }) => ({
            subscribe: (sink) => ({ unsubscribe: this.socket.subscribe({ query, variables }, sink) }),
          }),
        }),
      ],
    });
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Has every view read its data again. */
  readonly refresh = (): void => {
    this.revision++;
    for (const listener of this.listeners) listener();
  };

  /** Asks once, for work that depends on the answer. A view uses `useReading`. */
  async read<Data, Variables extends AnyVariables>(
    query: TypedDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Data> {
    const { data, error } = await this.client.query(query, variables, { requestPolicy: 'network-only' });
    if (error) throw new Refusal(messageOf(error), error.graphQLErrors[0]?.extensions);
    return data as Data;
  }

  /** Runs a mutation, and throws the server's own words if it is refused. */
  async mutate<Data, Variables extends AnyVariables>(
    mutation: TypedDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Data> {
    this.closing.signal.throwIfAborted();
    const { data, error } = await this.client.mutation(mutation, variables);
    this.refresh();
    this.closing.signal.throwIfAborted();
    if (error) throw new Refusal(messageOf(error), error.graphQLErrors[0]?.extensions);
    return data as Data;
  }

  /** The same for the routes that take or give a file's bytes. */
  async request(
    method: 'GET' | 'PUT' | 'POST',
    path: string,
    body?: Blob,
    more: Record<string, string> = {},
  ): Promise<Response> {
    const headers = { ...more, authorization: this.authorization };
    const response = await fetch(path, { method, body, headers, signal: this.closing.signal }).catch(async () => {
      await body
        ?.slice(0, 1)
        .arrayBuffer()
        .catch(() => Promise.reject(new FileChanged()));
      throw new Error(UNREACHABLE);
    });
    if (method !== 'GET') this.refresh();
    if (response.ok) return response;
    const reply = await response.json().catch(() => undefined);
    throw new Refusal(reply?.error?.message ?? `The server answered ${response.status}.`, reply?.error);
  }

  /** Stops uploads and downloads too, and fails the work that waits for a reply, so that it takes no next step. */
  close(): void {
    this.closing.abort();
    // It rejects if the socket was down, which is as good as closed.
    Promise.resolve(this.socket.dispose()).catch(() => {});
  }

  private openSocket(): Socket {
    let pongDeadline: number | undefined;
    const setLink = (link: Link): void => {
      clearTimeout(pongDeadline);
      if (link === this.link) return;
      this.link = link;
      this.refresh();
    };
    return createSocket({
      url: `${location.origin.replace('http', 'ws')}/graphql`,
      connectionParams: { authorization: this.authorization },
      lazy: false,
      keepAlive: PING_MS,
      retryAttempts: Number.POSITIVE_INFINITY,
      shouldRetry: () => true,
      retryWait: () => new Promise((resolve) => setTimeout(resolve, RECONNECT_MS)),
      onNonLazyError: () => setLink('lost'),
      on: {
        connected: () => setLink('live'),
        closed: () => setLink('lost'),
        ping: (isReceived) => {
          if (!isReceived) pongDeadline = window.setTimeout(() => this.socket.terminate(), PING_MS);
        },
        pong: () => clearTimeout(pongDeadline),
      },
    });
  }
}
