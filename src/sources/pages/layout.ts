import { type Element, isTag } from 'domhandler';
import { nextElementSibling, prevElementSibling } from 'domutils';
import type { JobTitle } from './job-title.ts';
import { type Line, type Page, pathOf } from './markup/page.ts';
import { countPostings } from './markup/script-data.ts';
import { goesWithNotice, invitesToApply } from './notices/wording.ts';
import { weightOf } from './words.ts';

/** `elsewhere` is whatever does not speak of this job: menus, footers, field names, comments, quotations, other jobs. */
export type Part = 'elsewhere' | 'aside' | 'control' | 'heading' | 'item' | 'message' | 'description';

/** Each is tested against an element's tag in angle brackets, and the words of its classes, id and ARIA role. */
const PARTS = Object.entries({
  elsewhere:
    /<(nav|footer|dt|th|blockquote|q|code|pre|samp|kbd|s|del|strike)>|\b(nav|navbar|navigation|menu|breadcrumbs?|footer|cookies?|consent|filters?|facets?|comments?|reviews?|testimonials?|faqs?|example|legend|related|similar|recommend\w*|suggest\w*|carousel|teaser|(other|more|recent|featured) jobs|search results?)\b/,
  aside: /<aside>|\b(sidebar|complementary)\b/,
  control: /<(a|button|input|label|summary|legend)>|role (button|link|option|menuitem|radio|checkbox|tab)\b/,
  heading: /<h[1-6]>/,
  item: /<(li|tr|dl)>/,
  message:
    /\b(notice|notification|banner|callout|flash|messages?|msg|warning|danger|error|alert|status|badge|ribbon|closed|expired|filled)\b/,
  description: /\b(job)?description\b/,
} satisfies Record<Part, RegExp>) as [Part, RegExp][];

/** This much running text is a job description. */
const DESCRIPTION_CHARS = 200;
/** Shorter lines are titles and facts, not running text. */
const PROSE_LINE_CHARS = 50;
const PROSE_BULLET_CHARS = 25;
/** An element with more lines is a part of the page, not a card or a message. */
const BOX_LINES = 12;
const APPLY_LINK = /^mailto:.|\b(apply|application|bewerb|postul|sollicit)/i;

/** Finds the parts of a job's page: its heading, its running text, its way to apply, and the cards of other jobs. */
export class Layout {
  /** The line that names the job or, failing that, the page's main heading. */
  readonly heading: Line | undefined;
  readonly postings: number;
  readonly prose: Line[];
  readonly hasApply: boolean;
  private readonly parts = new Map<Element, readonly Part[]>();
  private readonly cards = new Map<Element, boolean>();

  constructor(
    readonly page: Page,
    title: JobTitle | undefined,
  ) {
    this.heading = findHeading(page, title);
    this.postings = countPostings(page);
    this.prose = page.lines.filter(
      (line) =>
        weightOf(line.text) >= (line.element.name === 'li' ? PROSE_BULLET_CHARS : PROSE_LINE_CHARS) &&
        !this.isIn(line, 'elsewhere', 'aside', 'control', 'heading') &&
        !this.isOnCard(line),
    );
    this.hasApply =
      page.visible('input').some(({ attribs }) => attribs.type === 'file') ||
      page.lines.some((line) => this.isWayToApply(line));
  }

  /** Whether there is more of a job to be seen than a title and a message. */
  get showsJob(): boolean {
    return (
      this.postings > 0 || this.describes() || (this.hasApply && this.prose.some(({ text }) => !goesWithNotice(text)))
    );
  }

  /** Whether there is enough running text for a job description, above a line or on the whole page. */
  describes(above?: Line): boolean {
    const lines = above ? this.prose.filter(({ index }) => index < above.index) : this.prose;
    return lines.reduce((sum, { text }) => sum + weightOf(text), 0) >= DESCRIPTION_CHARS;
  }

  isIn(line: Line, ...parts: Part[]): boolean {
    return this.partsOf(line.element).some((part) => parts.includes(part));
  }

  /** The small elements around a line that do not hold the heading too, innermost first. */
  boxesOf(line: Line): Element[] {
    return pathOf(line.element).filter((element) => {
      const [first, end] = this.page.spanOf(element);
      return end - first <= BOX_LINES && !this.isFrame(element);
    });
  }

  /** Whether the line lies in one of a row of like boxes, each with a link: an entry in a list of jobs. */
  isOnCard(line: Line): boolean {
    return this.boxesOf(line).some((box) => {
      const isCard = this.cards.get(box) ?? isRepeatedLink(this.page, box);
      this.cards.set(box, isCard);
      return isCard;
    });
  }

  private isWayToApply(line: Line): boolean {
    const control = [...line.holders].flatMap(pathOf).find(({ name }) => /^(a|button|input)$/.test(name));
    if (!control || isDisabled(control) || this.isIn(line, 'elsewhere')) return false;
    return (line.text.length <= 80 && invitesToApply(line.text)) || APPLY_LINK.test(control.attribs.href ?? '');
  }

  /** What holds the page's heading, or most of its text, is its frame, whatever its class says. */
  private isFrame(element: Element): boolean {
    const [first, end] = this.page.spanOf(element);
    const index = this.heading?.index ?? -1;
    const holdsMost = (end - first) * 3 > this.page.lines.length * 2 && end - first > 2;
    return holdsMost || /^(page-root|html|body|main)$/.test(element.name) || (first <= index && index < end);
  }

  private partsOf(element: Element): readonly Part[] {
    let parts = this.parts.get(element);
    if (!parts) {
      const { name, attribs, parent } = element;
      const { class: classes = '', id = '', role = '', itemprop = '' } = this.isFrame(element) ? {} : attribs;
      // The ARIA role "banner" is the site's header, not a message.
      // An anchor with only a name is a place in the page, and is often left unclosed.
      const tag = name === 'a' && 'name' in attribs && !attribs.href ? '' : name;
      const names = `<${tag}> ${classes}, ${id}, ${itemprop}, role ${role.replace('banner', '')}`
        .slice(0, 500)
        .replace(/(?<=[a-z])(?=[A-Z])|[-_]+/g, ' ')
        .toLowerCase();
      const outer = parent && isTag(parent) ? this.partsOf(parent) : [];
      parts = PARTS.filter(([part, pattern]) => outer.includes(part) || pattern.test(names)).map(([part]) => part);
      this.parts.set(element, parts);
    }
    return parts;
  }
}

export function isDisabled({ attribs }: Element): boolean {
  return 'disabled' in attribs || attribs['aria-disabled'] === 'true' || /(^| )disabled( |$)/.test(attribs.class ?? '');
}

export function linkOf(line: Line): Element | undefined {
  return pathOf(line.element).find(({ name, attribs }) => name === 'a' && attribs.href);
}

function findHeading(page: Page, title: JobTitle | undefined): Line | undefined {
  const within = (tags: RegExp) => (line: Line) => pathOf(line.element).some(({ name }) => tags.test(name));
  const h1s = page.visible('h1').flatMap((h1) => page.linesIn(h1));
  const named = title && h1s.find(({ text }) => title.isIn(text));
  if (named) return named;

  const isApart = (line: Line): boolean =>
    !within(/^(nav|aside|footer|a|li)$/)(line) && !pathOf(line.element).some((box) => isRepeatedLink(page, box));
  // Without the job's title, the page's own may tell which line names the job.
  const isName = ({ text }: Line): boolean => (title ? title.is(text) : text.length > 3 && page.title.startsWith(text));
  const names = page.lines.filter((line) => isName(line) && isApart(line));
  const isHeading = within(/^h[1-6]$/);
  return (
    names.find(isHeading) ??
    (title && names[0]) ??
    h1s[0] ??
    page.lines.find((line) => isHeading(line) && isApart(line))
  );
}

function isRepeatedLink(page: Page, box: Element): boolean {
  const isEntry = (element: Element): boolean => {
    const [first, end] = page.spanOf(element);
    const lines = end - first <= BOX_LINES ? page.linesIn(element) : [];
    return lines.length > 1 && element.name !== 'p' && lines.some(linkOf);
  };
  const isTwin = (other: Element | null): boolean =>
    other?.name === box.name && firstClass(other) === firstClass(box) && isEntry(other);
  return (isTwin(prevElementSibling(box)) || isTwin(nextElementSibling(box))) && isEntry(box);
}

function firstClass({ attribs }: Element): string | undefined {
  return attribs.class?.split(' ', 1)[0];
}
