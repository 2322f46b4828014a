import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../clock.ts';
import { hasErrorCode, messageOf } from '../errors.ts';
import { OutboundError } from './failure.ts';

export type Lookup = (hostname: string) => Promise<LookupAddress[]>;

export const systemLookup: Lookup = (hostname) => lookup(hostname, { all: true });

/** A name that exists as long as the DNS does. It is only ever looked up, never connected to. */
export const CONTROL_NAME = 'a.root-servers.net';

/** Resolves host names, and tells a name that does not exist from a resolver that does not work. */
export class Resolver {
  // The system resolves two names at a time, so repeats are worth saving.
  private readonly recent = new LRUCache<string, LookupAddress[]>({ max: 5000, ttl: 30 * SECOND });
  private readonly pending = new Map<string, Promise<LookupAddress[]>>();

  constructor(private readonly lookup: Lookup) {}

  async resolve(hostname: string): Promise<LookupAddress[]> {
    const known = this.recent.get(hostname) ?? this.pending.get(hostname);
    if (known) return known;
    const asking = this.ask(hostname).finally(() => this.pending.delete(hostname));
    this.pending.set(hostname, asking);
    return asking;
  }

  isResolving(hostname: string): boolean {
    return this.pending.has(hostname);
  }

  private async ask(hostname: string): Promise<LookupAddress[]> {
    try {
      const addresses = await this.lookup(hostname);
      this.recent.set(hostname, addresses);
      return addresses;
    } catch (error) {
      // An offline machine and a walled-in resolver say "not found" about every name.
      if (hasErrorCode(error, 'ENOTFOUND') && (await this.seesTheInternet())) {
        throw new OutboundError('theirs', `no such host: ${hostname}`, error);
      }
      throw new OutboundError('ours', `the resolver is not working (${messageOf(error)})`, error);
    }
  }

  private seesTheInternet(): Promise<boolean> {
    return this.lookup(CONTROL_NAME).then(
      () => true,
      () => false,
    );
  }
}
