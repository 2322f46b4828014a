import assert from 'node:assert/strict';
import { createReadStream, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { addMs, DAY } from '../src/clock.ts';
import { description, pick, words } from './board.ts';
import { type Bench, msOf, PROVIDERS, report } from './harness.ts';

type Job = Record<string, string>;

const PLACES = ['Leeds, UK', 'Austin, TX', 'München', 'Lyon, France', 'Remote', 'Toronto, ON'];

function jobAt(site: string, id: number): Job {
  const day = (days: number): string => addMs(new Date(), days * DAY).toISOString();
  return {
    id: `${id}`,
    title: words(3),
    company: words(2),
    location: pick(PLACES),
    url: `${site}/jobs/${id}`,
    date: day(-(id % 30)),
    expires: day(30).slice(0, 10),
    salary: `${30 + (id % 50)},000 - 90,000 USD a year`,
    description: description(1),
  };
}

const escaped = (text: string): string => text.replaceAll('<', '&lt;');
const elements = (job: Job): string =>
  Object.entries(job)
    .map(([name, value]) => `<${name}>${escaped(value)}</${name}>`)
    .join('');
const table = (jobs: Job[]): string[][] => [Object.keys(jobs[0]), ...jobs.map(Object.values)];

/** With shared strings, as Excel writes them. */
function workbook(jobs: Job[]): Uint8Array {
  const strings: string[] = [];
  const cell = (value: string): string =>
    `<c t="s"><v>${strings.push(`<si><t>${escaped(value)}</t></si>`) - 1}</v></c>`;
  const rows = table(jobs).map((values) => `<row>${values.map(cell).join('')}</row>`);
  const parts = {
    'xl/workbook.xml': '<workbook><sheets><sheet name="Jobs" r:id="r1"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': '<Relationships><Relationship Id="r1" Target="worksheets/a.xml"/></Relationships>',
    'xl/worksheets/a.xml': `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`,
    'xl/sharedStrings.xml': `<sst>${strings.join('')}</sst>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}

const WRITERS: Record<string, (jobs: Job[]) => string | Uint8Array> = {
  CSV: (jobs) =>
    table(jobs)
      .map((values) => `"${values.join('","')}"\n`)
      .join(''),
  xlsx: workbook,
  JSON: (jobs) => JSON.stringify({ jobs }),
  'JSON Lines': (jobs) => jobs.map((job) => `${JSON.stringify(job)}\n`).join(''),
  XML: (jobs) => `<source>${jobs.map((job) => `<job>${elements(job)}</job>`).join('')}</source>`,
  RSS: (jobs) =>
    `<rss><channel>${jobs.map(({ id, url, date, ...job }) => `<item>${elements({ guid: id, link: url, pubDate: date, ...job })}</item>`).join('')}</channel></rss>`,
};

/** One upload of the same jobs in each format, each to a new server. */
export async function formats(bench: Bench): Promise<void> {
  const [site] = await (await bench.serve(['bench/sites.ts'], { SITES: '1', LATENCY_MS: '50' })).send('GET', '/sites');
  const file = join(bench.directory(), 'jobs');
  const { postings, large } = bench.options;
  for (const count of large ? [postings / 100, postings] : [postings / 100]) {
    const jobs = Array.from({ length: count }, (_, id) => jobAt(site, id));
    const figures: Record<string, number> = {};
    for (const [format, write] of Object.entries(WRITERS)) {
      writeFileSync(file, write(jobs));
      for (const provider of PROVIDERS) {
        await bench.apart(async (own) => {
          const server = await own.stillOpen(await own.install(provider));
          const path = `/accounts/${await server.createAccount()}/imports`;
          const ms = await msOf(async () => {
            const { created, warnings } = await server.send('POST', path, createReadStream(file), 'text/plain');
            assert.deepEqual({ created, warnings }, { created: count, warnings: [] });
          });
          figures[`${format} on ${provider}, rows a second`] = (1000 * count) / ms;
          figures[`${format} on ${provider}, peak MB`] = server.memoryMb('VmHWM');
        });
      }
    }
    report(`Import of ${count} rows with URLs, dates and pay`, figures);
  }
}
