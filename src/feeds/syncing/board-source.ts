import { Readable } from 'node:stream';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { inBatches } from '../../db/batches.ts';
import { jobKeyOf } from '../../postings/job-urls.ts';
import type { Lead } from '../../sources/careers/discovery.ts';
import { SITEMAP } from '../../sources/careers/sitemap.ts';
import type { ApiBoard } from '../../sources/hosts/board.ts';
import { type JobPosting, jobPosting } from '../../sources/hosts/job-posting.ts';
import { hasKey } from '../importing/key-lookup.ts';
import { keywordMatcher } from '../reading/keywords.ts';
import type { FeedFile } from '../reading/read.ts';
import { type BoardJob, BoardList } from './board-list.ts';
import type { Conditions, FeedSource, Fetching } from './feed-source.ts';
import { JobDetails } from './job-details.ts';
import { BadReply } from './site-requests.ts';

const JOBS_AT_ONCE = 25;

/** Reads a board's list and the details that are due, and hands its jobs to the reader as a JSON-LD file. */
export async function openBoard(
  fetching: Fetching,
  lead: Lead,
  board: ApiBoard,
  conditions: Conditions,
): Promise<FeedSource> {
  const { parts, feed, requests, signal } = fetching;
  const list = new BoardList(requests, lead, board);
  const { outcome } = list;
  const isHostsOwn = board.host !== SITEMAP;
  if (!(await list.read(conditions))) return { isHostsOwn, outcome };

  const jobs = [...list.jobs.values()];
  const isWanted = keywordMatcher(fetching.context.keywords);
  const details = new JobDetails(fetching, lead, outcome);
  await details.load();
  // All requests come before the import, which holds a reading thread.
  if (!outcome.failure) await details.update(jobs.filter(({ title }) => !title || isWanted(title)));
  if (!isHostsOwn && (jobs.length === 0 || !(await details.hasAny()))) {
    const found =
      jobs.length === 0
        ? 'No sitemap of the site lists job pages.'
        : "The job pages in the site's sitemap gave no schema.org JobPosting.";
    throw (
      outcome.failure ??
      new BadReply([found, ...outcome.remarks.filter((remark) => remark.includes('failed'))].join(' '), 200)
    );
  }
  await details.keepOnly(jobs);

  // Options that describe a file do not apply to one that is written here.
  const { timeZone, boardCountry, defaultCountry, keywords, company = list.company ?? board.name } = fetching.context;
  const context = { format: 'jsonld', timeZone, boardCountry, defaultCountry, keywords, company } as const;
  const read = <T>(use: (file: FeedFile) => Promise<T>): Promise<T> =>
    jobs.length === 0
      ? use({ format: context.format, rows: Readable.from([]), warnings: [], fields: [], doubts: [] })
      : parts.fileReader.read(
          { bytes: asJsonArray(postingsOf(fetching, jobs, details)), context, owner: feed.id, signal },
          use,
        );
  return { isHostsOwn, outcome, read };
}

async function* asJsonArray(postings: AsyncIterable<string>): AsyncGenerator<Uint8Array> {
  let separator = '';
  yield Buffer.from('[');
  for await (const posting of postings) {
    yield Buffer.from(`${separator}${posting}`);
    separator = ',';
  }
  yield Buffer.from(']');
}

async function* postingsOf(fetching: Fetching, jobs: readonly BoardJob[], details: JobDetails): AsyncGenerator<string> {
  for (const batch of inBatches(jobs, JOBS_AT_ONCE)) {
    const fetched = await details.of(batch);
    const stored = await storedText(
      fetching,
      batch.filter((job, index) => job.details && !fetched[index]),
    );
    for (const [index, job] of batch.entries()) {
      const [own, kept] = [fetched[index], stored.get(job)];
      if (own) yield JSON.stringify({ ...JSON.parse(job.posting), ...JSON.parse(own) });
      else if (kept) yield JSON.stringify({ ...kept, ...JSON.parse(job.posting) });
      // A sitemap's entry is only an address, which may not be a job's.
      else if (job.title || !job.details) yield job.posting;
    }
  }
}

/** A job whose details this feed has not got may have been stored by an earlier one. Its text must not be lost. */
async function storedText({ parts, feed }: Fetching, jobs: readonly BoardJob[]): Promise<Map<BoardJob, JobPosting>> {
  const byKey = new Map(jobs.flatMap((job) => (URL.canParse(job.url) ? [[jobKeyOf(job.url), job]] : [])));
  if (byKey.size === 0) return new Map();
  const postings = await parts.store.selectColumns(
    [
      ...(['sourceKey', 'title', 'company', 'location', 'workplaceType', 'employmentType', 'description'] as const),
      ...(['salaryMin', 'salaryMax', 'salaryCurrency', 'salaryPeriod'] as const),
    ],
    sql`WHERE ${hasKey(parts.db, feed.accountId, 'sourceKey', [...byKey.keys()])}`,
  );
  return new Map(
    postings.map((posting) => {
      const job = byKey.get(posting.sourceKey ?? '') as BoardJob;
      const { title, company, description, salaryMin: min, salaryMax: max } = posting;
      const facts = {
        title,
        // An id counts within its company, so a list that gives ids has the say on that.
        company: job.title ? undefined : company,
        description,
        places: [posting.location],
        workplace: posting.workplaceType,
        employment: posting.employmentType,
        pay: { min, max, currency: posting.salaryCurrency, period: posting.salaryPeriod },
      };
      return [job, jobPosting(facts)];
    }),
  );
}
