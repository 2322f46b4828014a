import { SaxesParser } from 'saxes';

/** The value at a path of property names, in JSON of any shape. */
export function field(json: unknown, ...path: string[]): unknown {
  return path.reduce(
    (value, name) => (typeof value === 'object' && value ? Reflect.get(value, name) : undefined),
    json,
  );
}

/** One property of each item, or undefined for anything but an array. */
export function fieldOfEach(items: unknown, name: string): unknown[] | undefined {
  return Array.isArray(items) ? items.map((item) => field(item, name)) : undefined;
}

/** What the pattern's first group matches, or undefined for anything but text that it matches. */
export function capture(pattern: RegExp, text: unknown): string | undefined {
  return typeof text === 'string' ? pattern.exec(text)?.[1] : undefined;
}

/**
 * The text of the child `name` of each element at `path`, which starts with the root.
 * Undefined for XML that has another root, is cut off or is otherwise not well formed.
 */
export function childOfEach(xml: string, path: readonly string[], name: string): string[] | undefined {
  const childPath = [...path, name];
  const open: string[] = [];
  const texts: string[] = [];
  const isAt = (wanted: readonly string[]): boolean =>
    open.length === wanted.length && wanted.every((tag, depth) => tag === open[depth]);
  const addText = (text: string): void => {
    if (isAt(childPath)) texts[texts.length - 1] += text.trim();
  };
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => {
    open.push(tag.name);
    if (open[0] !== path[0]) parser.fail('another root');
    if (isAt(path)) texts.push('');
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  try {
    parser.write(xml.trimStart()).close();
    return texts;
  } catch {
    return undefined;
  }
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
