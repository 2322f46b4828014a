import type { Clock } from '../clock.ts';
import type { Config } from '../config.ts';
import type { EmploymentType, WorkplaceType } from '../db/enums.ts';
import type { JobPosting } from '../db/models.ts';
import { jobPageUrl } from '../page-url.ts';
import { placesOf } from '../postings/whereabouts.ts';
import { boardTime, closingDate } from './dates.ts';
import { htmlWithoutEntities, plainWithoutEntities } from './entities.ts';
import type { Chunk, ValidPostings } from './valid-postings.ts';
import { cdataElement, xmlDocument } from './xml.ts';

const JOB_TYPES: Record<EmploymentType, string> = {
  FULL_TIME: 'fulltime',
  PART_TIME: 'parttime',
  CONTRACT: 'contract',
  TEMPORARY: 'temporary',
  INTERNSHIP: 'internship',
  VOLUNTEER: 'volunteer',
  OTHER: 'other',
};

const REMOTE_TYPES: Partial<Record<WorkplaceType, string>> = { REMOTE: 'Fully remote', HYBRID: 'Hybrid remote' };

/** Every valid posting in one Indeed-style file. Its readers take absence to mean closed, so it has no pages. */
export class XmlFeed {
  constructor(
    private readonly postings: ValidPostings,
    private readonly pageUrlTemplate: string,
    private readonly clock: Clock,
    private readonly config: Pick<Config, 'TIME_ZONE' | 'DEFAULT_COUNTRY'>,
  ) {}

  async document(): Promise<AsyncIterable<Chunk>> {
    const now = this.clock.now();
    const { hostname, origin } = new URL(jobPageUrl(this.pageUrlTemplate, 'id'));
    const about = elements({ publisher: hostname, publisherurl: origin, lastBuildDate: now.toUTCString() });
    const jobs = this.postings.asXml(await this.postings.everything(), (posting) => this.job(posting, now));
    return xmlDocument(`<source>${about}`, jobs, '</source>');
  }

  private job(posting: JobPosting, now: Date): string {
    const { id, title, company, description, employmentType, workplaceType } = posting;
    const zone = this.config.TIME_ZONE;
    // The format has room for one place, and no one country stands for an area.
    const places = placesOf(posting, this.config.DEFAULT_COUNTRY).filter(({ area }) => !area);
    const place = places.find(({ country }) => country) ?? places[0];
    return `<job>${elements({
      title: plainWithoutEntities(title),
      date: boardTime(posting.postedAt, zone),
      referencenumber: id,
      requisitionid: id,
      url: jobPageUrl(this.pageUrlTemplate, id),
      company: company && plainWithoutEntities(company),
      city: place?.city,
      state: place?.region,
      country: place?.country,
      description: description && htmlWithoutEntities(description),
      salary: salaryText(posting),
      jobtype: employmentType && JOB_TYPES[employmentType as EmploymentType],
      category: plainWithoutEntities((posting.tags as string[]).join(', ')),
      remotetype: workplaceType && REMOTE_TYPES[workplaceType as WorkplaceType],
      expirationdate: closingDate(posting, now, zone),
    })}</job>\n`;
  }
}

function elements(values: Record<string, string | null | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => cdataElement(name, value))
    .join('');
}

function salaryText({ salaryMin: min, salaryMax: max, salaryCurrency, salaryPeriod }: JobPosting): string | undefined {
  if (min === null && max === null) return undefined;
  const amount =
    min === max ? `${min}` : min === null ? `Up to ${max}` : max === null ? `From ${min}` : `${min} - ${max}`;
  return [amount, salaryCurrency, salaryPeriod && `per ${salaryPeriod.toLowerCase()}`].filter(Boolean).join(' ');
}
