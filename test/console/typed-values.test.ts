import { expect, test } from 'vitest';
import { linkTarget } from '../../src/console/postings/addresses.ts';
import { readAmount } from '../../src/console/postings/amount.ts';

test.each([
  [45_000, ['45000', '45k', '45 K', '45,000', '45.000', '45 000', '45\u202f000', '45’000', '45.000,00', '45,000.00']],
  [45.5, ['45.50', '45,50', '45.5']],
  [32_300, ['32.3k', '32,3k']],
  [1_250_000, ['1,250,000', '12,50,000', '1 250 000,0']],
  [undefined, ['', 'k', '45m', '€45000', '40-45k', '-5', '1e3', '4,5000', '0.500', '45,000k', '1,000.000', '4.5.6']],
  [undefined, ['45,000,50', '45 00', '45.', '1234.567', '45 per hour']],
])('reads as the amount %s: %j', (amount, texts) => {
  expect(texts.map(readAmount)).toEqual(texts.map(() => amount));
});

test.each([
  ['www.example.com/jobs', 'https://www.example.com/jobs'],
  ['jo@example.com', 'mailto:jo@example.com'],
  ['tel:+4930123', 'tel:+4930123'],
  ['javascript:alert(1)', undefined],
  ['our site', undefined],
])('links %s to %s', (typed, target) => {
  expect(linkTarget(typed)).toBe(target);
});
