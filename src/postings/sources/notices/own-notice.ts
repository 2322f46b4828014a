import type { PageElement } from './element.ts';
import { controlOf, isRunningText, Layout } from './layout.ts';
import { OtherJobs } from './other-jobs.ts';
import type { Line, Outline } from './outline.ts';
import {
  findPhrase,
  goesWithNotice,
  hasCaveat,
  invitesToApply,
  isApology,
  isFieldValue,
  isStatusField,
  normalize,
} from './phrases.ts';
import { isHandledByScript, namesInScripts } from './scripts.ts';

/** A page with more notices than this is a list of jobs. */
const MAX_CANDIDATES = 12;
/** A line this short beside a notice gives a place or a date, and does not explain the notice away. */
const LONGEST_FACT = 30;

/** What a page shows besides its notice. The more that is, the more is asked of the notice. */
export type Showing = 'nothing' | 'description' | 'openJob';

export interface Notice {
  text: string;
  /** The elements that hold it. */
  path: PageElement[];
  /** On a page that shows a job, those of them that could hide the notice and leave the job. */
  boxes: PageElement[];
}

/** The notices that a visitor would take as the page's own message about this job. In doubt, there are none. */
export function findOwnNotices(
  outline: Outline,
  url: URL,
  redirected: boolean,
): { notices: Notice[]; showing: Showing } {
  const candidates = outline.lines.filter((line) => line.phrase).slice(0, MAX_CANDIDATES);
  const inTitle = findPhrase(normalize(outline.title))?.kind;
  if (outline.isTemplate || (candidates.length === 0 && !inTitle)) return { notices: [], showing: 'nothing' };

  const judge = new NoticeJudge(outline, url, redirected);
  const { showing } = judge;
  const scripted = namesInScripts(outline.inlineScripts);
  const notices: Notice[] = candidates
    .filter((line) => judge.accepts(line) && !isHandledByScript(line, scripted))
    .map((line) => ({
      text: line.raw,
      path: [...new Set([...line.holders].flatMap(({ path }) => path))],
      boxes: showing === 'nothing' && !judge.layout.jobTitle ? [] : [...line.holders, ...judge.layout.boxesOf(line)],
    }));
  if (showing === 'nothing' && (inTitle === 'statement' || inTitle === 'label'))
    notices.push({ text: outline.title, path: [], boxes: [] });
  return { notices, showing };
}

function whatIsShown({ hasDescription, offersToApply, jobTitle }: Layout): Showing {
  if (offersToApply) return hasDescription || jobTitle ? 'openJob' : 'nothing';
  return hasDescription ? 'description' : 'nothing';
}

class NoticeJudge {
  readonly showing: Showing;
  readonly layout: Layout;
  private readonly otherJobs: OtherJobs;

  constructor(
    private readonly outline: Outline,
    url: URL,
    private readonly redirected: boolean,
  ) {
    this.layout = new Layout(outline);
    this.showing = whatIsShown(this.layout);
    this.otherJobs = new OtherJobs(this.layout, url);
  }

  accepts(line: Line): boolean {
    if (!this.isMessage(line) || this.isTakenBack(line) || this.otherJobs.claim(line)) return false;
    if (this.showing === 'nothing') return this.closesEmptyPage(line);
    // A label does not say which job it means, and this may be another page than the job's.
    if (line.phrase?.kind === 'label' && this.redirected && !this.layout.jobTitle) return false;
    if (this.isPartOfOtherText(line)) return false;
    return this.showing === 'description' ? this.closesDescription(line) : this.closesOpenJob(line);
  }

  /** With no job to be seen, almost any wording counts, wherever it stands. */
  private closesEmptyPage(line: Line): boolean {
    const { title, jobTitle, lines, offersToApply } = this.layout;
    const isLoading = lines.some(({ text }) => /^loading\b/.test(text));
    switch (line.phrase?.kind) {
      case 'statement':
      case 'label':
        return true;
      case 'status':
        return this.isStatusOfTitle(line);
      case 'mention':
        // Under a job's title, loose words may be a duty: "see that each position is filled".
        return !offersToApply && (!jobTitle || line.text.includes(jobTitle.text) || !!this.layout.messageBoxOf(line));
      case 'jobMissing':
        return !offersToApply && !isLoading;
      default:
        // Static hosts answer any unknown path with their "not found" page, which a script then replaces.
        return !offersToApply && !isLoading && line === title && (this.redirected || !this.outline.loadsScripts);
    }
  }

  /** With no way to apply, a notice counts above the description, and below it where it is set apart from it. */
  private closesDescription(line: Line): boolean {
    const { layout } = this;
    const { kind, standsAlone } = line.phrase ?? {};
    const isMarked = layout.messageBoxOf(line) !== undefined;
    const isAbove = this.isAboveDescription(line);
    if (!standsAlone && !isMarked && !(isAbove && line.phrase?.isWholeSentence)) return false;
    if (layout.isIn(line, 'description')) return kind === 'statement' && layout.prose(0, line.index).length === 0;
    switch (kind) {
      case 'statement':
        return isAbove || isMarked || this.isBelowDescription(line);
      case 'label':
        return isAbove || this.isBelowDescription(line);
      case 'status':
        return isAbove && this.isStatusOfTitle(line);
      case 'mention':
        return layout.jobTitle ? isAbove && line.text.includes(layout.jobTitle.text) : line === layout.title;
      default:
        return kind === 'jobMissing' && line === layout.title && !this.outline.hasJobPostingData;
    }
  }

  /** Against a way to apply, only a message that says nothing else counts: above the description, or next to that way. */
  private closesOpenJob(line: Line): boolean {
    const { layout } = this;
    if (!this.saysNothingElse(line) || layout.isIn(line, 'description')) return false;
    const isListed = line.element.isWithin(/^(li|dd)$/) && !this.isProminent(line);
    switch (line.phrase?.kind) {
      case 'statement':
        return this.isAboveDescription(line) ? !isListed : this.isMessageBesideApply(line);
      case 'label': {
        const standsOut = this.isProminent(line) || line.element.isWithin(/^(b|strong)$/) || /[.!]$/.test(line.text);
        return standsOut && !isListed && this.isAboveDescription(line);
      }
      default:
        return false;
    }
  }

  private saysNothingElse(line: Line): boolean {
    const { layout } = this;
    const box = layout.messageBoxOf(line) ?? layout.boxesOf(line).at(-1);
    const sentences = (box ? layout.linesIn(box) : []).filter(
      (other) => !other.phrase && !controlOf(other) && other.text.length > LONGEST_FACT,
    );
    return !!line.phrase?.standsAlone && sentences.every(({ text }) => goesWithNotice(text));
  }

  private isMessageBesideApply(line: Line): boolean {
    const { layout } = this;
    if (!layout.messageBoxOf(line) || layout.isIn(line, 'aside')) return false;
    return this.neighboursOf(line).some((other) => layout.isWayToApply(other));
  }

  /** Whether the page speaks to its visitor here, and is not offering a choice, quoting someone or naming a field. */
  private isMessage(line: Line): boolean {
    const { layout } = this;
    if (layout.isIn(line, 'chrome') || layout.isIn(line, 'quotation')) return false;
    // Some sites write the notice on the disabled Apply button. Any other control offers to report or to filter.
    if (layout.isIn(line, 'control') && !line.element.path.some(({ isDisabled }) => isDisabled)) return false;
    return line.phrase?.kind === 'statement' || !isFieldValue(layout.lines[line.index + 1]?.text ?? '');
  }

  /** A message can go on in the next line: "Job not found", then "Please try again later". */
  private isTakenBack(line: Line): boolean {
    const box = this.layout.boxesOf(line).at(-1);
    return this.neighboursOf(line).some(
      (other) =>
        (other.index > line.index || box?.holdsLine(other.index)) && !controlOf(other) && hasCaveat(other.text),
    );
  }

  /** Whether the line finishes the sentence above it, or answers it. */
  private isPartOfOtherText(line: Line): boolean {
    const above = this.layout.lines[line.index - 1];
    if (!above || this.isProminent(line)) return false;
    if (/[:?]$/.test(above.text)) return ![isApology, isStatusField, invitesToApply].some((is) => is(above.text));
    return /^\p{Ll}/u.test(line.raw) && above !== this.layout.title;
  }

  /** Plain text that follows another sentence may be a part of the description, however short that is so far. */
  private isAboveDescription(line: Line): boolean {
    const { layout } = this;
    const isBeside = layout.isIn(line, 'aside') && !(layout.title && Math.abs(line.index - layout.title.index) === 1);
    if (isBeside || layout.describes(0, line.index)) return false;
    if (this.isProminent(line) || !layout.hasDescription) return true;
    const sinceTitle = layout.lines.slice((layout.title?.index ?? line.index) + 1, line.index);
    return !sinceTitle.some(({ text, phrase }) => /\w{4}[.!?]$/.test(text) && !phrase && !isApology(text));
  }

  /** At the end of a description the same words may be a bullet, follow a lead-in, or end another job's section. */
  private isBelowDescription(line: Line): boolean {
    const { layout } = this;
    if (layout.describes(line.index, layout.lines.length)) return false;
    const block = blockOf(line);
    if (this.isProminent(line) || !block) return true;
    if (block.tag === 'li') return false;
    const above = layout.lines.slice(block.parent?.firstLine, line.index);
    const last = above.at(-1);
    if (!last || last.phrase || invitesToApply(last.text)) return true;
    if (blockOf(last)?.tag === 'p' && !isRunningText(last)) return false;
    const levels = above.flatMap(
      ({ element: { heading } }) => (heading?.parent === block.parent && heading?.tag) || [],
    );
    return new Set(levels).size === levels.length;
  }

  private isStatusOfTitle(line: Line): boolean {
    const { title, jobTitle, lines } = this.layout;
    if (line === title) return true;
    if (!jobTitle) return false;
    const isBadge = !!this.layout.messageBoxOf(line) && Math.abs(line.index - jobTitle.index) === 1;
    return isBadge || isStatusField(lines[line.index - 1]?.text ?? '');
  }

  private isProminent(line: Line): boolean {
    return !!(line.element.heading ?? this.layout.messageBoxOf(line));
  }

  private neighboursOf({ index }: Line): Line[] {
    return [this.layout.lines[index - 1], this.layout.lines[index + 1]].filter((line) => line !== undefined);
  }
}

function blockOf(line: Line): PageElement | undefined {
  return line.element.path.find(({ tag }) => tag === 'p' || tag === 'li');
}
