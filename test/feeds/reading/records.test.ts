import { describe, expect, it } from 'vitest';
import { read } from '../reading.ts';

const json = (value) => JSON.stringify(value);
const JOBS = [
  { id: 1, title: 'Archivist', company: 'Oxbow' },
  { id: 2, title: 'Baker', company: 'Crumb' },
];
const elements = (name) =>
  JOBS.map(({ id, title }) => `<${name}><id>${id}</id><title>${title}</title></${name}>`).join('');
const readAs = ({ fields }) => Object.fromEntries(fields.map((field) => [field.name, field.readAs]));

describe('the repeating record', () => {
  it.each([
    ['an array', json(JOBS)],
    ['JSON Lines', JOBS.map(json).join('\n')],
    ['a list under any key', json({ facets: [{ id: 1, name: 'IT' }], found: { rows2: JOBS } })],
    ['a list beside one of the same name', json({ a: { list: [{ x: 1 }] }, b: { list: JOBS } })],
    ['a feed with a title of its own', json({ title: 'Jobs', description: 'Ours', items: JOBS })],
    ['wrappers', json({ data: { edges: JOBS.map((node) => ({ cursor: 'x', node })) } })],
    ['hits', json({ hits: { hits: JOBS.map((job) => ({ _source: job })) } })],
    ['lists in a list', json({ departments: JOBS.map((job) => ({ id: 7, name: 'Dept', jobs: [job] })) })],
    ['an object keyed by id', json(Object.fromEntries(JOBS.map((job) => [`k${job.id}`, job])))],
    ['a list after a long preamble', json({ terms: 'x'.repeat(400_000), openings: JOBS })],
    ['a list that opens with its terms', json([{ legal: 'Link back' }, ...JOBS])],
    ['elements of any name', `<export><meta><a>1</a><b>2</b></meta><all>${elements('thing')}</all></export>`],
    ['jobs under an RSS root', `<rss><jobs>${elements('job')}</jobs></rss>`],
    ['attributes', '<rows><row title="Archivist" id="1"/><row title="Baker" id="2"/></rows>'],
    [
      'elements named like their title',
      `<all>${JOBS.map(({ title }) => `<position><position>${title}</position></position>`).join('')}</all>`,
    ],
  ])('is found in %s', async (_shape, file) => {
    expect(await read(file)).toMatchObject({ titles: ['Archivist', 'Baker'], rejected: [] });
  });

  it('is the job itself, and not its sections, places or neighbours', async () => {
    const sections = { a: { title: 'About', text: 'Us' }, b: { title: 'Tasks', text: 'Bake' } };
    const locations = ['Bonn', 'Graz'].map((city) => ({ id: 1, name: city, city }));
    const file = json({ name: 'Baker', company: 'Crumb', locations, jobAd: { sections }, similarJobs: JOBS });
    expect((await read(file)).contents).toMatchObject([
      { title: 'Baker', location: 'Bonn; Graz', description: '<h3>About</h3><p>Us</p>\n<h3>Tasks</h3><p>Bake</p>' },
    ]);
  });

  it.each([
    json({ jobPostings: [], categories: [{ id: 1, name: 'IT' }] }),
    json({ title: 'Jobs', description: 'Ours', items: [] }),
    '<workzag-jobs></workzag-jobs>',
    '<rss><channel><title>Jobs</title><link>https://a.example/</link><image><title>Logo</title></image></channel></rss>',
  ])('is not made up for the empty list %s', async (file) => {
    expect(await read(file)).toMatchObject({ rows: [], warnings: ['The file lists no jobs.'] });
  });

  it('is rejected alone when its line is not JSON', async () => {
    expect(await read([json(JOBS[0]), '{"title":oops}', json(JOBS[1])].join('\n'))).toMatchObject({
      titles: ['Archivist', 'Baker'],
      rejected: [{ row: 2 }],
    });
  });

  it('can be named, where a file has two lists', async () => {
    const file = json({ jobs: [JOBS[0]], internships: [JOBS[1]] });
    expect(await read(file)).toMatchObject({
      titles: ['Archivist'],
      warnings: [expect.stringContaining('not read: internships.')],
    });
    expect((await read(file, { records: 'internships' })).titles).toEqual(['Baker']);
  });

  it('is read as a stream, in a list longer than one entry may be', async () => {
    const results = Array.from({ length: 60 }, (_, id) => ({ id, title: 'Job', note: 'x'.repeat(150_000) }));
    expect((await read(json({ page: { results } }))).titles).toHaveLength(60);
  });
});

describe('a dialect', () => {
  const xml = (job) => `<jobs><job><title>Job</title>${job}</job></jobs>`;
  const pay = { salaryMin: 1200, salaryMax: 1500, salaryCurrency: 'EUR', salaryPeriod: 'MONTH' };
  const day = new Date('2026-11-03');

  it.each([
    [
      'Talent.com',
      xml(
        '<salary><salary_max>1500</salary_max><salary_min>1200</salary_min><salary_currency>EUR</salary_currency><period>month</period><type>BASE_SALARY</type></salary>',
      ),
      pay,
    ],
    [
      'Jora',
      xml(
        '<salary><type>Monthly</type><min>1200</min><max>1500</max><currency>EUR</currency></salary><listed_date>2026-11-03</listed_date>',
      ),
      { ...pay, postedAt: day },
    ],
    ['pay in attributes', xml('<salary currency="EUR" period="month">1200-1500</salary>'), pay],
    ['Jooble', xml('<expire>03.11.2028</expire>'), { expiresAt: new Date('2028-11-03T23:59:59.999Z') }],
    [
      'Jobrapido',
      xml('<location>Coimbra</location><country>PT</country><publishdate>2026-11-03</publishdate>'),
      { location: 'Coimbra, PT', postedAt: day },
    ],
    [
      'Personio',
      `<workzag-jobs><position><name>Job</name><office>Bonn</office><additionalOffices><office>Graz</office><office>Linz</office></additionalOffices>
       <jobDescriptions><jobDescription><name>Tasks</name><value><![CDATA[<p>File</p>]]></value></jobDescription></jobDescriptions>
       <employmentType>permanent</employmentType><schedule>part-time</schedule></position></workzag-jobs>`,
      { location: 'Bonn; Graz; Linz', description: '<h3>Tasks</h3><p>File</p>', employmentType: 'PART_TIME' },
    ],
    [
      'Remotive',
      json({ jobs: [{ title: 'Job', candidate_required_location: 'USA' }] }),
      { location: 'USA', workplaceType: 'REMOTE' },
    ],
    [
      'USAJobs',
      json({
        SearchResult: {
          SearchResultItems: [
            {
              MatchedObjectId: '9',
              MatchedObjectDescriptor: {
                PositionTitle: 'Job',
                OrganizationName: 'Parks',
                PositionURI: 'https://a.example/9',
                PositionLocationDisplay: 'Multiple Locations',
                PositionLocation: [{ LocationName: 'Reno, Nevada', CountryCode: 'United States' }],
                PositionRemuneration: [{ MinimumRange: '17.50', MaximumRange: '22.00', RateIntervalCode: 'PH' }],
                PositionSchedule: [{ Name: 'Part-time', Code: '2' }],
                ApplicationCloseDate: '2028-11-03T23:59:59.9970',
                UserArea: { Details: { JobSummary: 'Guide.', MajorDuties: ['Walk'] } },
              },
            },
          ],
        },
      }),
      {
        company: 'Parks',
        sourceUrl: 'https://a.example/9',
        location: 'Reno, Nevada, United States',
        salaryMin: 17.5,
        salaryPeriod: 'HOUR',
        employmentType: 'PART_TIME',
        expiresAt: new Date('2028-11-03T23:59:59.997Z'),
        description: '<p>Guide.</p>\n<h3>Major duties</h3><p>Walk</p>',
      },
    ],
    [
      'Workable',
      json({
        results: [
          { title: 'Job', state: 'published', type: 'full', location: { country: 'Greece' }, workplace: 'on_site' },
        ],
      }),
      { location: 'Greece', employmentType: 'FULL_TIME', workplaceType: 'ON_SITE' },
    ],
    [
      'SmartRecruiters',
      json({
        content: [
          {
            name: 'Job',
            company: { identifier: 'x', name: 'Oxbow' },
            releasedDate: '2026-11-03',
            location: { city: 'Waco', region: 'TX', country: 'us', remote: true },
          },
        ],
      }),
      { company: 'Oxbow', location: 'Waco, TX, US', workplaceType: 'REMOTE', postedAt: day },
    ],
    [
      'Recruitee',
      json({
        offers: [
          {
            position: 15,
            title: 'Job',
            hybrid: true,
            location: 'Ghent',
            city: 'Ghent',
            country: 'Belgium',
            locations: [{ city: 'Ghent' }, { city: 'Lille' }],
            careers_url: 'https://a.example/o',
          },
        ],
      }),
      { location: 'Ghent, Belgium; Lille', workplaceType: 'HYBRID', sourceUrl: 'https://a.example/o' },
    ],
    [
      'Teamtailor',
      json({
        title: 'Oxbow',
        items: [
          {
            title: 'Job',
            content_html: '<p>Hi</p>',
            _jobposting: { '@type': 'JobPosting', title: 'Job', hiringOrganization: { name: 'Oxbow' } },
          },
        ],
      }),
      { company: 'Oxbow', description: '<p>Hi</p>' },
    ],
    [
      'BambooHR',
      json({ result: [{ jobOpeningName: 'Job', locationType: '1', atsLocation: { country: 'Chile', city: null } }] }),
      { workplaceType: 'REMOTE', location: 'Chile' },
    ],
    [
      'Workday',
      json({ jobPostings: [{ title: 'Job', locationsText: '3 Locations', postedOn: 'Posted Today' }] }),
      { location: null, postedAt: null },
    ],
    [
      'schema.org',
      json({
        '@type': 'JobPosting',
        title: 'Job',
        description: 'Join.',
        responsibilities: 'Tune kilns.',
        jobLocation: ['Reno', 'Tulsa'].map((addressLocality) => ({
          name: 'Plant',
          address: { addressLocality, addressCountry: { name: ['USA', 'USA'] } },
        })),
      }),
      { location: 'Reno, USA; Tulsa, USA', description: '<p>Join.</p>\n<h3>Responsibilities</h3><p>Tune kilns.</p>' },
    ],
    [
      'flattened JSON',
      'title,company.name,location/city,tags/0,tags/1\nJob,Oxbow,Bonn,a,b',
      { company: 'Oxbow', location: 'Bonn', tags: ['a', 'b'] },
    ],
    ['padded names', 'title,job_salary_text\nJob,1200-1500 EUR a month', pay],
    [
      'a description in two forms',
      json([{ title: 'Job', description: { text: 'Hi', html: '<p>Hi</p>', note: 'Secret' } }]),
      { description: '<p>Hi</p>' },
    ],
    [
      'places and pay as text',
      json([
        {
          '@type': 'JobPosting',
          title: 'Job',
          jobLocation: [{ address: 'Bonn' }, { address: 'Graz' }],
          baseSalary: '€1200-1500 a month',
        },
      ]),
      { ...pay, location: 'Bonn; Graz' },
    ],
    ['JSON from Python', '[{"title":"Job","company":NaN,"city":"NaN Town"}]', { company: null, location: 'NaN Town' }],
    [
      'settings about a field',
      json([{ title: 'Job', has_deadline: false, locations: [{ displayName: false, city: 'Bonn' }] }]),
      { location: 'Bonn' },
    ],
    [
      'turned names',
      json([{ title: 'Job', name_company: 'Oxbow', employment_types: [{ name: 'Deltid' }] }]),
      { company: 'Oxbow', employmentType: 'PART_TIME' },
    ],
    [
      'We Work Remotely',
      '<rss><item><title>Oxbow: Job</title><region>Europe</region><country>🇵🇱 Poland, and 🇪🇸 Spain</country><type/><expires_at/></item></rss>',
      { location: 'Europe; Poland; Spain' },
    ],
    [
      'a country beside a place',
      json([{ title: 'Job', location: { city: 'Bonn' }, country: 'Germany' }]),
      { location: 'Bonn, Germany' },
    ],
    ['pandas', `title,skills\nJob,"['SQL', 'Go']"`, { tags: ['sql', 'go'] }],
  ])('is read by its names: %s', async (_name, file, content) => {
    expect((await read(file)).contents).toMatchObject([{ title: 'Job', ...content }]);
  });

  it('has the rows skipped that are not open', async () => {
    const flags = [
      { active: true },
      { active: false },
      { active: true, is_visible: false },
      { status: 'Filled' },
      { expired: true },
    ];
    const { rows } = await read(json(flags.map((flag, id) => ({ id, title: 'Job', ...flag }))));
    expect(rows.map(({ kind }) => kind)).toEqual(['posting', 'skipped', 'skipped', 'skipped', 'skipped']);
  });
});

describe('the fields of a file', () => {
  const FILES = [
    ['JSON', json([{ x: { navn: 'Baker', frist: '2028-01-31' }, id: 1, url: 'https://a.example/', note: 'Hi' }])],
    [
      'XML',
      '<all><one><x><navn>Baker</navn><frist>2028-01-31</frist></x><id>1</id><url>https://a.example/</url><note>Hi</note></one></all>',
    ],
    ['CSV', 'x.navn,x.frist,id,url,note\nBaker,2028-01-31,1,https://a.example/,Hi'],
  ];
  const columns = { title: 'x.navn', expiresAt: 'X.Frist' };

  it.each(FILES)('are listed, and mapped by their paths, in %s', async (_format, file) => {
    const result = await read(file, { columns });
    expect(result.contents).toMatchObject([{ title: 'Baker', expiresAt: new Date('2028-01-31T23:59:59.999Z') }]);
    expect(readAs(result)).toEqual({
      'x.navn': 'title',
      'x.frist': 'expiresAt',
      id: 'id',
      url: 'sourceUrl',
      note: null,
    });
    expect(result.warnings).toEqual([expect.stringContaining('not read: note.')]);
  });

  it.each(FILES)('can be left unread, by field or by path, in %s', async (_format, file) => {
    for (const options of [{ columns: { ...columns, sourceUrl: '' } }, { columns, ignore: ['url'] }]) {
      const result = await read(file, options);
      expect([result.contents[0].sourceUrl, readAs(result).url]).toEqual([null, null]);
    }
  });

  it.each(FILES)('come with the refusal, or with a dry run, when none is the title in %s', async (_format, file) => {
    const fields = expect.arrayContaining([{ name: 'x.navn', samples: ['Baker'], readAs: null }]);
    await expect(read(file)).rejects.toMatchObject({ details: { fields } });
    expect(await read(file, { dryRun: true })).toMatchObject({ fields, titles: [] });
  });

  it('have up to three short samples, and a name each', async () => {
    const { fields } = await read(
      `title,,title\n${['A', 'A', 'B', 'C', 'D'].map((title) => `${title},${'x'.repeat(300)},`).join('\n')}`,
    );
    expect(fields).toEqual([
      { name: 'title', samples: ['A', 'B', 'C'], readAs: 'title' },
      { name: 'Column 2', samples: [`${'x'.repeat(120)}…`], readAs: null },
      { name: 'title (column 3)', samples: [], readAs: null },
    ]);
  });

  it('are not all listed past a thousand, which is said', async () => {
    const scores = Object.fromEntries(Array.from({ length: 1500 }, (_, n) => [`k${n}`, n]));
    const { titles, fields, warnings } = await read(json([{ scores, ...JOBS[0] }]));
    expect([titles, warnings[0]]).toEqual([['Archivist'], expect.stringContaining('too many fields')]);
    expect(fields.length).toBeLessThan(1010);
  });

  it('can each be mapped to several fields', async () => {
    const { rows } = await read('title,href\nA,https://a.example/1', { columns: { id: 'href', sourceUrl: 'href' } });
    expect(rows).toMatchObject([{ id: 'https://a.example/1', content: { sourceUrl: 'https://a.example/1' } }]);
  });

  it('are missed aloud when a mapped path is not there', async () => {
    expect((await read(json(JOBS), { columns: { expiresAt: 'frist' } })).warnings).toEqual([
      'The file has no column "frist" for expiresAt.',
    ]);
  });
});

describe('the order of day and month', () => {
  const doubts = [{ option: 'dateOrder', choices: ['DMY', 'MDY'] }];

  it('is taken from the dates that show it, and said', async () => {
    const result = await read('title,closes\nA,03/04/2028\nB,25/04/2028');
    expect(result.contents[0].expiresAt.getUTCMonth()).toBe(3);
    expect(result).toMatchObject({ doubts, warnings: [expect.stringContaining('read as DMY')] });
  });

  it.each(['', '\nB,25/04/2028\nC,04/25/2028'])(
    'stays in doubt where no dates show it, or they disagree',
    async (more) => {
      expect(await read(`title,closes\nA,03/04/2028${more}`)).toMatchObject({ doubts, rejected: [{ row: 2 }] });
    },
  );
});

describe('an id that repeats', () => {
  it('gives way to the URL on rows with different titles and URLs', async () => {
    const result = await read(
      'id,title,url\n1,A,https://a.example/a\n1,B,https://a.example/b\n1,B,https://a.example/b',
    );
    expect(result).toMatchObject({ titles: ['A', 'B'], warnings: [expect.stringContaining('in place of the id')] });
    expect(result.keys[1]).toBe((await read('title,url\nB,https://a.example/b')).keys[0]);
  });

  it.each(['1,B,Bonn', '1,A,Graz'])('is not dropped in silence from the row %s', async (row) => {
    expect((await read(`id,title,city\n1,A,Bonn\n${row}`)).warnings).toEqual([
      expect.stringContaining('left out as repeated in 1 row. Row 3'),
    ]);
  });
});

it("completes a link that starts at its feed's site, and refuses one in an upload", async () => {
  const file = 'title,link\nA,/jobs/1';
  expect((await read(file, { url: 'https://a.example/feed.csv' })).contents).toMatchObject([
    { sourceUrl: 'https://a.example/jobs/1' },
  ]);
  expect((await read(file)).rejected).toHaveLength(1);
});

it('warns when the only URL of a row is its id', async () => {
  expect((await read('title,reference\nA,https://a.example/1')).warnings).toEqual([
    expect.stringContaining('not taken for the link'),
  ]);
});
