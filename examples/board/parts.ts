import type { CardFragment, ResultsFragment } from './generated/graphql.ts';
import { type Content, type Html, html } from './html.ts';
import { NAME, pay, TYPES, WORKPLACES, when } from './words.ts';

export function layout(title: string, content: Html, head?: Html): Html {
  return html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title} · ${NAME}</title>
      <link rel="icon" href="data:,">
      <link rel="stylesheet" href="/style.css">
      ${head}
    </head>
    <body>
      <header><div class="wrap">
        <a class="brand" href="/">${NAME}</a>
        <nav aria-label="Site"><a href="/companies">Companies</a> <a class="button" href="/post">Post a job</a></nav>
      </div></header>
      <main>${content}</main>
      <footer class="wrap">This board runs on StillOpen. Jobs leave it when they close.</footer>
    </body>
    </html>`;
}

/** A narrow page, for a form or a message. */
export function sheet(title: string, lead: Content, content?: Html): Html {
  content ??= html`<a class="button" href="/">See open jobs</a>`;
  return layout(title, html`<div class="sheet panel"><h1>${title}</h1><p class="muted">${lead}</p>${content}</div>`);
}

/** The same search with some parameters changed, from its first page unless `after` is among them. */
export function linkWith(query: URLSearchParams, changes: Record<string, string | null>): string {
  const entries = Object.entries<string | null>({ ...Object.fromEntries(query), after: null, ...changes });
  return `?${new URLSearchParams(entries.filter((entry): entry is [string, string] => Boolean(entry[1])))}`;
}

export function companyPath(name: string): string {
  return `/companies/${encodeURIComponent(name)}`;
}

export function logo(name: string | null, url: string | null): Html {
  if (url?.startsWith('https:')) return html`<img class="logo" src="${url}" alt="" loading="lazy">`;
  const letters = [...(name ?? '?')];
  const tint = letters.reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 7;
  return html`<span class="logo tint-${tint}" aria-hidden="true">${letters[0]}</span>`;
}

export function terms(job: CardFragment): Html {
  const { workplaceType: workplace, employmentType: type } = job;
  const labels = [workplace && WORKPLACES[workplace], type && TYPES[type], pay(job)];
  return html`<p class="tags">
    ${job.isFeatured && html`<span class="featured">Featured</span>`}
    ${labels.map((label) => label && html`<span>${label}</span>`)}
  </p>`;
}

export function card(job: CardFragment): Html {
  return html`<li class="card panel">
    ${logo(job.company, job.companyLogoUrl)}
    <div>
      <h3><a href="/jobs/${job.id}">${job.title}</a></h3>
      <p class="muted">${[job.company, job.location].filter(Boolean).join(' · ')}</p>
      ${terms(job)}
    </div>
    <p class="dates">
      <span class="muted">Posted ${when(job.postedAt)}</span>
      ${job.lastProvenOpenAt && html`<span class="seen">Seen open ${when(job.lastProvenOpenAt)}</span>`}
    </p>
  </li>`;
}

export function nextPage({ hasNextPage, endCursor }: ResultsFragment['pageInfo'], query: URLSearchParams): Content {
  return (
    hasNextPage &&
    html`<a class="button quiet" rel="next" href="${linkWith(query, { after: endCursor })}">Next page</a>`
  );
}
