import { fold } from '../../text.ts';

function asPattern(keyword: string): string {
  return fold(keyword)
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+');
}

/** Matches whole words, so that "java" does not find JavaScript nor "c" C++. No keywords match everything. */
export function keywordMatcher(keywords: readonly string[] = []): (title: string) => boolean {
  if (keywords.length === 0) return () => true;
  const pattern = new RegExp(`(?<![a-z\\d])(?:${keywords.map(asPattern).join('|')})(?![a-z\\d+#])`);
  return (title) => pattern.test(fold(title));
}

export function splitKeywords(list: string): string[] {
  return list.split(',').filter((keyword) => keyword.trim());
}
