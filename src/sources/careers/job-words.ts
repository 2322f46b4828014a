const JOB_WORDS =
  'jobs?|jobboard|careers?|vacanc(?:y|ies)|positions?|openings?|opportunities|recruit(?:ing|ment)?|hiring|karriere|' +
  'stellen?(?:angebote?|anzeigen?|markt)?|carrieres?|emplois?|offres?|recrutement|empleos?|ofertas?|vacantes?|vagas?|' +
  'vacatures?|werkenbij|lavoro|posizioni|jobb|praca|kariera';
/** Words that a careers page's address has, and that name no employer. */
const PLAIN_WORDS =
  '[a-z]{2}|about|company|corporate|global|join|work(?:ing)?|with|our|team|open|current|all|roles|search|results|' +
  'list(?:ings?)?|home|index|html?|php|aspx?|ueber|uns|unternehmen|offene|werken|bij|nous|rejoindre';
const JOB_WORD = new RegExp(`(?<![a-z])(?:${JOB_WORDS})(?![a-z])`, 'i');
const GENERAL_WORD = new RegExp(`^(?:${JOB_WORDS}|${PLAIN_WORDS})?$`, 'i');

export function mentionsJobs(text: string): boolean {
  return JOB_WORD.test(text);
}

/**
 * The start of the path that sets one employer's pages apart on a site that may have many: `/companies/acme` in
 * `/companies/acme/jobs`. Empty for a path such as `/en/about/careers`.
 */
export function scopeOf({ pathname }: URL): string {
  const segments = pathname.split('/');
  const last = segments.findLastIndex((segment) => !segment.split(/[-_.]/).every((word) => GENERAL_WORD.test(word)));
  return segments.slice(0, last + 1).join('/');
}

/** Whether `url` is on the page's host, or on one below it such as `jobs.acme.com` for `www.acme.com`. */
export function isOnSiteOf(page: URL, url: URL): boolean {
  return /^https?:$/.test(url.protocol) && `.${url.host}`.endsWith(`.${page.host.replace(/^www\./, '')}`);
}
