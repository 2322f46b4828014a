import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { read } from '../reading.ts';

const text = (reference, value) => `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`;
const number = (reference, value, style = 0) => `<c r="${reference}" s="${style}"><v>${value}</v></c>`;
const sheet = (rows, after = '') =>
  `<worksheet><sheetData>${Object.entries(rows)
    .map(([r, cells]) => `<row r="${r}">${cells.join('')}</row>`)
    .join('')}</sheetData>${after}</worksheet>`;
const relations = (targets) =>
  `<Relationships>${targets.map((target, n) => `<Relationship Id="r${n}" Target="${target}"/>`).join('')}</Relationships>`;

const HEADER = ['Job ID', 'Title', 'Salary', 'Closing date', 'Link'].map((name, n) => text(`${'ABCDE'[n]}3`, name));
const PARTS = {
  'xl/workbook.xml':
    '<workbook><workbookPr/><sheets><sheet name="Notes" r:id="r0"/><sheet name="Open" r:id="r1"/></sheets></workbook>',
  'xl/_rels/workbook.xml.rels': relations(['worksheets/a.xml', '/xl/worksheets/b.xml']),
  'xl/worksheets/a.xml': sheet({ 1: [text('A1', 'Name')], 2: [text('A2', 'Aino')] }),
  'xl/worksheets/b.xml': sheet(
    {
      1: [text('A1', 'Spring vacancies')],
      3: HEADER,
      4: [
        number('A4', 7),
        '<c r="B4" t="s"><v>0</v></c>',
        number('C4', '18.399999999999999', 2),
        number('D4', 46471, 1),
        text('E4', 'Apply'),
      ],
      6: [
        text('B6', 'Cook'),
        number('C6', 17.125),
        '<c r="E6" t="str"><f>HYPERLINK("https://a.example/8","Go")</f><v>Go</v></c>',
      ],
      9: [text('B9', 'Porter'), '<c r="D9" t="e"><v>#N/A</v></c>'],
    },
    '<hyperlinks><hyperlink ref="E4" r:id="r0"/></hyperlinks>',
  ),
  'xl/worksheets/_rels/b.xml.rels': relations(['https://a.example/7']),
  'xl/sharedStrings.xml':
    '<sst><si><r><t xml:space="preserve">R&amp;D_x000D_ </t></r><r><t>Baker</t></r><rPh><t>ベ</t></rPh></si></sst>',
  'xl/styles.xml':
    '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="#,##0.00\\ [$€-407];[Red]0"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>',
};
const workbook = (changes = {}) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries({ ...PARTS, ...changes }).map(([path, part]) => [path, strToU8(part)]))),
  );

describe('a workbook', () => {
  it('is read from the sheet with the jobs, as that shows them', async () => {
    expect(await read(workbook(), {}, 100)).toMatchObject({
      format: 'xlsx',
      contents: [
        {
          title: 'R&D Baker',
          salaryMin: 18.4,
          salaryCurrency: 'EUR',
          expiresAt: new Date('2027-03-25T23:59:59.999Z'),
          sourceUrl: 'https://a.example/7',
        },
        { title: 'Cook', salaryMin: 17.125, sourceUrl: 'https://a.example/8' },
      ],
      rejected: [{ row: 9, reason: expect.stringContaining('"#N/A" is not a date') }],
      warnings: [expect.stringContaining('sheets were not read: Notes.')],
    });
  });

  it('gives its rows the keys that they have in CSV', async () => {
    const saved = 'Job ID,Title,Link\n7,R&D Baker,https://a.example/7\n,Cook,https://a.example/8';
    expect((await read(workbook())).keys).toEqual((await read(saved)).keys);
  });

  it('can have its sheet named', async () => {
    expect((await read(workbook(), { records: 'notes' })).titles).toEqual(['Aino']);
    await expect(read(workbook(), { records: 'Closed' })).rejects.toThrow('only these sheets: Notes, Open');
  });

  it('counts its days from 1904 if it says so', async () => {
    const book = PARTS['xl/workbook.xml'].replace('<workbookPr/>', '<workbookPr date1904="1"/>');
    expect((await read(workbook({ 'xl/workbook.xml': book }))).contents[0].expiresAt).toEqual(
      new Date('2031-03-26T23:59:59.999Z'),
    );
  });

  it.each([
    [300 * 1024 ** 2, 'unpacked workbook or archive is over the limit of 250 MB'],
    [10, 'damaged or cut off'],
  ])('is refused when it says that a part unpacks to %i bytes', async (size, cause) => {
    const file = workbook();
    file.writeUInt32LE(size, file.indexOf('PK\x01\x02') + 24);
    await expect(read(file)).rejects.toThrow(cause);
  });

  it('is refused when it is cut off, or another kind of archive', async () => {
    await expect(read(workbook().subarray(0, 900))).rejects.toThrow('damaged or cut off');
    await expect(read(zipSync({ 'jobs.csv': strToU8('title\nA') }))).rejects.toThrow('no xlsx workbook');
  });
});
