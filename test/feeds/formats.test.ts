import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ClientError } from '../../src/errors.ts';
import { fixture, read } from './reading.ts';

const FIRST_POSTINGS = [
  [
    'greenhouse.json',
    'greenhouse',
    {
      title: 'Harbour Pilot',
      company: 'Tidewater',
      location: 'Bergen, Norway',
      employmentType: 'FULL_TIME',
      salaryMin: 60000,
      salaryMax: 80000,
      salaryCurrency: 'EUR',
      salaryPeriod: null,
      description: '<p>Guide ships &amp; ferries.</p>',
      sourceUrl: 'https://tidewater.example/careers?gh_jid=9007199254740993123',
      postedAt: new Date('2026-11-03T14:30:00Z'),
      expiresAt: new Date('2027-03-31T23:59:59.999Z'),
      tags: ['operations'],
    },
  ],
  [
    'lever.json',
    'lever',
    {
      title: 'Beekeeper',
      company: null,
      location: 'Lyon; Annecy',
      workplaceType: 'ON_SITE',
      employmentType: 'PART_TIME',
      salaryMin: 18.5,
      salaryPeriod: 'HOUR',
      description: '<p>Keep bees.</p>\n<h3>You bring</h3><ul><li>Calm</li></ul>\n<p>Honey included.</p>',
      postedAt: new Date('2026-11-03T09:30:00Z'),
    },
  ],
  [
    'ashby.json',
    'ashby',
    {
      title: 'Cartographer',
      location: 'Lisbon; Porto',
      workplaceType: 'HYBRID',
      employmentType: 'INTERNSHIP',
      salaryMin: 1500,
      salaryMax: 1800,
      salaryPeriod: 'MONTH',
    },
  ],
  [
    'indeed.xml',
    'xml',
    {
      title: 'Pâtissier',
      company: 'Crumb & Co',
      location: 'Portland, OR, US',
      workplaceType: 'HYBRID',
      employmentType: 'FULL_TIME',
      salaryMin: 50000,
      salaryMax: 60000,
      salaryCurrency: 'USD',
      salaryPeriod: 'YEAR',
      sourceUrl: 'https://bakers.example/jobs/7?utm_source=indeed',
      postedAt: new Date('2026-11-03T17:30:00Z'),
      tags: ['food', 'craft'],
    },
  ],
  [
    'wp-job-manager.xml',
    'rss',
    {
      title: 'Gardener – Roses',
      company: 'Thorn & Petal',
      location: 'Kew',
      employmentType: 'CONTRACT',
      salaryMin: 20,
      salaryCurrency: 'GBP',
      description: '<p>Prune the roses.</p>',
      sourceUrl: 'https://garden.example/job/gardener/',
    },
  ],
  [
    'atom.xml',
    'atom',
    {
      title: 'Telescope Operator',
      company: null,
      description: '<div><p>Stay <b>up</b> late.</p></div>',
      sourceUrl: 'https://sky.example/jobs?id=311&lang=en',
      postedAt: new Date('2026-11-03T08:30:00Z'),
      tags: ['science'],
    },
  ],
  [
    'json-ld.json',
    'jsonld',
    {
      title: 'Weaver',
      company: 'Loom',
      location: 'Ghent, BE',
      employmentType: 'TEMPORARY',
      salaryMin: 3200,
      salaryMax: 3200,
      description: '<p>Weave cloth.</p>',
      postedAt: new Date('2026-04-01T00:00:00Z'),
      expiresAt: new Date('2027-03-31T16:00:00Z'),
    },
  ],
  [
    'jobspy.csv',
    'csv',
    {
      title: 'Miller',
      workplaceType: 'REMOTE',
      salaryMin: 35,
      salaryPeriod: 'HOUR',
      description: '<p><strong>Grind</strong> grain-fast</p>\n<ul>\n<li>Lift sacks</li>\n</ul>',
      applyUrl: 'https://mill.example/apply',
      sourceUrl: 'https://search.example/viewjob?jk=1a',
    },
  ],
  [
    'spreadsheet.csv',
    'csv',
    {
      title: 'Librarian',
      company: 'Stadtbücherei',
      location: 'Köln, Germany',
      salaryMax: 48500.5,
      sourceUrl: null,
      expiresAt: new Date('2027-03-31T23:59:59.999Z'),
    },
  ],
];

describe.each(FIRST_POSTINGS)('%s', (name, format, first) => {
  const file = fixture(name);

  it('is recognised and read', async () => {
    const result = await read(file);
    expect(result).toMatchObject({ format, rejected: [] });
    expect(result.warnings.filter((warning) => !warning.startsWith('These fields were not read'))).toEqual([]);
    expect(result.contents[0]).toMatchObject(first);
  });

  it('keeps no recruiter address or apply token', async () => {
    expect(JSON.stringify((await read(file)).rows)).not.toMatch(/recruiter@|secret-token/);
  });

  it('reads the same a byte at a time, with Windows line ends, a byte-order mark, in UTF-16 or gzipped', async () => {
    const { rows } = await read(file);
    expect((await read(file.replaceAll('\n', '\r\n'), {}, 1)).rows).toEqual(rows);
    for (const saved of [`\uFEFF${file}`, Buffer.from(`\uFEFF${file}`, 'utf16le'), gzipSync(file)]) {
      expect((await read(saved, {}, 7)).rows).toEqual(rows);
    }
  });

  it('answers any damage with rows or a message for the operator', async () => {
    const damage = fc.tuple(
      fc.nat(file.length),
      fc.nat(30),
      fc.string({ unit: fc.constantFrom(...'"<>{}[],:\\&/\n0a') }),
    );
    await fc.assert(
      fc.asyncProperty(damage, async ([at, cut, inserted]) => {
        const outcome = await read(file.slice(0, at) + inserted + file.slice(at + cut)).catch((error) => error);
        expect(outcome instanceof ClientError || Array.isArray(outcome.rows), outcome.stack).toBe(true);
      }),
      { seed: 5, numRuns: 100 },
    );
  });

  if (format !== 'csv') {
    it('never passes for complete when it is cut off', async () => {
      for (let length = 1; length < file.trimEnd().length; length += 13) {
        await expect(read(file.slice(0, length)), `cut at ${length}`).rejects.toThrow(ClientError);
      }
    });

    it('reads the same with its names in capitals', async () => {
      const shouted = file.replace(/"[\w@]+":|<\/?[a-z][\w:-]*/g, (name) =>
        /<\/?p$/.test(name) ? name : name.toUpperCase(),
      );
      expect((await read(shouted)).rows).toEqual((await read(file)).rows);
    });
  }
});

const job = (id, rest = '') => `{"id":${id},"title":"Job","absolute_url":"https://a.example/"${rest}}`;
const xml = (...jobs) => `<source>${jobs.map((each) => `<job>${each}</job>`).join('')}</source>`;

describe('JSON', () => {
  it('keeps apart ids that differ only past the precision of a double', async () => {
    expect(new Set((await read(`[${job('9007199254740993001')},${job('9007199254740993002')}]`)).keys).size).toBe(2);
  });

  it('rejects a malformed item alone, without quoting it', async () => {
    const { titles, rejected } = await read(`{"jobs":[${job(1)},${job(2, ',"x":secret')},null,${job(3)},]}`);
    expect(titles).toHaveLength(2);
    expect(rejected).toEqual([
      { row: 2, reason: "is not valid JSON: Unexpected token 's'" },
      { row: 3, reason: 'is not a JSON object' },
    ]);
  });

  it('reads one job a line', async () => {
    expect((await read(`${job(1)}\n${job(2)}\n`)).titles).toHaveLength(2);
  });

  it('takes an empty list for a board with no jobs, and an error reply for an error', async () => {
    for (const empty of ['[]', '{"jobs":[],"meta":{"total":0}}', '{"apiVersion":"1","jobs":[]}']) {
      expect((await read(empty)).rows).toEqual([]);
    }
    await expect(read('{"ok":false,"error":"Document not found"}', { format: 'lever' })).rejects.toThrow(
      'no list of jobs',
    );
    await expect(read('Not Found', { format: 'ashby' })).rejects.toThrow('named as ashby');
  });

  it('warns of a list that is shorter than its stated total', async () => {
    expect((await read(`{"jobs":[${job(1)}],"meta":{"total":610}}`)).warnings).toEqual([
      'The list has 1 jobs, but says that there are 610.',
    ]);
  });

  it("takes the period of Greenhouse's pay from its title, and spans only ranges of that period", async () => {
    const range = (title, cents) => ({ title, min_cents: cents, max_cents: 2 * cents, currency_type: 'USD' });
    const ranges = [range('Hourly Pay Range', 2000), range('Annual Salary:', 5_000_000), range('NYC hourly', 3000)];
    expect((await read(`[${job(1, `,"pay_input_ranges":${JSON.stringify(ranges)}`)}]`)).contents).toMatchObject([
      { salaryMin: 20, salaryMax: 60, salaryPeriod: 'HOUR' },
    ]);
  });

  it('skips an unlisted job', async () => {
    expect((await read(fixture('ashby.json'))).rows[1]).toEqual({ kind: 'skipped', row: 2 });
  });

  it('rejects a closing date of the wrong shape', async () => {
    expect((await read(`[${job(1, ',"application_deadline":{"day":1}')}]`)).rejected[0].reason).toContain('expiresAt');
  });
});

describe('a web page', () => {
  const block = (json) => `<script type="application/ld+json">${json}</script>`;

  it('gives its posting its own address, even from JSON with raw line breaks and bad escapes', async () => {
    const posting =
      '{"@type":"JobPosting","title":"Potter","description":"Clay\nand C:\\kiln","url":"https://pots.example/"}';
    const page = `<!DOCTYPE html><link rel=canonical href="/jobs/1">${block('{"@type":"WebSite"}')}${block(`//<![CDATA[\n${posting};\n//]]>`)}`;
    expect((await read(page, { url: 'https://pots.example/x' })).contents).toMatchObject([
      { title: 'Potter', description: '<p>Clay<br>and C:\\kiln</p>', sourceUrl: 'https://pots.example/jobs/1' },
    ]);
  });

  it('is an error when it has no posting', async () => {
    await expect(read('<html><body>Just a moment…</body></html>')).rejects.toThrow('no schema.org JobPosting');
  });
});

describe('XML', () => {
  it('reads bare ampersands, HTML entities and HTML outside CDATA', async () => {
    const { contents } = await read(
      xml('<title>R&D&nbsp;Chef &eacute;</title><description><p>a<br>b</p></description>'),
    );
    expect(contents).toMatchObject([{ title: 'R&D Chef é', description: '<p>a<br>b</p>' }]);
  });

  it('rejects the job with an unclosed element, and reads the next', async () => {
    const file =
      '<source><job><title>A<expirationdate>2020-01-01</expirationdate></job><job><title>B</title><job><title>C</title></job></source>';
    expect(await read(file)).toMatchObject({
      titles: ['C'],
      rejected: [
        { row: 1, reason: '<title> is not closed' },
        { row: 2, reason: '<job> is not closed' },
      ],
    });
  });

  it('reads the variant with an id attribute, a name and a link', async () => {
    const entry = (name) => `<job id="1"><name>${name}</name><link>https://a.example/1</link></job>`;
    const { rows } = await read(`<jobs>${entry('A')}${entry('B')}</jobs>`);
    expect(rows).toMatchObject([{ content: { title: 'A', sourceUrl: 'https://a.example/1' } }, { kind: 'repeated' }]);
  });

  it('follows a declared encoding', async () => {
    const file = Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${xml('<title>Bäcker</title>')}`, 'latin1');
    expect((await read(file)).titles).toEqual(['Bäcker']);
  });

  it("splits the company from the title only in We Work Remotely's feeds", async () => {
    const feed = (link) =>
      `<rss><channel><link>${link}</link><item><title>Acme: Editor: Video</title><state>Ohio</state></item></channel></rss>`;
    expect((await read(feed('https://weworkremotely.com/remote-jobs.rss'))).contents).toMatchObject([
      { company: 'Acme', title: 'Editor: Video', location: null, workplaceType: 'REMOTE' },
    ]);
    expect((await read(feed('https://a.example/'))).contents).toMatchObject([
      { company: null, title: 'Acme: Editor: Video' },
    ]);
  });
});

describe('a file that cannot be read', () => {
  it.each([
    ['is empty', ' \n', 'is empty'],
    ['is an old workbook', Buffer.from('d0cf11e0a1b1', 'hex'), 'Save the sheet as xlsx'],
    ['is an error in XML', '<Error><Code>AccessDenied</Code></Error>', 'no list of jobs'],
    ['is not UTF-8', Buffer.from('title\nBäcker\n', 'latin1'), 'set the encoding option'],
    ['is cut-off gzip', gzipSync(fixture('indeed.xml')).subarray(0, 200), 'damaged or cut off'],
    ['is an error in JSON', '{"title":"Not Found","status":404}', 'no list of jobs'],
    ['has no title', '{"data":[{"a":"x"}]}', 'no title column. It has: a.'],
    ['has a remark above its JSON', `// jobs\n[${job(1)}]`, 'text in front of it'],
    ['declares entities', `<!DOCTYPE source [<!ENTITY a "b">]>${xml('<title>&a;</title>')}`, 'its own entities'],
    ['nests JSON too deeply', `[${job(1, `,"x":${'['.repeat(300)}`)}`, '256 levels'],
    ['nests XML too deeply', xml('<a>'.repeat(300)), '256 levels'],
    ['has a huge JSON entry', `[${job(1, `,"x":"${'a'.repeat(8_200_000)}"`)}]`, '8,000,000 characters'],
    ['has a huge XML entry', xml('a'.repeat(8_200_000)), '8,000,000 characters'],
    ['has a huge CSV cell', `title\n"${'a'.repeat(8_200_000)}`, '8,000,000 characters'],
    ['is full of stray quotes', `title\n${'"a"b\n'.repeat(300)}`, '200 unclosed quotes'],
  ])('is refused with the cause when it %s', async (_case, file, cause) => {
    await expect(read(file)).rejects.toThrow(cause);
  });
});
