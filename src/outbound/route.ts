import type { buildConnector, Dispatcher } from 'undici';

export type RouteRequest = Omit<Dispatcher.RequestOptions, 'origin' | 'path' | 'headers'> & {
  headers: Record<string, string>;
};

/** How requests leave this machine: directly, or through a proxy. */
export interface Route {
  send(url: URL, request: RouteRequest): Promise<Dispatcher.ResponseData>;
  /** What on our side a request to `url` is still waiting for, if anything. */
  waitingFor(url: URL): string | undefined;
  close(): Promise<void>;
}

/** Makes the function with which a route opens its connections. */
export type ConnectorBuilder = (options: buildConnector.BuildOptions) => buildConnector.connector;

export const CONNECTION_OPTIONS = {
  // Browsers take this much, and sites with long security policies send more than Node's 16 KB.
  maxHeaderSize: 256 * 1024,
  // A sweep meets thousands of sites, and each may offer to keep its connection for minutes.
  keepAliveMaxTimeout: 5000,
} as const;
