import { expect, test } from 'vitest';
import { asOutboundError } from '../../src/outbound/failure.ts';

const failure = (code: string) => Object.assign(new Error(code), { code });

test.each(['ENETUNREACH', 'EHOSTUNREACH', 'ENETDOWN', 'EMFILE', 'EADDRNOTAVAIL', 'EPERM', 'NEVER_SEEN_BEFORE'])(
  '%s is our own fault',
  (code) => {
    expect(asOutboundError(failure(code)).fault).toBe('ours');
  },
);

test.each([
  'UNABLE_TO_VERIFY_LEAF_SIGNATURE',
  'SELF_SIGNED_CERT_IN_CHAIN',
  'ERR_SSL_DH_KEY_TOO_SMALL',
  'ERR_TLS_DH_PARAM_SIZE',
  'EPROTO',
  'HPE_INVALID_HEADER_TOKEN',
  'UND_ERR_HEADERS_OVERFLOW',
  'Z_BUF_ERROR',
  'ERR__ERROR_FORMAT_PADDING_1',
])('%s, which a browser may get past, is our own fault', (code) => {
  expect(asOutboundError(failure(code)).fault).toBe('ours');
});

test.each(['CERT_HAS_EXPIRED', 'DEPTH_ZERO_SELF_SIGNED_CERT', 'ERR_TLS_CERT_ALTNAME_INVALID'])(
  "%s, which browsers refuse too, is the site's fault",
  (code) => {
    expect(asOutboundError(failure(code)).fault).toBe('theirs');
  },
);

test.each([
  [['ECONNREFUSED', 'ENETUNREACH'], 'theirs'],
  [['ENETUNREACH', 'ETIMEDOUT'], 'theirs'],
  [['ENETUNREACH', 'EHOSTUNREACH'], 'ours'],
  [['ETIMEDOUT', 'ENETUNREACH'], 'ours'],
])('a host whose addresses fail with %j is a fault of %s', (codes, fault) => {
  expect(asOutboundError(new AggregateError(codes.map(failure))).fault).toBe(fault);
});
