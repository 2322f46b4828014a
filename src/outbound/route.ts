import type { Dispatcher } from 'undici';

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

/** Browsers take this much, and sites with long security policies send more than Node's 16 KB. */
export const MAX_HEADER_BYTES = 256 * 1024;
