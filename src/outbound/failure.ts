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

/** The site answered, and Node would not take its reply or handshake. A browser may well take it. */
export class UnreadableReply extends OutboundError {
  constructor(message: string, cause: unknown) {
    super('ours', message, cause);
  }
}

type Failures = readonly (readonly [codes: RegExp, meaning: string])[];

// The far side is blamed only for what is listed, so an error that nobody foresaw deletes nothing.
const THEIR_FAILURES: Failures = [
  [/^ECONNREFUSED$/, 'connection refused'],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/, 'connection closed early'],
  [/^(ETIMEDOUT|UND_ERR_(CONNECT|HEADERS|BODY)_TIMEOUT)$/, 'timed out'],
  // Certificates that every browser refuses. An unknown issuer is not among them: browsers know more issuers than Node.
  [
    /^(CERT_(HAS_EXPIRED|NOT_YET_VALID|REVOKED)|DEPTH_ZERO_SELF_SIGNED_CERT|ERR_TLS_CERT_ALTNAME_INVALID)$/,
    'TLS failure',
  ],
  // The port does not speak TLS at all.
  [/^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/, 'TLS failure'],
];

const UNREADABLE_REPLIES: Failures = [
  [/^(ERR_SSL_|ERR_TLS_|EPROTO$)/, 'TLS failure'],
  [/^(HPE_|HTTPParserError$|UNEXPECTED_STATUS$)/, 'the reply is not well-formed HTTP'],
  [/^UND_ERR_RES_CONTENT_LENGTH_MISMATCH$/, 'the reply does not match its Content-Length'],
  [/^(Z_|ERR__ERROR_)/, 'the reply cannot be decompressed'],
];

export function asOutboundError(thrown: unknown): OutboundError {
  if (thrown instanceof OutboundError) return thrown;
  if (thrown instanceof AggregateError && thrown.errors.length > 0) return ofSeveralAddresses(thrown.errors);
  const code = codeOf(thrown);
  const meaningIn = (failures: Failures): string | undefined => failures.find(([codes]) => codes.test(code))?.[1];
  const theirs = meaningIn(THEIR_FAILURES);
  if (theirs) return new OutboundError('theirs', `${theirs} (${code})`, thrown);
  const unreadable = meaningIn(UNREADABLE_REPLIES);
  if (unreadable) return new UnreadableReply(`${unreadable} (${code})`, thrown);
  return new OutboundError('ours', messageOf(thrown), thrown);
}

function codeOf(thrown: unknown): string {
  if (!(thrown instanceof Error)) return '';
  // undici gives a "100 Continue" that it did not ask for the same code as a connection that was closed.
  if (hasErrorCode(thrown, 'UND_ERR_SOCKET') && thrown.message.startsWith('bad ')) return 'UNEXPECTED_STATUS';
  return String(('code' in thrown && thrown.code) || thrown.name);
}

/** No route over one address family says nothing when the other family got as far as the site. */
function ofSeveralAddresses(attempts: unknown[]): OutboundError {
  const routed = attempts.filter((attempt) => !hasErrorCode(attempt, 'ENETUNREACH', 'EHOSTUNREACH', 'EADDRNOTAVAIL'));
  // Node gives up early on every address but the last, so such a timeout may be a slow site's only route.
  const conclusive = routed.filter((attempt) => attempt === attempts.at(-1) || !hasErrorCode(attempt, 'ETIMEDOUT'));
  return asOutboundError(conclusive.at(-1) ?? attempts.at(-1));
}
