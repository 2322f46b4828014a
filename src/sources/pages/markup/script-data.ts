import { decodeHTML } from 'entities';
import { type Page, sourceOf } from './page.ts';

const POSTING_TYPE = /"@type"\s{0,9}:\s{0,9}\[?\s{0,9}"[^"]{0,30}JobPosting"/g;
const MICRODATA_TYPE = /\s(?:itemtype|typeof)=["']?[^\s"'<>]{0,30}JobPosting/g;

/** How many jobs the page's `JobPosting` markup describes. JSON-LD is often not valid JSON, so it is not parsed. */
export function countPostings(page: Page): number {
  const blocks = page.all('script').filter(({ attribs }) => attribs.type?.includes('ld+json'));
  // A page may repeat its job in several blocks, while a list has many jobs in one.
  const inBlocks = Math.max(0, ...blocks.map((block) => sourceOf(block).match(POSTING_TYPE)?.length ?? 0));
  return inBlocks || (page.html.includes('JobPosting') ? (page.html.match(MICRODATA_TYPE)?.length ?? 0) : 0);
}

/** The source of the page's inline scripts, JSON-LD included. */
export function scriptsOf(page: Page): string[] {
  return page.all('script').map(sourceOf).filter(Boolean);
}

/** A script's source with the escapes and tags in its strings undone, so that their text can be searched. */
export function textInScript(source: string): string {
  const unescaped = source.replace(/\\{1,4}(?:u([\da-f]{4})|x([\da-f]{2})|[nrt]|(["'/]))/gi, (_, long, short, mark) =>
    long || short ? String.fromCharCode(Number.parseInt(long ?? short, 16)) : (mark ?? ' '),
  );
  return decodeHTML(decodeHTML(unescaped)).replace(/<\/?[a-z][^<>]{0,300}>/gi, ' ');
}
