import type { PageElement } from './element.ts';
import { Layout } from './layout.ts';
import { OtherJobs } from './other-jobs.ts';
import type { Outline } from './outline.ts';
import { findPhrase, normalize, type Phrase } from './phrases.ts';
import { Placement } from './placement.ts';
import { isHandledByScript, namesInScripts } from './scripts.ts';

/** A page with more notices than this is a list of jobs. */
const MAX_CANDIDATES = 12;

/** What a page shows besides its notice. The more that is, the more is asked of the notice. */
export type Showing = 'nothing' | 'description' | 'openJob';

export interface Notice {
  text: string;
  /** The elements that hold it. */
  path: PageElement[];
  /** Those of them that could hide the notice and leave a job to be seen. */
  boxes: PageElement[];
}

interface ReadPage {
  outline: Outline;
  redirected: boolean;
}

type Rule = (phrase: Phrase, place: Placement, page: ReadPage) => boolean;

const RULES: Record<Showing, Rule> = {
  /** With no job to be seen, almost any wording counts, wherever it stands. */
  nothing({ kind }, place, { outline, redirected }) {
    const { jobTitle, lines, offersToApply } = place.layout;
    const isSettled = !offersToApply && !lines.some(({ text }) => /^loading\b/.test(text));
    switch (kind) {
      case 'statement':
      case 'label':
        return !(jobTitle && place.isListItem);
      case 'status':
        return place.isStatusOfJob;
      case 'mention':
        if (offersToApply) return place.isTitle;
        // Under a job's title, loose words may be a duty: "see that each position is filled".
        return !jobTitle || place.line.text.includes(jobTitle.text) || place.isMarked;
      case 'jobMissing':
        return isSettled;
      case 'pageMissing':
        // Static hosts answer any unknown path with their "not found" page, which a script then replaces.
        return isSettled && place.isTitle && (redirected || !outline.loadsScripts);
    }
  },

  /** With no way to apply, a notice counts above the description, and below it where it is set apart from it. */
  description({ kind, standsAlone, isWholeSentence }, place, { outline }) {
    const { line, layout, isMarked, isAboveDescription } = place;
    if (!standsAlone && !isMarked && !(isAboveDescription && isWholeSentence)) return false;
    if (layout.isIn(line, 'description')) return kind === 'statement' && layout.prose(0, line.index).length === 0;
    switch (kind) {
      case 'statement':
        return isAboveDescription || isMarked || place.isBelowDescription;
      case 'label':
        return isAboveDescription || place.isBelowDescription;
      case 'status':
        return isAboveDescription && place.isStatusOfJob;
      case 'mention':
        return layout.jobTitle ? isAboveDescription && line.text.includes(layout.jobTitle.text) : place.isTitle;
      case 'jobMissing':
        return place.isTitle && !outline.hasJobPostingData;
      case 'pageMissing':
        return false;
    }
  },

  /** Against a way to apply, only a message that says nothing else counts: above the description, or beside that way. */
  openJob({ kind, standsAlone }, place) {
    const { line, layout } = place;
    if (!standsAlone || !place.hasBoxToItself || place.isListItem || layout.isIn(line, 'description')) return false;
    switch (kind) {
      case 'statement':
        return place.isAboveDescription || (place.isMarked && place.isBesideApply && !layout.isIn(line, 'aside'));
      case 'label': {
        const standsOut = place.isProminent || place.isBold || /[.!]$/.test(line.text);
        // Far above the title it is the site's banner, about a fund or a course.
        const isNearTitle = line.index >= (layout.title?.index ?? 0) - 2;
        return standsOut && isNearTitle && place.isAboveDescription;
      }
      default:
        return kind === 'status' && place.isTitle;
    }
  },
};

/** The notices that a visitor would take as the page's own message about this job. In doubt, there are none. */
export function findOwnNotices(
  outline: Outline,
  url: URL,
  redirected: boolean,
): { notices: Notice[]; showing: Showing } {
  const candidates = outline.lines.filter((line) => line.phrase).slice(0, MAX_CANDIDATES);
  const inTitle = findPhrase(normalize(outline.title))?.kind;
  if (outline.isTemplate || (candidates.length === 0 && !inTitle)) return { notices: [], showing: 'nothing' };

  const layout = new Layout(outline);
  const showing = whatIsShown(layout);
  const otherJobs = new OtherJobs(layout, url);
  const scripted = namesInScripts(outline.inlineScripts);
  const notices = candidates
    .filter((line) => !otherJobs.claim(line) && !isHandledByScript(line, scripted))
    .map((line) => new Placement(line, layout))
    .filter((place) => closesJob(place, showing, { outline, redirected }))
    .map((place) => noticeAt(place, showing));
  if (showing === 'nothing' && (inTitle === 'statement' || inTitle === 'label'))
    notices.push({ text: outline.title, path: [], boxes: [] });
  return { notices, showing };
}

function whatIsShown(layout: Layout): Showing {
  const { hasDescription, offersToApply, jobTitle, title, lines } = layout;
  const isShortAd = jobTitle || (!title?.phrase && layout.prose(0, lines.length).length > 0);
  if (offersToApply) return hasDescription || isShortAd ? 'openJob' : 'nothing';
  return hasDescription ? 'description' : 'nothing';
}

function closesJob(place: Placement, showing: Showing, page: ReadPage): boolean {
  const { phrase } = place.line;
  if (!phrase || !place.isPagesVoice || place.isTakenBack || place.isFieldName) return false;
  // A label does not say which job it means, and this may be another page than the job's.
  const isStrayLabel = phrase.kind === 'label' && page.redirected && !place.layout.jobTitle;
  if (showing !== 'nothing' && isStrayLabel) return false;
  if ((showing !== 'nothing' || place.layout.jobTitle) && place.continuesOtherText) return false;
  return RULES[showing](phrase, place, page);
}

function noticeAt({ line, layout, isInDialog }: Placement, showing: Showing): Notice {
  const path = new Set([...line.holders].flatMap(({ path }) => path));
  // A dialog that the page opens is styled out of its flow in order to be seen.
  const boxes = [...line.holders, ...(isInDialog ? [] : layout.boxesOf(line))];
  return {
    text: line.raw,
    path: [...path].filter(({ isOpenDialog }) => !isOpenDialog),
    boxes: showing === 'nothing' && !layout.jobTitle ? [] : boxes,
  };
}
