import { fold } from '../../text.ts';

const EXCLUSION = /^-\s*(\S.*)/s;

function asPattern(keyword: string): string {
  return fold(keyword)
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+');
}

/** Matches whole words, so that "java" does not find JavaScript nor "c" C++. */
function anyOf(keywords: readonly string[]): RegExp | undefined {
  if (keywords.length === 0) return undefined;
  return new RegExp(`(?<![a-z\\d])(?:${keywords.map(asPattern).join('|')})(?![a-z\\d+#])`);
}

/** A title must have none of the keywords that begin with a minus sign, and one of the others if there are any. */
export function keywordMatcher(keywords: readonly string[] = []): (title: string) => boolean {
  if (keywords.length === 0) return () => true;
  const wanted = anyOf(keywords.filter((keyword) => !EXCLUSION.test(keyword)));
  const unwanted = anyOf(keywords.flatMap((keyword) => EXCLUSION.exec(keyword)?.[1] ?? []));
  return (title) => {
    const text = fold(title);
    return !unwanted?.test(text) && (wanted?.test(text) ?? true);
  };
}

export function splitKeywords(list: string): string[] {
  return list.split(',').filter((keyword) => keyword.trim());
}
