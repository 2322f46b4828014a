import { decodeHTML, decodeHTMLAttribute, decodeHTMLStrict } from 'entities';

/** A stored description has no `<` or `>` but those of its tags, and no attribute but `href`. */
const PIECE = /<a href="([^"]*)">|<[^>]*>|([^<]+)/g;

/** Text that was escaped once too often is decoded, and what still looks like an entity is made not to. */
export function plainWithoutEntities(text: string): string {
  return text.includes('&') ? decodeHTMLStrict(text).replace(/&(?=#?\w{1,32};)/g, '＆') : text;
}

/** A description with characters in place of its entities. A `<` that would then open a tag becomes a full-width one. */
export function htmlWithoutEntities(html: string): string {
  if (!html.includes('&')) return html;
  return html.replace(PIECE, (piece, href?: string, text?: string) => {
    if (href) return `<a href="${decodeHTMLAttribute(href).replace(/["<>]|(?<=&#?\w{1,32});/g, encodeURIComponent)}">`;
    return text ? plainWithoutEntities(decodeHTML(text)).replace(/<(?![\s\d=])/g, '＜') : piece;
  });
}
