import { escapeTags, withPlainLineEnds } from '../text.ts';

export const TAG_NAMES =
  'p|br|hr|div|span|h[1-6]|[uod]l|li|strong|em|[abius]|blockquote|pre|code|table|t[rdh]|font|img|section|html|body|script|style|iframe|svg';
const TAG = new RegExp(`</?(?:${TAG_NAMES})(?:\\s*/?>|[\\s/]+[\\w:-]+\\s*=)|</[a-z]+>`, 'i');

export function hasTags(text: string): boolean {
  return TAG.test(text);
}

/** Plain text as HTML that keeps its lines and paragraphs. */
export function plainTextAsHtml(text: string): string {
  const escaped = escapeTags(withPlainLineEnds(text).trim());
  if (!escaped.includes('\n')) return escaped;
  const paragraphs = escaped.split(/\n\s*\n/).map((lines) => `<p>${lines.trim().replaceAll('\n', '<br>')}</p>`);
  return paragraphs.join('');
}
