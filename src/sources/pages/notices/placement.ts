import type { Element } from 'domhandler';
import { prevElementSibling } from 'domutils';
import { isDisabled, type Layout, linkOf } from '../layout.ts';
import { type Line, pathOf, sourceOf } from '../markup/page.ts';
import { goesWithNotice, invitesToApply, isCourtesy, wordingOf } from './wording.ts';

/** A status this many lines from the job's heading is that job's. */
const BESIDE_HEADING = 3;
const LONGEST_NAME = 80;
const SENTENCE_END = /[.!…。！]$/;
/** What follows "Applications closed" where that is the name of a field: a denial, a blank or a date. */
const FIELD_VALUE = /^(no|not yet|nein|non|false|-|–|(\p{L}{3,9},? ){0,2}\d{1,4}\D{1,12}\d.{0,20})$/iu;
const FIELD = /^[^:：]{1,20}[:：]./;
const BOLD = /^(b|strong|u)$/;
const LOOK_UP = /ById\(\s?["'`]([\w-]{1,80})|\(\s?["'`][.#]([\w-]{1,80})["'`]/g;

/** Where a closed-sounding line stands on its page, and what stands around it. */
export class Placement {
  readonly boxes: Element[];
  private readonly previous: Line | undefined;
  private readonly next: Line | undefined;

  constructor(
    readonly line: Line,
    private readonly layout: Layout,
  ) {
    this.boxes = layout.boxesOf(line);
    this.previous = layout.page.lines[line.index - 1];
    this.next = layout.page.lines[line.index + 1];
  }

  /** It is in a menu or a quotation, on another job's card, or offered as a choice: "Report: position filled". */
  get isAboutSomethingElse(): boolean {
    const { line, layout } = this;
    if (line === layout.heading) return false;
    const isChoice = [...line.element.children, prevElementSibling(line.element)].some(
      (node) => node && 'attribs' in node && /^(radio|checkbox)$/.test(node.attribs.type ?? ''),
    );
    const followsLink = this.boxMates.some((other) => other.index < line.index && this.isOtherPage(other));
    const isCard = layout.isOnCard(line) || (followsLink && layout.describes(line));
    const isControl = layout.isIn(line, 'control');
    return layout.isIn(line, 'elsewhere') || (!this.isOnDeadButton && (isChoice || isControl || isCard));
  }

  /** Some sites write the notice on the disabled Apply button. */
  get isOnDeadButton(): boolean {
    const { line, layout } = this;
    return layout.isIn(line, 'control') && pathOf(line.element).some(isDisabled) && !layout.isOnCard(line);
  }

  get isBesideHeading(): boolean {
    return Math.abs(this.line.index - (this.layout.heading?.index ?? Number.NaN)) <= BESIDE_HEADING;
  }

  get isMessageBelowHeading(): boolean {
    const { line, layout } = this;
    return this.isBesideHeading && line.index > (layout.heading?.index ?? 0) && layout.isIn(line, 'message');
  }

  get isAboveDescription(): boolean {
    const { line, layout } = this;
    return !layout.describes(line) && (this.isBesideHeading || !layout.isIn(line, 'aside'));
  }

  /** It is marked up as a message, and so is not one more sentence of the text around it. */
  get standsOut(): boolean {
    return this.layout.isIn(this.line, 'message', 'heading', 'control');
  }

  /** Its writer has set a whole notice in bold within a longer sentence. */
  get hasBoldNotice(): boolean {
    return [...this.line.holders].some((part) => BOLD.test(part.name) && wordingOf(sourceOf(part)) === 'notice');
  }

  /** It finishes a sentence, answers a question, names a field, or is one point in a list or in the description. */
  get isPartOfText(): boolean {
    const { line, layout, previous, next } = this;
    if (previous && /[:?：]$/.test(previous.text) && !isCourtesy(previous.text)) return true;
    if (next && !SENTENCE_END.test(line.text) && FIELD_VALUE.test(next.text)) return true;
    return !this.standsOut && (/^\p{Ll}/u.test(line.text) || layout.isIn(line, 'item', 'description'));
  }

  /** A heading, a bold name or a link near it may be the job that it speaks of. */
  get mayBeAnotherJobs(): boolean {
    const { line, layout, previous, boxMates } = this;
    const { heading } = layout;
    if (line === heading || this.isOwnField) return false;
    if (!layout.hasApply && (this.isOnDeadButton || this.isAmongFacts)) return false;

    const isBold = previous && previous !== heading && pathOf(previous.element).some(({ name }) => BOLD.test(name));
    const isAmongJobs = layout.showsJob || layout.isIn(line, 'item');
    const names = [this.caption, isBold ? previous : undefined].filter((other) => other && isName(other));
    if (!isAmongJobs) return names.some((name) => name && !goesWithNotice(name.text));
    return (
      names.length > 0 ||
      boxMates.some((other) => (other.index < line.index && isName(other)) || this.isOtherPage(other))
    );
  }

  /** The sentences around it are those that go with a notice. Any other may take it back: "…but we are looking again". */
  get isUndisputed(): boolean {
    const { line, layout } = this;
    const near =
      layout.describes() || layout.postings > 0
        ? this.boxMates
        : layout.page.lines.slice(line.index + 1, line.index + 4);
    const sentences = near.filter(
      (other) => SENTENCE_END.test(other.text) && !layout.isIn(other, 'elsewhere', 'control'),
    );
    return [line, ...sentences].every(({ text }) => goesWithNotice(text));
  }

  /** A script that looks a message up may well be deciding whether to show it. */
  isHandledBy(scripts: readonly string[]): boolean {
    const names = new Set(this.boxes.flatMap(({ attribs }) => [attribs.id, ...(attribs.class?.split(/\s+/) ?? [])]));
    return scripts.some((script) => [...script.matchAll(LOOK_UP)].some(([, id, name]) => names.has(id ?? name)));
  }

  /** It is a field such as "Status: Closed" just below the job's heading, with only fields and sentences between. */
  private get isOwnField(): boolean {
    const { line, layout } = this;
    if (!layout.heading || !this.isBesideHeading || !FIELD.test(line.text)) return false;
    const run = layout.page.lines.slice(layout.heading.index + 1, line.index + 1);
    return run.length > 0 && run.every(({ text }) => FIELD.test(text) || SENTENCE_END.test(text));
  }

  /** It is a message among the facts below the job's heading, where names and links are the employer's and the place's. */
  private get isAmongFacts(): boolean {
    const { line, layout } = this;
    const { heading, page, prose } = layout;
    if (!heading || !page.title.includes(heading.text) || !layout.isIn(line, 'message')) return false;
    const item = this.boxes.find(({ name }) => name === 'li');
    const isBelowProse = prose.some(({ index }) => heading.index < index && index < line.index);
    return heading.index < line.index && !isBelowProse && (!item || page.linesIn(item).length === 1);
  }

  /** The nearest heading above it. On the page of one job, a heading with running text is a part of the description. */
  private get caption(): Line | undefined {
    const { line, layout } = this;
    const { heading, page, prose } = layout;
    const caption = page.lines
      .slice((heading?.index ?? -1) + 1, line.index)
      .findLast((above) => layout.isIn(above, 'heading'));
    const hasText = caption && prose.some(({ index }) => caption.index < index && index < line.index);
    return hasText && heading && page.title.startsWith(heading.text) ? undefined : caption;
  }

  /** The other lines of the largest small box around it that is not the description. */
  private get boxMates(): Line[] {
    const { page, prose } = this.layout;
    const boxes = this.boxes.map((box) => page.linesIn(box).filter((other) => other !== this.line));
    return boxes.findLast((lines) => lines.filter((other) => prose.includes(other)).length <= 1) ?? [];
  }

  /** A link back to the list goes with a notice. A link to any other page may be another job's. */
  private isOtherPage(line: Line): boolean {
    const { page } = this.layout;
    const target = page.resolve(linkOf(line)?.attribs.href ?? '');
    return isName(line) && !goesWithNotice(line.text) && !!target && !page.url.pathname.startsWith(target.pathname);
  }
}

function isName({ text }: Line): boolean {
  return (
    text.length <= LONGEST_NAME &&
    /\p{L}/u.test(text) &&
    !isCourtesy(text) &&
    !invitesToApply(text) &&
    (wordingOf(text) ?? 'vague') === 'vague'
  );
}
