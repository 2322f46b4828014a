import { SaxesParser } from 'saxes';

const MAX_DEPTH = 50;
// biome-ignore lint/suspicious/noControlCharactersInRegex: XML forbids these, and pasted descriptions have them
const FORBIDDEN = /[\u0000-\u0008\u000b\u000c\u000e-\u001f]/g;

interface OpenElement {
  text: string;
  children?: Record<string, unknown>;
}

/**
 * A whole document in the shape of JSON: an element is its text, or else its children by name, with an array for a
 * name that repeats. Undefined for XML that is cut off or not well formed. It does not yield, so it is for threads.
 */
export function parseXml(xml: string): unknown {
  const open: OpenElement[] = [{ text: '' }];
  const addText = (text: string): void => {
    (open.at(-1) as OpenElement).text += text;
  };
  const parser = new SaxesParser();
  parser.on('opentag', () => {
    if (open.push({ text: '' }) > MAX_DEPTH) parser.fail('nested too deeply');
  });
  parser.on('closetag', ({ name }) => {
    const { text, children } = open.pop() as OpenElement;
    const parent = open.at(-1) as OpenElement;
    const siblings: Record<string, unknown> = parent.children ?? Object.create(null);
    const [earlier, value] = [siblings[name], children ?? text];
    if (Array.isArray(earlier)) earlier.push(value);
    else siblings[name] = earlier === undefined ? value : [earlier, value];
    parent.children = siblings;
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  try {
    parser.write(xml.trimStart().replace(FORBIDDEN, ' ')).close();
    return open[0]?.children;
  } catch {
    return undefined;
  }
}
