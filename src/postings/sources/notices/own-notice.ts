import { DESCRIPTION_CHARS, headingOf, Layout } from './layout.ts';
import type { Line, Outline } from './outline.ts';
import {
  findPhrase,
  hasCaveat,
  invitesToApply,
  isApology,
  isFieldValue,
  isListTitle,
  isStatusField,
  normalize,
} from './phrases.ts';
import { isHandledByScript, namesInScripts } from './scripts.ts';

/** A page with more notices than this is a list of jobs. */
const MAX_CANDIDATES = 12;

export interface Notice {
  text: string;
  /** Undefined for a notice in the document's title. */
  line?: Line;
  /** The page also has a description and a way to apply, as an open job's page does. */
  contradicted: boolean;
}

/** The notices that a visitor would take as the page's own message about this job. In doubt, there are none. */
export function findOwnNotices(outline: Outline, url: URL, redirected: boolean): Notice[] {
  const candidates = outline.lines.filter((line) => line.phrase).slice(0, MAX_CANDIDATES);
  const inTitle = findPhrase(normalize(outline.title))?.kind;
  if (outline.isTemplate || (candidates.length === 0 && !inTitle)) return [];

  const page = new NoticeJudge(outline, url, redirected);
  const contradicted = page.hasDescription && page.offersToApply;
  const scripted = namesInScripts(outline.inlineScripts);
  const notices: Notice[] = candidates
    .filter((line) => page.isOwnMessage(line) && !isHandledByScript(line, scripted))
    .map((line) => ({ text: line.raw, line, contradicted }));
  if (page.isBare && (inTitle === 'statement' || inTitle === 'label'))
    notices.push({ text: outline.title, contradicted });
  return notices;
}

class NoticeJudge {
  readonly hasDescription: boolean;
  readonly offersToApply: boolean;
  /** Nothing on the page suggests an open job. */
  readonly isBare: boolean;
  /** The page's title could be that of one job, unlike "Careers". */
  private readonly hasJobTitle: boolean;
  private readonly layout: Layout;

  constructor(
    private readonly outline: Outline,
    url: URL,
    private readonly redirected: boolean,
  ) {
    this.layout = new Layout(outline, url);
    const { title } = this.layout;
    this.hasJobTitle = title !== undefined && !title.phrase && !isListTitle(title.text) && !isApology(title.text);
    // The part that was not read may hold either.
    this.hasDescription = !outline.complete || outline.hasJobPostingData || this.layout.prose() >= DESCRIPTION_CHARS;
    this.offersToApply = !outline.complete || outline.hasFileInput || this.layout.offersToApply();
    this.isBare = !this.hasDescription && !this.offersToApply;
  }

  isOwnMessage(line: Line): boolean {
    if (this.isAboutSomethingElse(line) || this.isPartOfOtherText(line) || this.isTakenBack(line)) return false;
    const { layout, outline, isBare, offersToApply } = this;
    const isMarked = layout.isMarkedAsNotice(line);
    const isProminent = isMarked || headingOf(line) !== undefined;
    const isAtTop = this.isAboveDescription(line, isProminent);
    // At the end of a description, the same words may be about another job on the page, or answer a question.
    const isAtEnd = layout.prose(line.index) < DESCRIPTION_CHARS && (isProminent || !layout.belongsToTextAbove(line));
    const isHeadline = isBare || (line === layout.title && !offersToApply);
    const kind = line.phrase?.kind;

    const showsJob = this.hasDescription || (this.hasJobTitle && offersToApply);
    if (showsJob && !line.phrase?.standsAlone && !(isMarked && !offersToApply)) return false;
    if (layout.isIn(line, 'description') && !isBare) {
      return kind === 'statement' && !offersToApply && layout.prose(0, line.index) === 0;
    }
    switch (kind) {
      case 'statement':
        if (isAtTop) return isProminent || !offersToApply || this.isPlainMessage(line);
        return offersToApply ? isMarked && isAtEnd && !layout.isIn(line, 'aside') : isMarked || isAtEnd;
      case 'label':
        // It does not say which job it means, and this may be another page than the job's.
        if (this.redirected && !this.hasJobTitle && !isBare) return false;
        if (isAtTop) return isProminent || !offersToApply;
        return !offersToApply && isAtEnd && (isProminent || this.isPlainMessage(line));
      case 'status':
        return !offersToApply && isAtTop && this.isStatusOfTitle(line);
      case 'mention':
        // Under a job's title, loose words may be a duty: "see that each position is filled".
        if (this.hasJobTitle) return isAtTop && !offersToApply && (this.namesTheTitle(line) || (isBare && isMarked));
        return isHeadline;
      case 'jobMissing':
        return isHeadline && !this.mayStillBeLoading();
      default:
        // Static hosts answer any unknown path with their "not found" page, which a script then replaces.
        return (
          isBare && line === layout.title && !this.mayStillBeLoading() && (this.redirected || !outline.loadsScripts)
        );
    }
  }

  /** Plain text that follows another sentence may be a part of the description, however short that is so far. */
  private isAboveDescription(line: Line, isProminent: boolean): boolean {
    const { layout } = this;
    if (layout.isIn(line, 'aside') || layout.prose(0, line.index) >= DESCRIPTION_CHARS) return false;
    if (isProminent || !this.hasDescription) return true;
    const sinceTitle = layout.lines.slice((layout.title?.index ?? line.index) + 1, line.index);
    return !sinceTitle.some(({ text, phrase }) => /\w{4}[.!?]$/.test(text) && !phrase && !isApology(text));
  }

  private isAboutSomethingElse(line: Line): boolean {
    const { layout } = this;
    if ((['chrome', 'quotation', 'otherJobs'] as const).some((role) => layout.isIn(line, role))) return true;
    // Some sites write the notice on the disabled Apply button. Any other control offers to report or to filter.
    const isDeadButton = line.element.path.some(({ isDisabled }) => isDisabled);
    if ((layout.isIn(line, 'control') && !isDeadButton) || layout.isOnCard(line)) return true;
    if (this.isInRowOfAnotherJob(line)) return true;
    if (!this.isBare && !layout.isMarkedAsNotice(line) && layout.followsBoldName(line)) return true;

    const heading = layout.foreignHeadingOf(line);
    if (!heading) return false;
    // On one job's page, a heading with running text under it is a part of the description.
    if (this.hasJobTitle && layout.prose(heading.index, line.index) > 0) return false;
    const level = headingOf(heading)?.tag;
    const hasPeers = layout.lines.some(
      (other) => other !== heading && !other.phrase && other !== layout.title && headingOf(other)?.tag === level,
    );
    return !this.isBare || hasPeers || line.phrase?.kind === 'label';
  }

  private isInRowOfAnotherJob(line: Line): boolean {
    const { layout } = this;
    const box = layout.namedBoxOf(line);
    if (!box) return false;
    if (layout.hasTwin(box)) return true;
    if (this.isBare) return false;
    // Right below a job's title, such a box holds that job's facts: its place, its pay, its state.
    const followsJobTitle = this.hasJobTitle && line.index > (layout.title?.index ?? 0);
    return !followsJobTitle || layout.prose(0, line.index) >= DESCRIPTION_CHARS;
  }

  private isStatusOfTitle(line: Line): boolean {
    const { title, lines } = this.layout;
    if (!title || (line !== title && !this.hasJobTitle)) return false;
    const isBadge = this.layout.isMarkedAsNotice(line) && Math.abs(line.index - title.index) === 1;
    return line === title || isBadge || isStatusField(lines[line.index - 1]?.text ?? '');
  }

  /** Whether the line finishes the sentence above it, or names the value below it. */
  private isPartOfOtherText(line: Line): boolean {
    const { layout } = this;
    const above = layout.lines[line.index - 1];
    const below = layout.lines[line.index + 1];
    if (line.phrase?.kind !== 'statement' && below && isFieldValue(below.text)) return true;
    if (!above || this.isBare || layout.isMarkedAsNotice(line) || headingOf(line)) return false;
    if (/[:?]$/.test(above.text))
      return !isApology(above.text) && !isStatusField(above.text) && !invitesToApply(above.text);
    return /^\p{Ll}/u.test(line.raw) && above !== layout.title;
  }

  /** A message can go on in the next line: "Job not found", then "Please try again later". */
  private isTakenBack(line: Line): boolean {
    const { layout } = this;
    const below = this.isBare ? layout.lines.slice(line.index + 1, line.index + 2) : [];
    return [...layout.neighboursOf(line), ...below].some(({ text }) => hasCaveat(text));
  }

  /** A short paragraph of its own, as opposed to an item of a list or table. */
  private isPlainMessage(line: Line): boolean {
    return line.text.length < DESCRIPTION_CHARS && !line.element.path.some(({ tag }) => tag === 'li' || tag === 'dd');
  }

  private namesTheTitle(line: Line): boolean {
    return this.layout.title !== undefined && line.text.includes(this.layout.title.text);
  }

  private mayStillBeLoading(): boolean {
    return this.outline.hasJobPostingData || this.layout.lines.some(({ text }) => /^loading\b/.test(text));
  }
}
