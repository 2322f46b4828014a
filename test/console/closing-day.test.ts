import { expect, test } from 'vitest';
import { closingDay } from '../../src/console/postings/closing-day.ts';

// The tests run in Los Angeles.
test.each(['-10:00', '-08:00', '-05:00', '+00:00', '+01:00'])(
  'the end of a day at %s is shown as that day',
  (offset) => {
    expect(closingDay(new Date(`2027-03-01T23:59:59.999${offset}`).toISOString())).toBe('2027-03-01');
  },
);

test("any other time is shown as the reader's own day", () => {
  expect(closingDay('2027-03-01T09:00:00.000Z')).toBe('2027-03-01');
  expect(closingDay('2027-03-01T07:00:00.000Z')).toBe('2027-02-28');
});
