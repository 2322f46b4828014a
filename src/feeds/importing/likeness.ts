import type { PostingContent } from '../../postings/content.ts';
import { queryWords } from '../../search/text/words.ts';

const PLURAL = /(?<=...)s$/;

/** Single letters, as in "(m/f/d)", and the job's id say nothing about what the job is. */
function wordsOf(title: string, id?: string): Set<string> {
  return new Set(
    queryWords(title)
      .filter((word) => word.length > 1 && word !== id?.toLowerCase())
      .map((word) => word.replace(PLURAL, '')),
  );
}

/** One title is part of the other, or they have half of their words in common. */
export function areTitlesAlike(a: string, b: string, id?: string): boolean {
  if (a === b) return true;
  const [ours, theirs] = [wordsOf(a, id), wordsOf(b, id)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared > 0 && shared >= Math.min(ours.size, theirs.size, Math.max(ours.size, theirs.size) / 2);
}

/** What could show that two rows are one job. The company is not among it, since ids are numbered within one. */
export function traitsOf(content: PostingContent, id?: string): string[] {
  const { title, location, description, sourceUrl, applyUrl, salaryMin, salaryMax, postedAt, expiresAt } = content;
  const values = {
    location,
    description,
    sourceUrl,
    applyUrl,
    pay: salaryMin ?? salaryMax,
    postedAt: postedAt?.getTime(),
    expiresAt: expiresAt?.getTime(),
  };
  return [
    ...wordsOf(title, id),
    ...Object.entries(values).flatMap(([name, value]) => (value ? `${name}:${value}` : [])),
  ];
}

/** Whether `full` could be the row that gave `sparse`, read with more of its columns. */
export function extendsRow(full: PostingContent, sparse: PostingContent): boolean {
  const fields = ['title', 'company', 'description', 'applyUrl', 'employmentType', 'salaryMin', 'expiresAt'] as const;
  return (
    fields.every((field) => sparse[field] === null || sparse[field].valueOf() === full[field]?.valueOf()) &&
    (full.location ?? '').startsWith(sparse.location ?? '')
  );
}
