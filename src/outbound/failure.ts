import { hasErrorCode, messageOf } from '../errors.ts';

/** Who is to blame for a request without a reply: the far side, this machine and its network, or the address guard. */
export type Fault = 'theirs' | 'ours' | 'guard';

export class OutboundError extends Error {
  /** The status of the first reply, when the failure came after a redirect. */
  firstStatus?: number;

  constructor(
    readonly fault: Fault,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

export function refusedByGuard(what: string): OutboundError {
  return new OutboundError('guard', `${what} is not a public address, and OUTBOUND_ALLOW does not list it`);
}

// The far side is blamed only for what is listed, so an error that nobody foresaw deletes nothing.
const THEIR_FAILURES: readonly (readonly [codes: RegExp, meaning: string])[] = [
  [/^ECONNREFUSED$/, 'connection refused'],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/, 'connection closed early'],
  [/^(ETIMEDOUT|UND_ERR_(CONNECT|HEADERS|BODY)_TIMEOUT)$/, 'timed out'],
  [/^(ERR_SSL_|ERR_TLS_|EPROTO$|CERT_|DEPTH_ZERO_SELF_SIGNED_CERT$|SELF_SIGNED_CERT_IN_CHAIN$)/, 'TLS failure'],
  [/^(HPE_|HTTPParserError$)/, 'the reply is not HTTP'],
  [/^(Z_|ERR__ERROR_)/, 'the reply cannot be decompressed'],
];

export function asOutboundError(thrown: unknown): OutboundError {
  if (thrown instanceof OutboundError) return thrown;
  if (thrown instanceof AggregateError && thrown.errors.length > 0) return ofSeveralAddresses(thrown.errors);
  const code = thrown instanceof Error ? String(('code' in thrown && thrown.code) || thrown.name) : '';
  const meaning = THEIR_FAILURES.find(([codes]) => codes.test(code))?.[1];
  if (meaning) return new OutboundError('theirs', `${meaning} (${code})`, thrown);
  return new OutboundError('ours', messageOf(thrown), thrown);
}

/** No route over one address family says nothing when the other family got as far as the site. */
function ofSeveralAddresses(attempts: unknown[]): OutboundError {
  const routed = attempts.filter((attempt) => !hasErrorCode(attempt, 'ENETUNREACH', 'EHOSTUNREACH', 'EADDRNOTAVAIL'));
  // Node gives up early on every address but the last, so such a timeout may be a slow site's only route.
  const conclusive = routed.filter((attempt) => attempt === attempts.at(-1) || !hasErrorCode(attempt, 'ETIMEDOUT'));
  return asOutboundError(conclusive.at(-1) ?? attempts.at(-1));
}
