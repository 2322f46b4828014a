import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { SaxesParser } from 'saxes';

const SLICE_LENGTH = 256 * 1024;
// Any site can send a list, and the parser holds every open element with its attributes and text in memory.
const MAX_DEPTH = 50;
const MAX_ATTRIBUTES = 1000;
const MAX_TEXT_LENGTH = 2 * 1024 * 1024;
const MAX_ITEMS = 200_000;

/**
 * The text of the child `name` of each element at `path`, which starts with the root.
 * Undefined for XML that has another root, is cut off or is otherwise not well formed.
 */
export async function childOfEach(xml: string, path: readonly string[], name: string): Promise<string[] | undefined> {
  const childPath = [...path, name];
  const open: string[] = [];
  const texts: string[] = [];
  let attributes = 0;
  let lastTagAt = 0;
  const isAt = (wanted: readonly string[]): boolean =>
    open.length === wanted.length && wanted.every((tag, depth) => tag === open[depth]);
  const addText = (text: string): void => {
    if (isAt(childPath)) texts[texts.length - 1] += text.trim();
  };
  const parser = new SaxesParser();
  parser.on('attribute', () => {
    if (++attributes > MAX_ATTRIBUTES) parser.fail('too many attributes');
  });
  parser.on('opentag', (tag) => {
    attributes = 0;
    lastTagAt = parser.position;
    open.push(tag.name);
    if (open[0] !== path[0] || open.length > MAX_DEPTH || texts.length > MAX_ITEMS) parser.fail('not such a list');
    if (isAt(path)) texts.push('');
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  try {
    for (let start = xml.indexOf('<'); start < xml.length; start += SLICE_LENGTH) {
      parser.write(xml.slice(start, start + SLICE_LENGTH));
      if (start - lastTagAt > MAX_TEXT_LENGTH) return undefined;
      await yieldToOthers();
    }
    parser.close();
    return texts;
  } catch {
    return undefined;
  }
}
