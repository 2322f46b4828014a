import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { decodeCursor, encodeCursor } from '../../../src/db/paging.ts';
import { ClientError } from '../../../src/errors.ts';
import { toContent } from '../../../src/feeds/reading/content.ts';
import { RowError } from '../../../src/feeds/reading/draft.ts';
import { JsonSplitter } from '../../../src/feeds/reading/syntax/json-splitter.ts';
import { TableSplitter } from '../../../src/feeds/reading/syntax/table.ts';
import { sanitizeDescription } from '../../../src/postings/sanitize.ts';
import { read } from '../reading.ts';

const RUNS = { seed: 14, numRuns: 300 };
const chunkSize = fc.integer({ min: 1, max: 40 });

/** Text made of the pieces that a parser cares about, which are given with a space between them. */
const soup = (pieces, maxLength = 30) =>
  fc.string({ unit: fc.constantFrom(' ', '\n', ...pieces.split(' ')), maxLength, size: 'max' });

const chunksOf = (text, size) => text.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [];

/** What `work` gives, or the message of its refusal. Any other error fails the test. */
async function outcomeOf(work) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ClientError || error instanceof RowError) return error.message;
    throw error;
  }
}

describe('the JSON splitter', () => {
  it('gives the items that JSON.parse gives, wherever the chunks end', () => {
    const item = fc.dictionary(soup('" \\ { } [ ] , jobs', 4), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 });
    fc.assert(
      fc.property(fc.array(item), fc.boolean(), chunkSize, (jobs, isWrapped, size) => {
        const splitter = new JsonSplitter((keys) => keys.join() === 'jobs');
        const text = JSON.stringify(isWrapped ? { note: '"jobs":[', jobs } : jobs, null, size % 3);
        const pieces = chunksOf(text, size).flatMap((chunk) => [...splitter.write(chunk)]);
        splitter.end();
        const items = pieces.filter(({ kind }) => kind === 'item').map((piece) => JSON.parse(piece.text));
        expect(JSON.stringify(items)).toBe(JSON.stringify(jobs));
      }),
      RUNS,
    );
  });
});

describe('the CSV splitter', () => {
  it('gives back rows of any length', () => {
    const cell = fc.tuple(soup('a " , ;', 6), fc.constantFrom(1, 1, 1, 3000)).map(([text, n]) => text.repeat(n));
    const row = fc.array(cell, { minLength: 2, maxLength: 4 });
    fc.assert(
      fc.property(fc.array(row, { minLength: 1, maxLength: 4 }), chunkSize, (rows, size) => {
        const splitter = new TableSplitter(',');
        const found = chunksOf(Papa.unparse(rows), 300 * size).flatMap((chunk) => [...splitter.write(chunk)]);
        expect([...found, ...splitter.write('', true)]).toEqual(rows.map((cells) => ({ cells, badQuote: false })));
      }),
      { ...RUNS, numRuns: 100 },
    );
  });
});

it.each([
  [
    'JSON',
    '{"jobs":[{"absolute_url":"https://a.example/","title":"A"},',
    '{ } [ ] , : " \\ "title" "id": 1 null',
    ']}',
  ],
  [
    'XML',
    '<source><job>',
    '<job> </job> <title> </title> <a/> < > & &amp; <![CDATA[ ]]> <!-- --> "',
    '</job></source>',
  ],
  ['CSV', 'title,salary,date\n', ', , " "" \r ; A 1 2027-01-01 =', ''],
])('reads or refuses any %s in the same way wherever its chunks end', async (_syntax, start, pieces, end) => {
  await fc.assert(
    fc.asyncProperty(soup(pieces), chunkSize, async (middle, size) => {
      const file = start + middle + end;
      expect(await outcomeOf(() => read(file, {}, size))).toEqual(await outcomeOf(() => read(file)));
    }),
    { ...RUNS, numRuns: 150 },
  );
});

it('gives a real date or a reason for any closing date', async () => {
  const text = soup('0 1 03 12 31 2027 46471 - / . : T Z + , pm März mar UTC 年', 10).filter((date) => date.trim());
  await fc.assert(
    fc.asyncProperty(text, async (expiresAt) => {
      const date = await outcomeOf(() => toContent({ title: 'Job', expiresAt }, { timeZone: 'Asia/Tokyo' }).expiresAt);
      expect(date instanceof Date ? date.toISOString() : date).toMatch(/^(\d{4}-|expiresAt: )/);
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

it('gives an ordered range, or keeps the text, for any salary in prose', () => {
  const text = soup("0 5 50 000 120 , . ' k - to from + $ € EUR /h year bonus %", 10).filter((pay) => /\d/.test(pay));
  fc.assert(
    fc.property(text, (salary) => {
      const { salaryMin, salaryMax, metadata } = toContent({ title: 'Job', salary }, { timeZone: 'UTC' });
      if (salaryMin === null && salaryMax === null) expect(metadata).toEqual({ salaryText: salary });
      else expect(salaryMin ?? 0).toBeLessThanOrEqual(salaryMax ?? Infinity);
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

it('sanitises any HTML to a bounded multiple of its length', () => {
  fc.assert(
    fc.property(soup(`< > </ <p> </p> </br> <li> <td> <table> <a href="/ href=/ ' " & <!-- <svg>`, 60), (html) => {
      expect(sanitizeDescription(html).length).toBeLessThanOrEqual(6 * html.length);
    }),
    RUNS,
  );
});

it('takes from any cursor only a key of the right list and shape', async () => {
  const key = soup('1 9 _ - : \0 e', 6);
  const cursor = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.tuple(fc.constantFrom('jobs', 'job', 'events'), key).map((parts) => encodeCursor(...parts)),
  );
  await fc.assert(
    fc.asyncProperty(cursor, async (given) => {
      const found = await outcomeOf(() => encodeCursor('jobs', String(BigInt(decodeCursor('jobs', given, /^\d+$/)))));
      expect([given, 'after: is not a cursor of this list']).toContain(found);
    }),
    RUNS,
  );
});
