import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GinCleaner } from '../../src/db/postgres/gin-cleaner.ts';
import { ERA_SIZE, keysOf, WORD_KEYS, wordsAt } from '../../src/db/postgres/word-keys.ts';

const keysIn = (array) =>
  Array.from({ length: array.readInt32BE(12) }, (_, index) => array.readBigInt64BE(24 + 12 * index));

function documentKeys(seq, words) {
  const document = wordsAt(seq, words.join(' '));
  const buffer = Buffer.alloc(WORD_KEYS.maxBytes(document));
  return keysIn(buffer.subarray(0, WORD_KEYS.write(document, buffer, 0)));
}

test("a word's keys are those that stored indexes hold", () => {
  expect(keysIn(keysOf('nurse', 16_383, 16_384)).map((key) => key.toString(16))).toEqual([
    'e299653ec1e',
    '10e299653ec1e',
  ]);
});

test('a document has just the keys by which its words are asked for, in order', () => {
  const word = fc.stringMatching(/^[a-z0-9é東+#]{1,12}$/);
  fc.assert(
    fc.property(fc.nat(1000 * ERA_SIZE), fc.array(word, { maxLength: 300, size: 'max' }), (seq, words) => {
      const asked = words.flatMap((word) => keysIn(keysOf(word, seq, seq)));
      expect(documentKeys(seq, words)).toEqual(asked.sort((a, b) => Number(a - b)));
    }),
    { seed: 5, numRuns: 40 },
  );
});

test('300,000 words that differ little have 300,000 keys', () => {
  const words = Array.from({ length: 300_000 }, (_, index) => index.toString(36));
  expect(new Set(documentKeys(1, words)).size).toBe(words.length);
});

test('the pending list is cleaned each second under a trickle of writes, and not when there are none', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const clean = vi.fn(async () => {});
  const cleaner = new GinCleaner(clean);
  for (let write = 0; write < 30; write++) {
    cleaner.added(1000);
    await vi.advanceTimersByTimeAsync(100);
  }
  await vi.advanceTimersByTimeAsync(10_000);
  expect(clean).toHaveBeenCalledTimes(3);
});
