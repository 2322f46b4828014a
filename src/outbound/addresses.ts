import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { type OutboundError, refusedByGuard } from './failure.ts';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');

/** A list of CIDR ranges and bare addresses. An IPv4-mapped address counts as its IPv4 address. */
export class AddressRanges {
  private readonly ranges: [Address, number][];

  constructor(ranges: readonly string[]) {
    this.ranges = ranges.map((range) => {
      if (range.includes('/')) return ipaddr.parseCIDR(range);
      const address = ipaddr.process(range);
      return [address, address.kind() === 'ipv4' ? 32 : 128];
    });
  }

  includes(address: string): boolean {
    if (!ipaddr.isValid(address)) return false;
    const parsed = ipaddr.process(address);
    return this.ranges.some(([base, bits]) => base.kind() === parsed.kind() && parsed.match(base, bits));
  }
}

function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.range() === 'unicast';
  // An IPv6-only network reaches every IPv4 site through this prefix.
  if (parsed.match(NAT64)) return ipaddr.fromByteArray(parsed.toByteArray().slice(12)).range() === 'unicast';
  return parsed.match(GLOBAL_UNICAST) && parsed.range() === 'unicast';
}

/** Decides which addresses the server may connect to: public ones, and those that the operator listed. */
export class AddressGuard {
  private readonly allowed: AddressRanges;

  constructor(allowedRanges: readonly string[]) {
    this.allowed = new AddressRanges(allowedRanges);
  }

  permits(address: string): boolean {
    return isPublicAddress(address) || this.allowed.includes(address);
  }

  /** The refusal of a URL whose host is a forbidden address. A host name is judged when it is resolved. */
  refusalOf({ hostname }: URL): OutboundError | undefined {
    const address = hostname.replace(/^\[|\]$/g, '');
    return isIP(address) && !this.permits(address) ? refusedByGuard(address) : undefined;
  }
}
