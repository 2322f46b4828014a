import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { fixture, read } from './reading.ts';

const clean = fixture('spreadsheet.csv');
const table = Papa.parse(clean.trim()).data;
const saved = (rows, config = {}) => Papa.unparse(rows, config);

describe('a spreadsheet', () => {
  it.each([
    [
      'semicolons and decimal commas',
      saved(
        table.map((row) => row.map((cell) => cell.replace(/^(\d+)\.5$/, '$1,5'))),
        { delimiter: ';' },
      ),
    ],
    ['tabs', saved(table, { delimiter: '\t' })],
    ['a sep= line', `sep=~\n${saved(table, { delimiter: '~' })}`],
    ['spaces after its commas', saved(table, { delimiter: ', ', quotes: true })],
    ['a title and notes above the header', `Open jobs, spring\nTitle,All vacancies\n\n${clean}`],
    ['empty rows and rules', `${clean.replace('\n102', '\n\n,,,,\n---,---\n102')}\n \n`],
    ['a separator after each row', clean.replace(/(?<!Description)\n/g, ',\n')],
    ['old Mac line ends', clean.replaceAll('\n', '\r')],
    ['other spellings of its header', clean.replace(/.*/, (header) => header.toUpperCase().replaceAll(' ', '_'))],
    ['its columns reversed', saved(table.map((row) => row.toReversed()))],
    ['the header twice', clean.replace('\n103', `\n${table[0].join()}\n103`)],
    ['ids as floats', clean.replace(/^(10\d)/gm, '$1.0')],
  ])('reads the same with %s', async (_form, file) => {
    const { keys, contents } = await read(clean);
    expect(await read(file)).toMatchObject({ keys, contents, rejected: [] });
  });

  it('reads Windows-1252 when told to', async () => {
    const file = Buffer.from('title\nCaf\xe9 \x96 Chef\n', 'latin1');
    expect((await read(file, { encoding: 'windows-1252' })).titles).toEqual(['Café – Chef']);
  });

  it('numbers bad rows as the spreadsheet does, and keeps the good ones', async () => {
    const rows = [
      'Jobs',
      'id,title,expires',
      '1,A,',
      '',
      '2,B,soon',
      '3,"C" grade,',
      '4,D,',
      '5,E, Inc,',
      '6,F',
      '1.2E+12,G,',
      ',Total,',
      '7,,',
      '8,"H, I",',
    ];
    const { titles, rejected } = await read(rows.join('\n'));
    expect(titles).toEqual(['A', 'D', 'H, I']);
    expect(rejected).toEqual([
      { row: 5, reason: expect.stringContaining('expiresAt: "soon" is not a date') },
      { row: 6, reason: expect.stringContaining('quote that is not closed') },
      { row: 8, reason: expect.stringContaining('has 4 cells, but the header has 3') },
      { row: 9, reason: 'has 2 cells, but the header has 3' },
      { row: 10, reason: expect.stringContaining('rounded by a spreadsheet') },
      { row: 11, reason: 'is a row of totals, not a job' },
      { row: 12, reason: 'title: must not be empty' },
    ]);
  });

  it('takes a column map, and names the columns that it leaves unread', async () => {
    const file = 'Tehtävä,Name,Päättyy,Notes\nKokki,Aino,2027-01-31,x';
    const result = await read(file, { columns: { title: 'tehtava', expiresAt: 'Päättyy' } });
    expect(result.contents).toMatchObject([{ title: 'Kokki', expiresAt: new Date('2027-01-31T23:59:59.999Z') }]);
    expect(result.warnings).toEqual([expect.stringContaining('not read: Name, Notes.')]);
    await expect(read(file, { columns: { title: 'Otsikko' } })).rejects.toThrow('no column "Otsikko" for title');
    await expect(read('a,b\n1,2')).rejects.toThrow('no title column');
  });

  it('reads currency and period from a header', async () => {
    expect((await read('title,Annual salary (EUR)\nA,45.000')).contents).toMatchObject([
      { salaryMin: 45000, salaryCurrency: 'EUR', salaryPeriod: 'YEAR' },
    ]);
  });

  it.each([
    ['Annual salary (EUR)', '£15 per hour', 'GBP', 'HOUR'],
    ['Annual salary (EUR)', '$90k', 'USD', 'YEAR'],
    ['Annual salary (CAD)', '$90k', 'CAD', 'YEAR'],
    ['Min salary (annual)', '€15/h', 'EUR', 'HOUR'],
    ['Salary (annual or hourly)', '90000', null, null],
  ])('under the header %s, reads %s in its own units', async (header, cell, salaryCurrency, salaryPeriod) => {
    expect((await read(`title,${header}\nA,${cell}`)).contents).toMatchObject([{ salaryCurrency, salaryPeriod }]);
  });

  it('gives back any cells, however they are quoted and wherever the chunks end', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab",;\n') }).map((text) => `x${text}y`);
    await fc.assert(
      fc.asyncProperty(
        fc.array(cell, { minLength: 1 }),
        fc.constantFrom(',', ';', '\t'),
        fc.integer({ min: 1, max: 20 }),
        async (cells, delimiter, size) => {
          const file = saved([['id', 'title'], ...cells.map((title, id) => [id, title])], { delimiter });
          expect((await read(file, {}, size)).titles).toEqual(cells.map((title) => title.replace(/\n+/g, ' ')));
        },
      ),
      { seed: 5 },
    );
  });
});

describe('the identity of a row', () => {
  const keysOf = async (...lines) => (await read(lines.join('\n'))).keys;

  it('survives edits to a row with an id or a URL', async () => {
    expect(await keysOf('id,title', '1,A')).toEqual(await keysOf('id,title', '1,B'));
    expect(await keysOf('url,title', 'https://a.example/j?jl=1,A')).toEqual(
      await keysOf('url,title', 'http://a.example/j/?utm_source=x&jl=1,B'),
    );
    expect(await keysOf('title,description', 'A,old')).toEqual(await keysOf('title,description', 'A,new'));
  });

  it("does not let one employer's job 1 overwrite another's", async () => {
    expect(await keysOf('id,title,company', '1,A,Acme', '1,A,Bolt', '1,B,ACME')).toHaveLength(2);
  });

  it('keeps different jobs that share a careers page or a title, and merges exact repeats', async () => {
    expect(
      await keysOf('url,title', 'https://a.example/,A', 'https://a.example/,B', 'https://a.example/,B'),
    ).toHaveLength(2);
    expect(await keysOf('title,description', 'Nurse,Days', 'Nurse,Nights', 'Nurse,Days')).toHaveLength(2);
  });
});

it('keeps only titles with a keyword as a whole word', async () => {
  const file = 'title\nJava Developer\nJavaScript Developer\nC++ Engineer\nC Engineer\nSécurité  Lead';
  expect((await read(file, { keywords: ['java', 'c++', 'securite lead'] })).titles).toEqual([
    'Java Developer',
    'C++ Engineer',
    'Sécurité Lead',
  ]);
});
