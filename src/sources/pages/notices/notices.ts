import type { JobTitle } from '../job-title.ts';
import type { Layout } from '../layout.ts';
import type { Line } from '../markup/page.ts';
import { scriptsOf } from '../markup/script-data.ts';
import { type Sheets, Styles } from '../markup/styles.ts';
import { Placement } from './placement.ts';
import { type Wording, wordingOf } from './wording.ts';

/** A page with more closed-sounding lines of its own than this is a list of jobs. */
const MAX_CANDIDATES = 12;
/** "[Closed] Cook" or "Cook - position filled". */
const HEADING_PARTS = /[()[\]【】]| [-–—|] |: /;

export interface NoticeSearch {
  layout: Layout;
  title: JobTitle | undefined;
  sheets: Sheets;
  /** The page has shown the job before, so a line that is not template is new. */
  wasShown: boolean;
  /** This may be another page than the one that was asked for. */
  isElsewhere: boolean;
  isTemplate: (line: Line) => boolean;
}

export interface Notices {
  /** The page's own message that the job is closed. */
  certain?: Line;
  /** A line that may be such a message. */
  doubtful?: Line;
  /** Every line that sounds closed, whatever it speaks of. */
  closedSounding: Line[];
  /** Those of them that a stylesheet hides. */
  hidden: Line[];
  /** Stylesheets to fetch before asking again. */
  wanted: string[];
}

/** Finds the lines that say the job is closed, and how far each can be believed. */
export function findNotices(search: NoticeSearch): Notices {
  const { layout, title, sheets, isTemplate } = search;
  const found = layout.page.lines.flatMap((line) => {
    const wording = line === layout.heading ? wordingOfHeading(line.text, title) : wordingOf(line.text, title?.words);
    return wording ? [{ wording, place: new Placement(line, layout) }] : [];
  });
  const notices: Notices = { closedSounding: found.map(({ place }) => place.line), hidden: [], wanted: [] };
  const candidates = found.filter(
    ({ wording, place }) => !isTemplate(place.line) && !place.isAboutSomethingElse && castsDoubt(wording, place),
  );
  if (candidates.length === 0) return notices;

  // Some sites put the notice in every job's page, and leave it to a stylesheet to hide it.
  const styles = new Styles(layout.page, sheets);
  if (styles.wanted.size > 0) return { ...notices, wanted: [...styles.wanted] };
  for (const { wording, place } of candidates.slice(0, MAX_CANDIDATES)) {
    const { line, boxes } = place;
    const visibility = styles.visibilityOf(line.holders, [...line.holders, ...boxes]);
    const isSeen = visibility === 'visible' || (visibility === 'unread' && !layout.showsJob);
    if (visibility === 'hidden') notices.hidden.push(line);
    else if (isSeen && isCertain(wording, place, search)) notices.certain ??= line;
    else notices.doubtful ??= line;
  }
  return notices;
}

function wordingOfHeading(text: string, title: JobTitle | undefined): Wording | undefined {
  // What the feed's title says too is a part of the job's name.
  if (title?.equals(text)) return undefined;
  const parts = text.split(HEADING_PARTS, 6);
  const isMarked = parts.length > 1 && parts.some((part) => /^(notice|status)$/.test(wordingOf(part) ?? ''));
  return isMarked ? 'status' : wordingOf(text, title?.words);
}

/** A bare "Closed" may be about an office, and loose words in the description about anything. */
function castsDoubt(wording: Wording, place: Placement): boolean {
  if (wording === 'status') return place.isAboveDescription;
  if (wording === 'vague') return place.isAboveDescription && place.isMessageBelowHeading;
  return wording === 'notice' || place.isAboveDescription || place.standsOut || place.hasBoldNotice;
}

/** The more a page shows of an open job, the more is asked of its notice. A new line needs the least. */
function isCertain(
  wording: Wording,
  place: Placement,
  { layout, title, wasShown, isElsewhere }: NoticeSearch,
): boolean {
  const { heading, page, hasApply } = layout;
  if (wording === 'hint' || wording === 'vague' || place.mayBeAnotherJobs) return false;
  // The job's title is no field's name, though a date often follows it.
  if (place.isPartOfText && !(place.line === heading && title?.isIn(heading.text))) return false;
  if (isUnfilled(layout) || place.isHandledBy(scriptsOf(page))) return false;
  // After a redirect, "Applications are closed" may be about whatever that other page describes.
  if (isElsewhere && layout.describes() && !title?.isIn(heading?.text ?? '')) return false;
  if (wording === 'status') return wasShown ? place.isBesideHeading : place.line === heading && !hasApply;
  if (wasShown) return !hasApply || place.isUndisputed;
  if (!place.isUndisputed) return false;
  if (!layout.showsJob) return true;
  return hasApply ? place.isAboveDescription && place.standsOut : place.isAboveDescription || place.standsOut;
}

/** A script has yet to fill the page in, so it holds the text of every state. */
function isUnfilled({ page }: Layout): boolean {
  const hasEmptyHeading = page.visible('h1').some(({ children }) => children.length === 0);
  return hasEmptyHeading || page.html.includes('<!-- ko if') || page.lines.some(({ text }) => /\{[{%]/.test(text));
}
