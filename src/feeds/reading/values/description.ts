import { decodeHTML } from 'entities';
import { hasTags, plainTextAsHtml, TAG_NAMES } from '../../../postings/plain-text.ts';
import { withPlainLineEnds } from '../../../text.ts';
import { checkFieldLengths } from '../limits.ts';

const ESCAPED_TAG = new RegExp(`&(?:amp;)?(?:lt|#0*60|#x3c);/?(?:${TAG_NAMES})(?:[\\s/>]|&(?:amp;)?(?:gt|#))`, 'i');
/** Some sites escape their line breaks twice. What follows tells that from a path such as C:\new, or from code. */
const ESCAPED_BREAK = /\\n(?:[<A-Z•*-]|\\n)/;
const ESCAPED_BREAKS = /(?<!\b[A-Z]:)(?:(?:\\r)?\\n){1,20}/g;

export function textToHtml(text: string): string {
  checkFieldLengths({ description: text });
  return plainTextAsHtml(text);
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
