import type { IncomingMessage } from 'node:http';
import type { Actor } from '../access/actor.ts';
import type { Services } from './services.ts';

/** What the transport knows of an operation. */
export interface TransportContext {
  /** The HTTP request, or the one that opened the WebSocket. */
  req: IncomingMessage;
  authorization: string | undefined;
}

export interface Context extends TransportContext {
  services: Services;
  actor: Actor;
}

export async function contextOf({ req, authorization }: TransportContext, services: Services): Promise<Context> {
  return { req, authorization, services, actor: await services.tokens.authenticate(authorization) };
}
