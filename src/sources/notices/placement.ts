import type { PageElement } from './element.ts';
import { controlOf, isFacts, isRunningText, type Layout } from './layout.ts';
import type { Line } from './outline.ts';
import { goesWithNotice, hasCaveat, invitesToApply, isApology, isDate, isNegative, isStatusField } from './phrases.ts';

/** A line this short beside a notice gives a place or a date, and does not explain the notice away. */
const LONGEST_FACT = 30;
const LONGEST_BADGE = 20;

/** Where a line stands on its page, and what stands around it. */
export class Placement {
  private readonly previous: Line | undefined;
  private readonly next: Line | undefined;

  constructor(
    readonly line: Line,
    readonly layout: Layout,
  ) {
    this.previous = layout.lines[line.index - 1];
    this.next = layout.lines[line.index + 1];
  }

  get isTitle(): boolean {
    return this.line === this.layout.title;
  }

  /** Its class or its ARIA role says that it is a message. */
  get isMarked(): boolean {
    return this.layout.messageBoxOf(this.line) !== undefined;
  }

  get isProminent(): boolean {
    return this.isMarked || this.line.element.heading !== undefined;
  }

  get isBold(): boolean {
    return this.line.element.isBold;
  }

  get isListItem(): boolean {
    return this.line.element.isWithin(/^(li|dd)$/) && !this.isProminent;
  }

  get isInDialog(): boolean {
    return this.line.element.path.some(({ isOpenDialog }) => isOpenDialog);
  }

  get isBesideApply(): boolean {
    return [this.previous, this.next].some((other) => other && this.layout.isWayToApply(other));
  }

  /** The page speaks to its visitor here, and is not offering a choice or quoting someone. */
  get isPagesVoice(): boolean {
    const { line, layout } = this;
    if (layout.isIn(line, 'chrome') || layout.isIn(line, 'quotation')) return false;
    // Some sites write the notice on the disabled Apply button. Any other control offers to report or to filter.
    return !layout.isIn(line, 'control') || line.element.path.some(({ isDisabled }) => isDisabled);
  }

  /** "Position filled", then "No". Only a label can also be the name of a date. */
  get isFieldName(): boolean {
    const { line, next } = this;
    const isSentence = line.phrase?.kind === 'statement' || line.phrase?.kind === 'mention';
    return !!next && (isNegative(next.text) || (!isSentence && isDate(next.text)));
  }

  /** "Job not found", then "Please try again later". Or "Open" and "Closed" side by side, as in a key. */
  get isTakenBack(): boolean {
    const { line, layout, next } = this;
    const box = layout.boxesOf(line).at(-1);
    const near = layout.lines.slice(Math.max(box?.firstLine ?? line.index, line.index - 2), line.index + 3);
    return !!next?.text.startsWith('...') || near.some((other) => !controlOf(other) && hasCaveat(other.text));
  }

  /** It finishes the sentence above it, or answers it. */
  get continuesOtherText(): boolean {
    const { previous } = this;
    if (!previous || (this.isProminent && !(isRunningText(previous) && previous.text.endsWith(':')))) return false;
    if (/[:?]$/.test(previous.text)) return ![isApology, isStatusField, invitesToApply].some((is) => is(previous.text));
    return /^\p{Ll}/u.test(this.line.raw) && previous !== this.layout.title;
  }

  /** Its box holds nothing else but facts, links, apologies, thanks and pointers to other jobs. */
  get hasBoxToItself(): boolean {
    const { line, layout } = this;
    const box =
      layout.messageBoxOf(line) ??
      layout.boxesOf(line).findLast((box) => !layout.describes(box.firstLine, box.endLine));
    return (box ? layout.linesIn(box) : []).every(
      (other) => other.phrase || controlOf(other) || other.text.length <= LONGEST_FACT || goesWithNotice(other.text),
    );
  }

  /** Where a single word such as "Closed" means the job: in its title, on a badge beside that, or after "Status". */
  get isStatusOfJob(): boolean {
    const { line, layout } = this;
    if (this.isTitle || !layout.jobTitle) return this.isTitle;
    return (this.isBesideTitle && line.text.length <= LONGEST_BADGE) || isStatusField(this.previous?.text ?? '');
  }

  /** Plain text that follows another sentence may be a part of the description, however short that is so far. */
  get isAboveDescription(): boolean {
    const { line, layout } = this;
    if (this.isInDialog) return true;
    if ((layout.isIn(line, 'aside') && !this.isBesideTitle) || layout.describes(0, line.index)) return false;
    if (this.isProminent) return true;
    const sinceTitle = layout.lines.slice((layout.title?.index ?? line.index) + 1, line.index);
    return !sinceTitle.some(({ text, phrase }) => /\w{4}[.!?]$/.test(text) && !phrase && !isApology(text));
  }

  /** At the end of a description the same words may be a bullet, follow a lead-in, or end another job's section. */
  get isBelowDescription(): boolean {
    const { line, layout } = this;
    if (layout.describes(line.index, layout.lines.length)) return false;
    const block = blockOf(line);
    if (this.isProminent || !block) return true;
    if (block.tag === 'li') return false;
    const above = layout.lines.slice(block.parent?.firstLine, line.index);
    const last = above.at(-1);
    if (!last || last.phrase || invitesToApply(last.text)) return true;
    const isOneJobsPage = layout.jobTitle && layout.documentTitle.startsWith(`${layout.jobTitle.text} - `);
    if (blockOf(last)?.tag === 'p' && !isRunningText(last) && !isFacts(last)) return false;
    const levels = above.flatMap(
      ({ element: { heading } }) => (heading?.parent === block.parent && heading?.tag) || [],
    );
    return !!isOneJobsPage || new Set(levels).size === levels.length;
  }

  private get isBesideTitle(): boolean {
    const { title } = this.layout;
    return title !== undefined && (title === this.previous || title === this.next);
  }
}

function blockOf(line: Line): PageElement | undefined {
  return line.element.path.find(({ tag }) => tag === 'p' || tag === 'li');
}
