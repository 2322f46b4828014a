import type { IncomingMessage } from 'node:http';
import { type Actor, ANONYMOUS } from '../access/actor.ts';
import type { Admission, Caller } from '../access/admission.ts';
import { clientOf } from '../access/client-address.ts';
import { AddressRanges } from '../outbound/addresses.ts';
import type { TransportContext } from './context.ts';
import { ReplyBudget, type ReplyMemory } from './reply-budget.ts';
import type { Services } from './services.ts';

/** Gives each operation, over any transport, its turn and its share of memory. The admin's never wait. */
export class OperationRunner {
  private readonly memory: ReplyMemory = { bytes: 0 };
  private readonly proxies: AddressRanges;

  constructor(
    private readonly services: Services,
    private readonly admission: Admission,
  ) {
    this.proxies = new AddressRanges(services.config.TRUSTED_PROXIES);
  }

  /** Rejects with `OVERLOADED`, without calling `work`, if the operation's turn does not come. */
  async run<T>(
    req: IncomingMessage,
    authorization: string | undefined,
    work: (transport: TransportContext) => Promise<T>,
  ): Promise<T> {
    const authenticated = this.services.tokens.authenticate(authorization);
    // A bad token waits its turn like a visitor, and is then reported by the operation.
    const actor = await authenticated.catch(() => ANONYMOUS);
    const budget = new ReplyBudget(this.memory, actor.kind === 'anonymous');
    const start = (leave: () => void): Promise<T> => work({ req, authorization, authenticated, budget, leave });
    try {
      return await (actor.kind === 'admin' ? start(() => {}) : this.admission.run(this.callerOf(actor, req), start));
    } finally {
      budget.release();
    }
  }

  private callerOf(actor: Actor, req: IncomingMessage): Caller {
    if (actor.kind === 'account') return { key: actor.accountId, hasToken: true };
    if (actor.kind === 'staff') return { key: actor.tokenId, hasToken: true };
    // Parsing an address costs a few percent of a quick request, and one that is plain IPv4 needs none.
    const address = req.socket.remoteAddress ?? '';
    const isPlain = !address.includes(':') && req.headers['x-forwarded-for'] === undefined;
    return { key: isPlain ? address : clientOf(req, this.proxies), hasToken: false };
  }
}
