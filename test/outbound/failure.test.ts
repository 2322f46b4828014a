import { expect, test } from 'vitest';
import { asOutboundError } from '../../src/outbound/failure.ts';

const failure = (code: string) => Object.assign(new Error(code), { code });

test.each(['ENETUNREACH', 'EHOSTUNREACH', 'ENETDOWN', 'EMFILE', 'EADDRNOTAVAIL', 'EPERM', 'NEVER_SEEN_BEFORE'])(
  '%s is our own fault',
  (code) => {
    expect(asOutboundError(failure(code)).fault).toBe('ours');
  },
);

test('a missing intermediate certificate, which browsers fetch and we do not, is our own fault', () => {
  expect(asOutboundError(failure('UNABLE_TO_VERIFY_LEAF_SIGNATURE')).fault).toBe('ours');
});

test.each([
  [['ECONNREFUSED', 'ENETUNREACH'], 'theirs'],
  [['ENETUNREACH', 'ETIMEDOUT'], 'theirs'],
  [['ENETUNREACH', 'EHOSTUNREACH'], 'ours'],
  [['ETIMEDOUT', 'ENETUNREACH'], 'ours'],
])('a host whose addresses fail with %j is a fault of %s', (codes, fault) => {
  expect(asOutboundError(new AggregateError(codes.map(failure))).fault).toBe(fault);
});
