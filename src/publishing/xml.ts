import type { Chunk } from './valid-postings.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: XML 1.0 has no way to write these
const FORBIDDEN = /[\x00-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF]/g;

/** An element whose value stays text, or nothing if there is no value. */
export function cdataElement(name: string, value: string | null | undefined): string {
  if (!value) return '';
  return `<${name}><![CDATA[${value.replace(FORBIDDEN, ' ').replaceAll(']]>', ']]]]><![CDATA[>')}]]></${name}>`;
}

export async function* xmlDocument(
  start: string,
  body: AsyncIterable<Chunk> | Iterable<Chunk>,
  end: string,
): AsyncGenerator<Chunk> {
  yield { text: `<?xml version="1.0" encoding="UTF-8"?>\n${start}\n`, rowsRead: 0 };
  yield* body;
  yield { text: `${end}\n`, rowsRead: 0 };
}
