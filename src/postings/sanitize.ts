import { decodeHTMLAttribute, escapeUTF8 } from 'entities';
import { type Handler, Parser } from 'htmlparser2';
import { escapeTags, MAX_URL_LENGTH } from '../text.ts';

// No images, styles or classes: a description must not track visitors or restyle the board that shows it.
const KEPT = new Set(
  'a p br hr div span h1 h2 h3 h4 h5 h6 ul ol li dl dt dd strong b em i u s sub sup blockquote pre code table thead tbody tr th td'.split(
    ' ',
  ),
);
const DROPPED_WITH_CONTENT = new Set(['script', 'style', 'iframe', 'object', 'template', 'noscript', 'svg', 'title']);
const SAFE_LINK = /^(https?:\/\/|mailto:|tel:|[/#])/i;
const BARE_EMAIL = /^[\w.+-]+@[a-z\d-]+(\.[a-z\d-]+)+$/i;
/** A host with no scheme before it, as opposed to the name of a file such as `apply.html`. */
const BARE_HOST = /^([a-z\d-]+\.)+(?!(s?html?|php|aspx?|jsp|cfm|cgi|do|pdf|docx?)\b)[a-z]{2,}(:\d+)?([/?#]|$)/i;
/** An address in angle brackets, as e-mails have them. The parser would take it for a tag. */
const BRACKETED_ADDRESS = /<((?:[\w.+:'-]+@|https?:\/\/|www\.)[^\s<>"]+)>/gi;
// The parser's time grows with the square of the nesting.
export const MAX_HTML_DEPTH = 1000;

/** Where a link may lead, with the scheme that its author left out. Undefined for one that is not safe. */
function targetOf(href: string): string | undefined {
  if (SAFE_LINK.test(href)) return href;
  if (href.length > MAX_URL_LENGTH) return undefined;
  if (BARE_EMAIL.test(href)) return `mailto:${href}`;
  return BARE_HOST.test(href) ? `https://${href}` : undefined;
}

/** Writes the HTML anew from known tags and escaped text, so nothing that the parser misjudges can get through. */
class Rewriter implements Partial<Handler> {
  html = '';
  isTooDeep = false;
  private parser: Parser | undefined;
  private depth = 0;
  private dropping = 0;

  onparserinit(parser: Parser): void {
    this.parser = parser;
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    this.isTooDeep ||= ++this.depth > MAX_HTML_DEPTH;
    if (this.isTooDeep) this.parser?.pause();
    if (DROPPED_WITH_CONTENT.has(name)) this.dropping++;
    if (this.dropping > 0 || !KEPT.has(name)) return;
    const href = name === 'a' && targetOf(decodeHTMLAttribute(attributes.href ?? '').trim());
    this.html += href ? `<a href="${escapeUTF8(href)}">` : `<${name}>`;
  }

  ontext(text: string): void {
    if (this.dropping > 0) return;
    this.html += escapeTags(text);
  }

  onclosetag(name: string): void {
    this.depth--;
    if (DROPPED_WITH_CONTENT.has(name)) this.dropping = Math.max(0, this.dropping - 1);
    else if (this.dropping === 0 && KEPT.has(name) && name !== 'br' && name !== 'hr') this.html += `</${name}>`;
  }
}

/** Undefined for HTML that is nested too deeply. */
export function sanitizeDescription(html: string): string | undefined {
  const rewriter = new Rewriter();
  new Parser(rewriter, { decodeEntities: false }).end(html.replace(BRACKETED_ADDRESS, '&lt;$1&gt;'));
  return rewriter.isTooDeep ? undefined : rewriter.html;
}
