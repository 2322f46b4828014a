import { describe, expect, it } from 'vitest';
import { toContent } from '../../src/feeds/reading/content.ts';

const content = (draft, options = {}) =>
  toContent({ title: 'Job', ...draft }, { timeZone: 'America/New_York', ...options });

function lossesOf(draft) {
  const causes = [];
  toContent({ title: 'Job', ...draft }, { timeZone: 'UTC' }, (_what, cause) => causes.push(cause));
  return causes;
}

describe('a date', () => {
  it('of posting is none if it is a stand-in, and is lost with a warning if it is no date', () => {
    expect([content({ postedAt: '1970-01-01T00:00:00Z' }).postedAt, lossesOf({ postedAt: '0' })]).toEqual([null, []]);
    expect(lossesOf({ postedAt: '3 days ago' })).toEqual([expect.stringContaining('"3 days ago" is not a date')]);
  });

  it('of closing is none if the row says so in words', () => {
    expect(content({ expiresAt: 'Open until filled' }).expiresAt).toBeNull();
  });

  it.each([
    '2027-03-25',
    '2027-3-25',
    '2027/03/25',
    '20270325',
    '25/03/2027',
    '3/25/27',
    '25.3.2027',
    '25-Mar-27',
    'March 25th, 2027',
    'Thursday, 25 March 2027',
    '25. März 2027',
    '25 de marzo de 2027',
    '25.03.2027,',
    '25 mars 2027 (56 dagar kvar)',
    '2027年3月25日',
    '２０２７-０３-２５',
    '46471',
  ])('written %s opens at the start of that day and closes at its end, in the time zone', (text) => {
    expect(content({ postedAt: text, expiresAt: text })).toMatchObject({
      postedAt: new Date('2027-03-25T04:00:00Z'),
      expiresAt: new Date('2027-03-26T03:59:59.999Z'),
    });
  });

  it.each([
    '2027-03-25T16:00:00Z',
    '2027-03-25 12:00',
    '2027-03-25 21:30:00.000123+05:30',
    '2027-03-25T17:00:00+0100',
    '2027-03-25 16:00:00 UTC',
    'Thu, 25 Mar 2027 09:00:00 PDT',
    'Mon, 25 Mar 2027 16:00:00 -0000',
    'Thu Mar 25 2027 17:00:00 GMT+0100 (Central European Time)',
    '3/25/2027 12:00:00 PM',
    'March 25, 2027 at 12pm',
    '25 Mar 2027 - 17:00 (Europe/Berlin)',
    '46471.5',
    '1805990400',
    '1805990400000',
  ])('written %s is that instant', (expiresAt) => {
    expect(content({ expiresAt }).expiresAt).toEqual(new Date('2027-03-25T16:00:00Z'));
  });

  it('is refused when day and month could be swapped, until the order is given', () => {
    expect(() => content({ expiresAt: '03/04/2027' })).toThrow('ambiguous. Set the dateOrder option');
    expect(content({ postedAt: '03/04/2027' }, { dateOrder: 'DMY' }).postedAt.getUTCMonth()).toBe(3);
    expect(content({ postedAt: '03/04/2027' }, { dateOrder: 'MDY' }).postedAt.getUTCMonth()).toBe(2);
    expect(() => content({ postedAt: '25/04/2027' }, { dateOrder: 'MDY' })).toThrow('not a date in MDY order');
  });

  it.each([
    'soon',
    '#N/A',
    '2027-02-30',
    '31 March',
    'March 2027',
    '2027',
    '0',
    '0000-00-00',
    '2027-03-25 25:00',
    '2027-03-25 12:00 IST',
    '2027-03-25 12:00 (Europe/Atlantis)',
    '#####',
    '202703251200',
  ])('written %s never becomes "no expiry"', (expiresAt) => {
    expect(() => content({ expiresAt })).toThrow(/^expiresAt: .* is not a date/);
  });
});

describe('a salary', () => {
  const salary = (draft, options) => {
    const { salaryMin, salaryMax, salaryCurrency, salaryPeriod } = content(draft, options);
    return [salaryMin, salaryMax, salaryCurrency, salaryPeriod];
  };

  it.each([
    ['$120,000 - $150,000 a year', [120000, 150000, 'USD', 'YEAR']],
    ['50-70k EUR', [50000, 70000, 'EUR', null]],
    ['45.000 € bis 52.500 € pro Jahr', [45000, 52500, 'EUR', 'YEAR']],
    ['£12.50/hr', [12.5, 12.5, 'GBP', 'HOUR']],
    ['Up to CA$80.5K annually', [null, 80500, 'CAD', 'YEAR']],
    ["from CHF 7'500.- per month", [7500, null, 'CHF', 'MONTH']],
    ['£30,000 + per annum', [30000, null, 'GBP', 'YEAR']],
    ['45 000 € par an', [45000, 45000, 'EUR', 'YEAR']],
    ['18,40 Euro brutto/Std.', [18.4, 18.4, 'EUR', 'HOUR']],
    ['38 000 à 44 000 € brut par an', [38000, 44000, 'EUR', 'YEAR']],
    ['2.100 € mensile lordo', [2100, 2100, 'EUR', 'MONTH']],
    ['55 000 - 70 000 Kč', [55000, 70000, 'CZK', null]],
    ['720 000 Ft', [720000, 720000, 'HUF', null]],
    ['30,000 FT', [30000, 30000, null, null]],
    ['6.500 lei', [6500, 6500, 'RON', null]],
    ['Hourly range for this role: $18 - $22', [18, 22, 'USD', 'HOUR']],
    ['$131.5K – $176K • Equity offered', [131500, 176000, 'USD', null]],
    ['£30k + 10% monthly bonus', [30000, 30000, 'GBP', null]],
    ['$300 - $425/Day ($21 - $30 per hour)', [300, 425, 'USD', 'DAY']],
    ['₹12,00,000 p.a.', [1200000, 1200000, 'INR', 'YEAR']],
  ])('written %s has its amounts read', (text, expected) => {
    expect(salary({ salary: text })).toEqual(expected);
  });

  it.each([
    'Competitive',
    'Bonus: $5,000',
    '$100k; $90k in Canada',
    'Grade 7',
    '$2,000 bi-weekly',
    '12 LPA',
    '$1.2M',
    '$20/hr - $45,000/yr',
  ])('written %s stays text', (text) => {
    expect(content({ salary: text })).toMatchObject({
      salaryMin: null,
      salaryMax: null,
      metadata: { salaryText: text },
    });
  });

  it.each([
    ['£30,000 per annum + 25 day holiday', 'YEAR'],
    ['£30,000 plus monthly bonus', null],
    ['£30,000 a year for a 37 hour week', null],
  ])('in a column takes no period from the rest of %s', (text, period) => {
    expect(salary({ salaryMin: '30000', salary: text })).toEqual([30000, null, 'GBP', period]);
  });

  it.each(['48500.5', '48,500.50', '48.500,50', '48 500,5', '€48,500.50', '4.85005E+04'])(
    'of %s in a column is 48500.5',
    (salaryMin) => {
      expect(content({ salaryMin }).salaryMin).toBe(48500.5);
    },
  );

  it('is lost when its mark could be either, until that is given', () => {
    const draft = { salaryMin: '17.125', salaryPeriod: 'hourly' };
    expect(lossesOf(draft)).toEqual([expect.stringContaining('ambiguous. Set the decimalMark option')]);
    expect(content(draft, { decimalMark: 'point' }).salaryMin).toBe(17.125);
    expect(content(draft, { decimalMark: 'comma' }).salaryMin).toBe(17125);
  });

  it.each(['-5', '(500)', '5-', '#DIV/0!', '1,2,3'])(
    'of %s in a column is kept as text, with a warning',
    (salaryMax) => {
      expect(content({ salaryMax })).toMatchObject({ salaryMax: null, metadata: { salaryText: salaryMax } });
      expect(lossesOf({ salaryMax })).toEqual([expect.stringContaining('salaryMax')]);
    },
  );

  it.each([
    { salaryMin: 9, salaryMax: 2 },
    { salaryMin: -1 },
    { salaryMin: 1e13 },
    { salaryMin: 5, salaryCurrency: 'shells' },
  ])('of %j costs the pay and not the job', (draft) => {
    expect([content(draft).salaryMin, lossesOf(draft).length]).toEqual([null, 1]);
  });

  it('is not in US dollars in Canada, nor yearly when it is paid every fortnight', () => {
    expect(salary({ salary: '$90,000', location: 'Toronto, ON' })).toEqual([90000, 90000, null, null]);
    expect(content({ salaryMin: 2000, salaryCurrency: 'USD', salaryPeriod: 'bi-week-salary' })).toMatchObject({
      salaryMin: null,
      metadata: { salaryText: '2000 USD bi-week-salary' },
    });
  });
});

it.each([
  ['plain text', 'Know List<String>\n\nand a < b', '<p>Know List&lt;String&gt;</p><p>and a &lt; b</p>'],
  ['HTML with escaped breaks', '<p>Dawn.</p>\\n<p>Bread\\nPension</p>', '<p>Dawn.</p>\n<p>Bread<br>Pension</p>'],
  ['text with escaped breaks', 'Dawn.\\n\\nBread\\nin C:\\new', '<p>Dawn.</p><p>Bread<br>in C:\\new</p>'],
  ['text about code', 'Know what "\\n" does', 'Know what "\\n" does'],
  ['HTML', '<p onclick="x()">Use &lt;b&gt;</p><img src=x onerror=x()>', '<p>Use &lt;b&gt;</p>'],
  [
    'HTML escaped twice',
    '&amp;lt;p&amp;gt;Hi&amp;lt;/p&amp;gt;&amp;lt;script&amp;gt;x()&amp;lt;/script&amp;gt;',
    '<p>Hi</p>',
  ],
])('turns a description in %s into safe HTML', (_kind, description, html) => {
  expect(content({ description }).description).toBe(html);
});

it.each([
  ['Contract', 'CONTRACT'],
  ['Fixed-term contract', 'TEMPORARY'],
  ['Permanent contract', null],
  ['Open-ended contract, part-time', 'PART_TIME'],
])('reads the employment type %s as %s', (employmentType, expected) => {
  expect(content({ employmentType }).employmentType).toBe(expected);
});

it('completes a URL typed without its scheme, drops an address to apply to, and refuses a script', () => {
  expect(content({ sourceUrl: 'www.a.example/1', applyUrl: 'mailto:hr@a.example' })).toMatchObject({
    sourceUrl: 'https://www.a.example/1',
    applyUrl: null,
  });
  expect(() => content({ sourceUrl: 'javascript:alert(1)' })).toThrow('not an http or https URL');
});

it.each([
  [{ location: 'Coimbra', state: 'Centro', country: 'PT' }, 'Coimbra, Centro, PT', 'PT'],
  [{ location: 'Berlin', country: 'de' }, 'Berlin, Germany', 'DE'],
  [{ location: 'Toronto, CA', country: 'CA' }, 'Toronto, Canada', 'CA'],
  [{ location: 'Wilmington, DE', country: 'US' }, 'Wilmington, DE, US', 'US'],
  [{ location: 'Austin, TX', city: 'Austin', state: 'Texas', country: 'USA' }, 'Austin, TX, USA', 'US'],
  [{ location: 'California', city: 'Fresno', state: 'California', country: 'US' }, 'Fresno, California, US', 'US'],
  [{ location: 'Athens, Greece', state: 'Attica', country: 'GR' }, 'Athens, Attica, Greece', 'GR'],
  [{ location: 'Germany', city: 'Bonn' }, 'Bonn, Germany', 'DE'],
  [{ location: 'Lyon; Annecy', country: 'FR' }, 'Lyon, FR; Annecy', 'FR'],
  [{ location: 'Remote - Poland', city: 'Boston', country: 'US' }, 'Remote - Poland', 'PL'],
  [{ city: 'Remote', country: 'NL' }, 'Remote, Netherlands', 'NL'],
])('joins %j into a location with the right country', (draft, text, country) => {
  const { location, places } = content(draft);
  expect([location, places[0].country]).toEqual([text, country]);
});

it.each([
  [{ location: 'Remote, NO' }, 'REMOTE'],
  [{ city: 'Remote' }, 'REMOTE'],
  [{ location: 'Leeds (hybrid)' }, 'HYBRID'],
  [{ location: 'Remote', workplaceType: 'Hybrid' }, 'HYBRID'],
  [{ location: 'Leeds, not remote' }, null],
  [{ location: 'Home Office, Main Office' }, null],
])('takes the workplace of %j for %s', (draft, workplaceType) => {
  expect(content(draft).workplaceType).toBe(workplaceType);
});

it('warns of a kind of employment or workplace that it does not know', () => {
  expect(lossesOf({ employmentType: 'Vakituinen', workplaceType: 'Etätyö' })).toEqual(['"Etätyö"', '"Vakituinen"']);
  expect(lossesOf({ employmentType: 'Permanent', workplaceType: 'unspecified' })).toEqual([]);
});
