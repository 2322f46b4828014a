import { expect, test } from 'vitest';
import { dayOf, timeInWords } from '../../src/console/postings/closing-day.ts';
import { parseIsoDate } from '../../src/postings/content.ts';

test.each(['UTC', 'Europe/Berlin', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kathmandu'])(
  'a closing day on a board in %s reads as it was given',
  (zone) => {
    const at = (text: string) => parseIsoDate(text, zone, 'end').toISOString();
    expect(dayOf(at('2031-03-30'), zone)).toBe('2031-03-30');
    expect(timeInWords(at('2031-03-30'), zone)).toBe(`30 March 2031 (${zone})`);
    expect(timeInWords(at('2031-03-31T00:00'), zone)).toBe(`31 March 2031, 00:00 (${zone})`);
  },
);
