import { randomUUID } from 'node:crypto';
import { type Api, GONE, NOT_FOUND, Refusal } from './api.ts';
import { adForm, CV_MEGABYTES, cvForm, readAd, reportForm } from './forms.ts';
import * as ops from './generated/graphql.ts';
import { type Html, html } from './html.ts';
import { companiesPage, companyPage, type Job, jobPage, searchPage, takesCvs } from './pages.ts';
import { linkWith, sheet } from './parts.ts';
import { oneOf, REASONS, SORTS, TYPES, WORKPLACES } from './words.ts';

export interface Settings {
  /** Where this site and its visitors reach StillOpen. */
  apiUrl: string;
  /** Where visitors reach this site. */
  siteUrl: string;
  /** A staff token with `SUBMIT` and `UPLOAD`. */
  token: string;
  /** The account that gets the ads. */
  accountId: string;
  /** The repository that gets the CVs. */
  repositoryId: string;
}

export interface Visit {
  settings: Settings;
  /** Has no token, so it can only get what is published. */
  asVisitor: Api;
  asSite: Api;
  /** What stood for `*` in the route. */
  id: string;
  query: URLSearchParams;
  form: URLSearchParams;
}

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body?: Html | string | Buffer;
}

/** After a form, so that reloading the page does not send it again. */
const seeOther = (location: string): Answer => ({ status: 303, headers: { location } });

async function findJob({ asVisitor, id }: Visit): Promise<Job> {
  const { job, jobRemoval } = await asVisitor(ops.JobDocument, { id });
  if (!job) throw jobRemoval ? GONE : NOT_FOUND;
  return job;
}

export const ROUTES: Record<string, (visit: Visit) => Promise<Answer> | Answer> = {
  'GET /': async ({ asVisitor, query, settings }) => {
    const filter = {
      text: query.get('text') ?? '',
      location: query.get('location') || null,
      workplace: oneOf(WORKPLACES, query.get('workplace')),
      type: oneOf(TYPES, query.get('type')),
      country: query.get('country') || null,
    };
    const sort = oneOf(SORTS, query.get('sort'));
    const found = await asVisitor(ops.SearchDocument, { ...filter, sort, after: query.get('after') });
    const { workplace = null, type = null, ...rest } = filter;
    const rss = linkWith(new URLSearchParams(), { ...rest, workplaceType: workplace, employmentType: type });
    return { body: searchPage(found, query, `${settings.apiUrl}/jobs.rss${rss}`) };
  },

  'GET /suggest': async ({ asVisitor, query }) => {
    const { suggest } = await asVisitor(ops.SuggestDocument, { text: query.get('text') ?? '' });
    return { headers: { 'content-type': 'application/json' }, body: JSON.stringify(suggest) };
  },

  'GET /companies': async ({ asVisitor, query }) => ({
    body: companiesPage(await asVisitor(ops.CompaniesDocument, { after: query.get('after') }), query),
  }),

  'GET /companies/*': async ({ asVisitor, id, query }) => {
    const { companies, jobs } = await asVisitor(ops.CompanyDocument, { name: id, after: query.get('after') });
    if (!companies.nodes[0]) throw new Refusal(404, 'This company has no open jobs');
    return { body: companyPage(companies.nodes[0], jobs, query) };
  },

  'GET /jobs/*': async (visit) => {
    const job = await findJob(visit);
    return { body: jobPage(job, `${visit.settings.apiUrl}/jobs/${job.id}/apply`) };
  },

  // The link is made here and not on the job's page, so that reading a job writes nothing.
  'POST /jobs/*/cv': async (visit) => {
    const email = visit.form.get('email')?.trim().toLowerCase();
    if (!email) throw new Refusal(400, 'Give your email address');
    const job = await findJob(visit);
    if (!takesCvs(job)) return seeOther(`/jobs/${job.id}`);
    const input = {
      repositoryId: visit.settings.repositoryId,
      path: `${job.id}/${randomUUID()}.pdf`,
      // `eraseSubject` finds the CV by this.
      subject: email,
      maxBytes: CV_MEGABYTES * 2 ** 20,
      contentTypes: ['application/pdf'],
      redirectUrl: `${visit.settings.siteUrl}/jobs/${job.id}/cv`,
    };
    const { createUploadLink } = await visit.asSite(ops.LinkForCvDocument, { input });
    return { body: cvForm(job, createUploadLink.url) };
  },

  'GET /jobs/*/cv': ({ id, query }) => {
    if (query.get('upload') === 'OK') return { body: sheet('Your CV has been sent', 'Good luck!') };
    const again = html`<a class="button" href="/jobs/${encodeURIComponent(id)}">Try again</a>`;
    return { body: sheet('Your CV was not sent', `It must be a PDF of up to ${CV_MEGABYTES} MB.`, again) };
  },

  'GET /jobs/*/report': async (visit) => ({ body: reportForm(await findJob(visit)) }),

  // As the visitor, since a staff token would lift the limit on reports.
  'POST /jobs/*/report': async (visit) => {
    const { id: jobId } = await findJob(visit);
    const reason = oneOf(REASONS, visit.form.get('reason')) ?? 'OTHER';
    await visit.asVisitor(ops.ReportDocument, { input: { jobId, reason, message: visit.form.get('message') || null } });
    return seeOther('/reported');
  },

  'GET /reported': () => ({ body: sheet('Thank you', 'We will look into it.') }),

  'GET /post': () => ({ body: adForm() }),

  'POST /post': async ({ asSite, form, settings }) => {
    try {
      await asSite(ops.SubmitAdDocument, { input: { ...readAd(form), accountId: settings.accountId } });
      return seeOther('/posted');
    } catch (error) {
      if (error instanceof Refusal) return { status: error.status, body: adForm(form, error.message) };
      console.error(error);
      return { status: 503, body: adForm(form, 'We cannot take your ad just now. Try again shortly.') };
    }
  },

  'GET /posted': () => ({ body: sheet('Your ad is waiting for review', 'It appears as soon as we have approved it.') }),

  'GET /robots.txt': ({ settings }) => ({
    headers: { 'content-type': 'text/plain' },
    body: `User-agent: *\nDisallow: /?\nSitemap: ${settings.apiUrl}/sitemap.xml\n`,
  }),
};
