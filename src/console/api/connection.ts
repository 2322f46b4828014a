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

/** A route's refusal. `details` is all that the server said of it. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly details: object = {},
  ) {
    super(message);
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
        mapExchange({ onError: (error) => codeOf(error) === 'UNAUTHENTICATED' && onRefused() }),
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

  /** Runs a mutation, and throws the server's own words if it is refused. */
  async mutate<Data, Variables extends AnyVariables>(
    mutation: TypedDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Data> {
    const { data, error } = await this.client.mutation(mutation, variables);
    this.refresh();
    if (error) throw new Error(messageOf(error));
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
    const response = await fetch(path, { method, body, headers }).catch(() => {
      throw new Error(UNREACHABLE);
    });
    if (method !== 'GET') this.refresh();
    if (response.ok) return response;
    const reply = await response.json().catch(() => undefined);
    throw new Refusal(reply?.error?.message ?? `The server answered ${response.status}.`, reply?.error);
  }

  close(): void {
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
