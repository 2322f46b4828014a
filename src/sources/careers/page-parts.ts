import { Parser } from 'htmlparser2';
import type { JobPosting } from '../hosts/job-posting.ts';
import { field, itemsAt, parseJson } from '../hosts/values.ts';

export interface PageParts {
  /** The JSON-LD blocks that speak of a JobPosting. */
  markup: string[];
  links: URL[];
  /** What its frames and scripts load. */
  embeds: URL[];
  feeds: { url: URL; title: string }[];
}

const FEED_TYPE = /^application\/(?:(?:rss|atom)\+xml|feed\+json)/i;
/** The parser's time grows with the square of the depth. */
const MAX_DEPTH = 5000;

export function partsOf(html: string, page: URL): PageParts {
  const parts: PageParts = { markup: [], links: [], embeds: [], feeds: [] };
  let base = page.href;
  let block: string | undefined;
  let depth = 0;
  new Parser({
    onopentag(name, { type = '', href, src, title = '', 'data-src': lazySrc }) {
      if (++depth > MAX_DEPTH) throw new Error('nested too deeply');
      if (name === 'script' && /^\s*application\/ld\+json/i.test(type)) block = '';
      const address = lazySrc ?? src ?? href;
      const url = address && URL.parse(address, base);
      if (!url || !/^https?:$/.test(url.protocol)) return;
      if (name === 'base') base = url.href;
      if (name === 'a') parts.links.push(url);
      if (name === 'script' || name === 'iframe') parts.embeds.push(url);
      if (name === 'link' && FEED_TYPE.test(type)) parts.feeds.push({ url, title });
    },
    ontext(text) {
      if (block !== undefined) block += text;
    },
    onclosetag() {
      depth--;
      if (block && /JobPosting/i.test(block)) parts.markup.push(block);
      block = undefined;
    },
  }).end(html);
  return parts;
}

function postingsAt(node: unknown): JobPosting[] {
  if (Array.isArray(node)) return node.flatMap(postingsAt);
  if (typeof node !== 'object' || !node) return [];
  if (itemsAt(node, '@type').some((type) => /(^|[/:])JobPosting$/i.test(String(type)))) return [node as JobPosting];
  return ['@graph', 'mainEntity'].flatMap((key) => postingsAt(field(node, key)));
}

/** The postings in a JSON-LD block, which may be wrapped in a comment and have raw line breaks in its strings. */
export function postingsIn(block: string): JobPosting[] {
  const json = block.replace(/^[^{]{0,40}<!\[CDATA\[|]]>[^}]{0,40}$/g, '').replace(/[\t\r\n]/g, ' ');
  const end = Math.max(json.lastIndexOf('}'), json.lastIndexOf(']')) + 1;
  return postingsAt(parseJson(json.slice(json.search(/[[{]/), end)));
}
