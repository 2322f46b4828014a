import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { AddressRanges } from '../outbound/addresses.ts';

/**
 * Who sent a request, for rate limits: the nearest address that is not a trusted proxy. Entries of `X-Forwarded-For`
 * beyond that one are the client's own words. An IPv6 client is its /64, since it can pick any address in that.
 */
export function clientOf(request: IncomingMessage, trustedProxies: AddressRanges): string {
  const forwarded = String(request.headers['x-forwarded-for'] ?? '').split(',');
  let address = request.socket.remoteAddress ?? '';
  while (trustedProxies.includes(address)) {
    // Some proxies add the client's port.
    const next = forwarded
      .pop()
      ?.trim()
      .replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
    if (!next || !ipaddr.isValid(next)) break;
    address = next;
  }
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
