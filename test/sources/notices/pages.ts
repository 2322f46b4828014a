import { html, type ScriptedReply } from '../../support/sites.ts';
import { verifyScripted } from '../harness.ts';

export const PAGE_URL = 'http://careers.example/jobs/4417';
export const TITLE = '<h1>Data Engineer</h1>';
export const APPLY = '<a class="btn" href="/jobs/4417/apply">Apply now</a>';
export const TEXT = `<p>You will look after the pipelines that plan our delivery routes, in a team of five.</p>
  <p>We ask for three years of SQL and Python, and for the patience to explain data to others.</p>
  <p>The work is in Leeds, two days a week on site, with thirty days of leave each year.</p>`;

export function page(main: string, head = ''): string {
  return `<!doctype html><html><head><title>Data Engineer | Fernhill</title>${head}</head><body>
    <header><nav><a href="/">Home</a> <a href="/jobs">Careers</a> <a href="/apply">How to apply</a></nav></header>
    <main>${main}</main><footer><p>Fernhill Logistics Ltd is registered in England and Wales, number 0441700.</p></footer>
    </body></html>`;
}

/** An open job's page with something put above or below its description. */
export const above = (part: string, head = '') => page(`${TITLE}${part}<div>${TEXT}</div>${APPLY}`, head);
export const below = (part: string, head = '') => page(`${TITLE}<div>${TEXT}</div>${APPLY}${part}`, head);

export async function answerFor(body: string, others: ScriptedReply[] = []) {
  return (await verifyScripted(PAGE_URL, [{ url: PAGE_URL, ...html(body) }, ...others])).answer;
}
