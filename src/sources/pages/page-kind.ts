import type { Layout } from './layout.ts';

/** What a page is that does not have the job that was asked for. `other` is a list, a home page or an empty template. */
export type PageKind = 'signIn' | 'wall' | 'job' | 'shell' | 'other';

const SIGN_IN = /\b(log[-_ ]?[io]n|sign[-_ ]?in|authwall|oauth2?|authorize|sso|saml2?)\b/i;
const WALL =
  /captcha|cf[-_]chl|challenge-platform|_Incapsula_Resource|ddos-guard|anubis|checking your browser|just a moment|(you are|you're) (a )?human|not a (ro)?bot|access denied|request (was )?(rejected|blocked)|unusual traffic|waiting room/i;
/** A page with more lines has content of its own, and a captcha or a password field on it belongs to some form. */
const WALL_LINES = 15;
const SIGN_IN_LINES = 60;
const SHELL_LINES = 3;
const FRONT_PAGE = /^\/([a-z]{2}([-_][a-z]{2})?\/?)?(index\.\w+)?$/i;

/** `asked` is the address before any redirect. */
export function kindOf(layout: Layout, asked: URL): PageKind {
  const { page, postings, hasApply, prose } = layout;
  const { lines, url } = page;
  const hasPassword = page.visible('input').some(({ attribs }) => attribs.type === 'password');
  const names = [page.title, layout.heading?.text ?? '', url.href === asked.href ? '' : url.host + url.pathname];
  if (postings === 1) return 'job';
  if ((hasPassword && lines.length <= SIGN_IN_LINES) || names.some((name) => SIGN_IN.test(name))) return 'signIn';
  if (/^consent\./.test(url.host) || (lines.length <= WALL_LINES && WALL.test(page.html))) return 'wall';

  const isFrontPage = FRONT_PAGE.test(url.pathname) && !/\d/.test(url.search);
  const isAbove =
    !/\d/.test(url.search) &&
    asked.pathname.startsWith(url.pathname.replace(/\/?$/, '/')) &&
    asked.pathname.length > url.pathname.length + 1;
  if (isFrontPage || isAbove || postings > 1) return 'other';
  if (layout.describes() || (hasApply && prose.length > 0)) return 'job';
  return lines.length <= SHELL_LINES && page.all('script').length + page.all('iframe').length > 0 ? 'shell' : 'other';
}
