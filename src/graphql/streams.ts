import type { Actor } from '../access/actor.ts';
import { STAFF } from '../access/tokens.ts';
import { at } from '../clock.ts';
import { ClientError } from '../errors.ts';
import type { Context } from './context.ts';

export const MAX_SUBSCRIPTIONS = { admin: 10_000, account: 1000 };

/** For each running server, the open subscriptions of each caller. */
const openCounts = new WeakMap<object, Map<string, number>>();

/**
 * Makes a subscription of `open`. It ends with an error as soon as `authorise` fails, which is asked again whenever
 * the caller's tokens or gates change on any server, and when its token expires. `open`'s signal aborts when the
 * subscriber leaves.
 */
export function subscription<T>(
  context: Context,
  authorise: (actor: Actor) => void,
  open: (signal: AbortSignal) => AsyncGenerator<T>,
): AsyncIterableIterator<T> {
  const { actor, services } = context;
  authorise(actor);
  const cleanups = [countOpen(context)];
  const ended = new AbortController();
  let failure: unknown;
  let recheck: Promise<void> | undefined;
  const end = (error?: unknown): void => {
    failure ??= error;
    ended.abort();
    for (const cleanup of cleanups.splice(0)) cleanup();
  };

  cleanups.push(
    services.lifecycle.onStopping(() =>
      end(new ClientError('SHUTTING_DOWN', 'The server is shutting down. Subscribe again.')),
    ),
  );
  if ('tokenId' in actor) {
    const authoriseAgain = (): void => {
      recheck = services.tokens.authenticate(context.authorization).then(authorise).catch(end);
    };
    const holder = actor.kind === 'account' ? actor.accountId : STAFF;
    cleanups.push(
      services.gates.accessChanged.subscribe((changed) => changed === holder && authoriseAgain()),
      services.bus.onGap(authoriseAgain),
    );
    if (actor.expiresAt) cleanups.push(at(services.clock, actor.expiresAt, authoriseAgain));
  }

  const source = open(ended.signal);
  let hasThrown = false;
  return {
    async next() {
      // Yoga can send an error as a result and ask again, so one that was repeated would flood the subscriber.
      if (hasThrown) return { done: true, value: undefined };
      try {
        const result = await source.next();
        await recheck;
        if (failure) throw failure;
        if (result.done) end();
        return result;
      } catch (error) {
        hasThrown = true;
        end();
        await source.return(undefined);
        throw error;
      }
    },
    return() {
      // A generator that is waiting for news would not notice `return` by itself.
      end();
      return source.return(undefined);
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

function countOpen({ actor, services }: Context): () => void {
  const counts = openCounts.get(services) ?? new Map<string, number>();
  openCounts.set(services, counts);
  const caller = actor.kind === 'account' ? actor.accountId : actor.kind === 'staff' ? actor.tokenId : 'admin';
  const limit = actor.kind === 'admin' ? MAX_SUBSCRIPTIONS.admin : MAX_SUBSCRIPTIONS.account;
  const count = counts.get(caller) ?? 0;
  if (count >= limit) throw new ClientError('RATE_LIMITED', `At most ${limit} subscriptions can be open at once.`);
  counts.set(caller, count + 1);
  return () => {
    const left = (counts.get(caller) ?? 1) - 1;
    if (left > 0) counts.set(caller, left);
    else counts.delete(caller);
  };
}
