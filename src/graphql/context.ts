import type { IncomingMessage } from 'node:http';
import type { Actor } from '../access/actor.ts';
import type { Freshness } from '../publishing/caching.ts';
import type { ReplyBudget } from './reply-budget.ts';
import type { Services } from './services.ts';

/** What the transport knows of an operation. */
export interface TransportContext {
  /** The HTTP request, or the one that opened the WebSocket. */
  req: IncomingMessage;
  authorization: string | undefined;
  /** Rejects if the token is not valid. */
  authenticated: Promise<Actor>;
  budget: ReplyBudget;
  /** Only for a reply that caches may keep. */
  freshness?: Freshness;
  /** Gives up the operation's place among those that run at once. Call it before a long wait. */
  leave(): void;
}

export interface Context extends TransportContext {
  services: Services;
  actor: Actor;
}

export async function contextOf(transport: TransportContext, services: Services): Promise<Context> {
  const { req, authorization, authenticated, budget, leave } = transport;
  return { req, authorization, authenticated, budget, leave, services, actor: await authenticated };
}
