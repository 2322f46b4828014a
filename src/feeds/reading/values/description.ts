import { decodeHTML } from 'entities';
import { escapeTags, withPlainLineEnds } from '../../../text.ts';
import { checkFieldLengths } from '../limits.ts';

const TAG_NAMES =
  'p|br|hr|div|span|h[1-6]|[uod]l|li|strong|em|[abius]|blockquote|pre|code|table|t[rdh]|font|img|section|html|body|script|style|iframe|svg';
const TAG = new RegExp(`</?(?:${TAG_NAMES})(?:\\s*/?>|[\\s/]+[\\w:-]+\\s*=)|</[a-z]+>`, 'i');
const ESCAPED_TAG = new RegExp(`&(?:amp;)?(?:lt|#0*60|#x3c);/?(?:${TAG_NAMES})(?:[\\s/>]|&(?:amp;)?(?:gt|#))`, 'i');
/** Some sites escape their line breaks twice. What follows tells that from a path such as C:\new, or from code. */
const ESCAPED_BREAK = /\\n(?:[<A-Z•*-]|\\n)/;
const ESCAPED_BREAKS = /(?<!\b[A-Z]:)(?:(?:\\r)?\\n){1,20}/g;

export function hasTags(text: string): boolean {
  return TAG.test(text);
}

/** Plain text as HTML that keeps its lines and paragraphs. */
export function textToHtml(text: string): string {
  checkFieldLengths({ description: text });
  const escaped = escapeTags(text.trim());
  if (!escaped.includes('\n')) return escaped;
  const paragraphs = escaped.split(/\n\s*\n/).map((lines) => `<p>${lines.trim().replaceAll('\n', '<br>')}</p>`);
  return paragraphs.join('');
}

/** HTML, not yet sanitised, from a description that is HTML, HTML escaped once or twice, or plain text. */
export function descriptionHtml(description: string): string {
  let text = withPlainLineEnds(description);
  for (let round = 0; round < 2 && !hasTags(text) && ESCAPED_TAG.test(text); round++) text = decodeHTML(text);
  if (!ESCAPED_BREAK.test(text)) return hasTags(text) ? text : textToHtml(text);
  if (!hasTags(text))
    return textToHtml(
      text.includes('\n') ? text : text.replace(ESCAPED_BREAKS, (breaks) => '\n'.repeat(breaks.split('n').length - 1)),
    );
  return text.replace(ESCAPED_BREAKS, (breaks, at: number) =>
    text[at - 1] === '>' || text[at + breaks.length] === '<' ? '\n' : '<br>',
  );
}
