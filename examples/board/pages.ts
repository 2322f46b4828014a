import type { CompaniesQuery, CompanyQuery, JobQuery, SearchQuery } from './generated/graphql.ts';
import { Html, html } from './html.ts';
import { card, companyPath, layout, linkWith, logo, nextPage, terms } from './parts.ts';
import { countryName, oneOf, openJobs, SORTS, TYPES, WORKPLACES, when } from './words.ts';

export type Job = NonNullable<JobQuery['job']>;

export function searchPage(found: SearchQuery, query: URLSearchParams, rssUrl: string): Html {
  const { jobs, suggest } = found;
  const text = query.get('text');
  const sort = oneOf(SORTS, query.get('sort')) ?? 'RELEVANCE';

  const facet = (title: string, name: 'workplace' | 'type' | 'country', label: (value: string) => string): Html => {
    const chosen = query.get(name);
    const counts = found[name].facet;
    // A choice that matches nothing is still shown, so that it can be taken back.
    const choices =
      chosen && !counts.some(({ value }) => value === chosen) ? [{ value: chosen, count: 0 }, ...counts] : counts;
    const links = choices.map(
      ({ value, count }) => html`<li>
        <a href="${linkWith(query, { [name]: value === chosen ? null : value })}" aria-current="${`${value === chosen}`}">
          ${label(value)} <span class="muted">${count}</span>
        </a>
      </li>`,
    );
    return html`${links.length > 0 && html`<h2>${title}</h2><ul>${links}</ul>`}`;
  };
  const from = (labels: Record<string, string>) => (value: string) => labels[oneOf(labels, value) ?? ''] ?? value;

  return layout(
    text ? `${text} jobs` : 'Jobs that are still open',
    html`<div class="hero"><div class="wrap">
      <h1>Jobs that are <em>still open</em></h1>
      <p>We keep checking with each employer, so you don’t apply to a job that has gone.</p>
      <form role="search" action="/">
        <label>What <input name="text" value="${text}" placeholder="Title, skill or company" maxlength="500" list="suggestions" autocomplete="off"></label>
        <label>Where <input name="location" value="${query.get('location')}" placeholder="City or country"></label>
        ${['workplace', 'type', 'country', 'sort'].map((name) => query.get(name) && html`<input type="hidden" name="${name}" value="${query.get(name)}">`)}
        <button class="button">Search</button>
        <datalist id="suggestions"></datalist>
      </form>
      ${text && suggest.length > 0 && html`<p class="suggestions">Try ${suggest.map((it) => html`<a href="${linkWith(query, { text: it.text })}">${it.text}</a>`)}</p>`}
    </div></div>
    <div class="wrap search">
      <nav class="facets" aria-label="Filters">
        ${facet('Workplace', 'workplace', from(WORKPLACES))}
        ${facet('Type', 'type', from(TYPES))}
        ${facet('Country', 'country', countryName)}
      </nav>
      <section aria-labelledby="count">
        <div class="bar">
          <h2 id="count">${openJobs(jobs.totalCount)}${jobs.correctedText && ` for “${jobs.correctedText}”`}</h2>
          <p>
            ${Object.entries(SORTS).map(([key, label]) => html`<a href="${linkWith(query, { sort: key })}" aria-current="${`${key === sort}`}">${label}</a>`)}
            <a href="${rssUrl}">RSS</a>
          </p>
        </div>
        ${jobs.totalCount === 0 && html`<p class="panel empty">Nothing matches. Try fewer words, or <a href="/">see all jobs</a>.</p>`}
        <ul class="cards">${jobs.nodes.map(card)}</ul>
        ${nextPage(jobs.pageInfo, query)}
      </section>
    </div>`,
    html`<link rel="alternate" type="application/rss+xml" href="${rssUrl}"><script type="module" src="/suggest.js"></script>`,
  );
}

export function takesCvs(job: Job): boolean {
  return !job.applyUrl && !job.sourceUrl;
}

export function jobPage(job: Job, applyUrl: string): Html {
  const apply = takesCvs(job)
    ? html`<form method="post" action="/jobs/${job.id}/cv">
        <label>Your email address <input type="email" name="email" autocomplete="email" maxlength="254" required></label>
        <button class="button">Apply with your CV</button>
      </form>`
    : html`<a class="button" rel="nofollow" href="${applyUrl}">Apply on the employer’s site</a>`;
  // StillOpen sanitises `description` and escapes `jsonLd`. No other value may skip the template's escaping.
  return layout(
    [job.title, job.company].filter(Boolean).join(' at '),
    html`<div class="wrap job">
      <div class="heading">
        ${logo(job.company, job.companyLogoUrl)}
        <div>
          <h1>${job.title}</h1>
          <p class="muted">${job.company && html`<a href="${companyPath(job.company)}">${job.company}</a>`}${job.company && job.location && ' · '}${job.location}</p>
          ${terms(job)}
        </div>
      </div>
      <article class="panel prose"><h2>About the job</h2>${job.description ? new Html(job.description) : 'The employer gave no description.'}</article>
      <aside class="panel" aria-label="Apply">
        ${job.lastProvenOpenAt && html`<p class="seen">Last seen open ${when(job.lastProvenOpenAt)}</p>`}
        ${apply}
        <p class="muted">Posted ${when(job.postedAt)}.${job.expiresAt && Date.parse(job.expiresAt) > Date.now() && ` Closes ${when(job.expiresAt)}.`}</p>
        <p><a class="muted" rel="nofollow" href="/jobs/${job.id}/report">Report this job</a></p>
      </aside>
      ${job.similar.length > 0 && html`<section><h2>Similar jobs</h2><ul class="cards">${job.similar.map(card)}</ul></section>`}
    </div>`,
    html`${job.pageUrl && html`<link rel="canonical" href="${job.pageUrl}">`}
      <script type="application/ld+json">${new Html(job.jsonLd)}</script>`,
  );
}

export function companiesPage({ companies }: CompaniesQuery, query: URLSearchParams): Html {
  const tiles = companies.nodes.map(
    ({ name, logoUrl, postingCount }) => html`<li class="card panel">
      ${logo(name, logoUrl)}
      <div><h2><a href="${companyPath(name)}">${name}</a></h2><p class="muted">${openJobs(postingCount)}</p></div>
    </li>`,
  );
  return layout(
    'Companies',
    html`<div class="wrap">
      <div class="heading"><h1>Companies that are hiring</h1></div>
      <ul class="cards tiles">${tiles}</ul>
      ${nextPage(companies.pageInfo, query)}
    </div>`,
  );
}

export function companyPage(
  { name, url, logoUrl }: CompanyQuery['companies']['nodes'][number],
  jobs: CompanyQuery['jobs'],
  query: URLSearchParams,
): Html {
  return layout(
    `Jobs at ${name}`,
    html`<div class="wrap">
      <div class="heading">
        ${logo(name, logoUrl)}
        <div><h1>${name}</h1>${url && html`<a rel="nofollow" href="${url}">Website</a>`}</div>
      </div>
      <div class="bar"><h2>${openJobs(jobs.totalCount)}</h2></div>
      <ul class="cards">${jobs.nodes.map(card)}</ul>
      ${nextPage(jobs.pageInfo, query)}
    </div>`,
  );
}
