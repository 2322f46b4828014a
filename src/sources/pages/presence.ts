import { decodeHTML } from 'entities';
import type { JobTitle } from './job-title.ts';
import { type Layout, linkOf } from './layout.ts';
import { scriptsOf, textInScript } from './markup/script-data.ts';
import { lettersOf } from './words.ts';

/** Where a page has its job. A `link` in a list is less than having it, and so is a `mention`, as in the page's title. */
export type Presence = 'text' | 'data' | 'link' | 'mention';

const SAMPLES = 16;
const SAMPLE_LETTERS = 20;
const FEWEST_SAMPLES = 4;
/** A value, not a key, this close to the title is taken as the job's status. */
const STATUS_REACH = 200;
const CLOSED_STATUS = /"(?:closed|expired|filled|paused|archived|inactive|unpublished)"(?! ?:)/i;
const QUOTED = /["'`]([^"`]{2,200})(?=["`])|'([^']{2,200})(?=')/g;

/** Looks for the job's title, or half of its description, in the visible text and then in the scripts. */
export function findJob(layout: Layout, title: JobTitle, description: string): Presence | undefined {
  const { page, heading, postings } = layout;
  if (heading && title.is(heading.text)) return 'text';
  // A list of search results has the title in its heading too: "Cook jobs in Leeds".
  const isOneJob = postings === 1 || layout.describes();
  if (isOneJob && [heading?.text ?? '', page.title].some((text) => title.isIn(text))) return 'text';

  const samples = samplesOf(description);
  const hasDescription = (text: string): boolean => {
    const letters = samples.length >= FEWEST_SAMPLES ? lettersOf(text) : '';
    return letters !== '' && samples.filter((sample) => letters.includes(sample)).length * 2 >= samples.length;
  };
  const ownLines = page.lines.filter((line) => !layout.isIn(line, 'control') && !layout.isOnCard(line));
  if (hasDescription(ownLines.map(({ text }) => text).join(' '))) return 'text';

  const names = page.lines.filter(({ text }) => title.is(text));
  if (names.length > 0 && title.is(page.title)) return 'text';

  // A list has its jobs in its script data too.
  if (postings !== 1 && names.some((line) => linkOf(line) || layout.isOnCard(line))) return 'link';
  if (postings > 1) return undefined;
  const data = scriptsOf(page).map(textInScript).join('\n');
  const places = placesOf(title, data);
  const isMarkedClosed = places.some((at) =>
    CLOSED_STATUS.test(data.slice(Math.max(0, at - STATUS_REACH), at + STATUS_REACH)),
  );
  if (isMarkedClosed) return 'mention';
  if (places.length > 0 || hasDescription(data)) return 'data';
  return names.length > 0 || title.isIn(page.title) ? 'mention' : undefined;
}

/** Where the title is a string of its own. */
function placesOf(title: JobTitle, data: string): number[] {
  return [...data.matchAll(QUOTED)]
    .filter(([, double, single]) => title.begins(double ?? single ?? ''))
    .map(({ index }) => index);
}

/** Short pieces from all over the description, so that an edit or a cut spoils only some. */
function samplesOf(html: string): string[] {
  const letters = lettersOf(decodeHTML(html.replace(/<[^<>]*>/g, ' ')));
  const step = Math.max(SAMPLE_LETTERS, Math.floor(letters.length / SAMPLES));
  return Array.from({ length: Math.floor(letters.length / step) }, (_, index) =>
    letters.slice(index * step, index * step + SAMPLE_LETTERS),
  );
}
