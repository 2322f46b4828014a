import type { Page } from './page.ts';

/** A longer wait is a session's time-out on a page that is meant to be read. */
const LONGEST_WAIT_SECONDS = 10;
const REFRESH = /^(\d{1,6})[\d.]{0,6} ?[;, ] ?(?:url ?= ?)?["']?([^"']+)/i;

/** Where a meta refresh sends the visitor, if that is another web address. */
export function refreshTargetOf(page: Page): URL | undefined {
  const meta = page.all('meta').find(({ attribs }) => attribs['http-equiv']?.toLowerCase() === 'refresh');
  const [, seconds, href] = REFRESH.exec(meta?.attribs.content?.replace(/\s+/g, ' ').trim() ?? '') ?? [];
  const target = href && Number(seconds) <= LONGEST_WAIT_SECONDS ? page.resolve(href) : undefined;
  return target && target.href.split('#')[0] !== page.url.href.split('#')[0] ? target : undefined;
}
