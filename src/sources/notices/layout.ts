import type { PageElement, Role } from './element.ts';
import type { Line, Outline } from './outline.ts';
import { introducesOtherJobs, invitesToApply, isApology, isListTitle, mentionsCv, normalize } from './phrases.ts';

/** This much running text is a job description. */
const DESCRIPTION_CHARS = 200;
/** Shorter lines are titles and facts, not running text. */
const PROSE_LINE_CHARS = 50;
const PROSE_BULLET_CHARS = 25;
/** An element with more lines is a part of the page, not a card or a message. */
const BOX_LINES = 10;
const LONGEST_HEADING = 100;

/** Finds the parts of a job page: its title, description and way to apply, the site's chrome, and other jobs. */
export class Layout {
  readonly lines: readonly Line[];
  readonly documentTitle: string;
  /** The main heading, whatever it says. */
  readonly title: Line | undefined;
  /** The same, if it could name one job, unlike "Careers". */
  readonly jobTitle: Line | undefined;
  readonly hasDescription: boolean;
  readonly offersToApply: boolean;
  private readonly rolesAround = new Map<PageElement, ReadonlySet<Role>>();
  private readonly underOtherJobs = new Set<Line>();

  constructor({ lines, title, complete, hasJobPostingData, hasFileInput }: Outline) {
    this.lines = lines;
    this.documentTitle = normalize(title);
    this.title = findTitle(lines, this.documentTitle);
    const text = this.title?.text ?? '';
    this.jobTitle = this.title?.phrase || isListTitle(text) || isApology(text) ? undefined : this.title;
    this.markOtherJobs();
    // The part that was not read may hold either.
    this.hasDescription = !complete || hasJobPostingData || this.describes(0, lines.length);
    this.offersToApply = !complete || hasFileInput || lines.some((line) => this.isWayToApply(line));
  }

  /** Whether the line lies in an element of that role. The page's frame has none, whatever its name. */
  isIn(line: Line, role: Role): boolean {
    return this.rolesOf(line.element).has(role) || (role === 'otherJobs' && this.underOtherJobs.has(line));
  }

  /** The small elements around a line, innermost first. */
  boxesOf(line: Line): PageElement[] {
    return line.element.path.filter((element) => isSmall(element) && !this.isFrame(element));
  }

  linesIn({ firstLine, endLine }: PageElement): Line[] {
    return this.lines.slice(firstLine, endLine);
  }

  /** The element that marks the line up as a message, by its class or its ARIA role. */
  messageBoxOf(line: Line): PageElement | undefined {
    return line.element.path.findLast((element) => element.roles.includes('notice') && isSmall(element));
  }

  /** The job's own running text in a range of lines. */
  prose(from: number, to: number): Line[] {
    return this.lines
      .slice(from, to)
      .filter((line) => isRunningText(line) && !line.phrase && this.isAboutThisJob(line))
      .filter((line) => !this.isIn(line, 'aside') && !this.messageBoxOf(line));
  }

  describes(from: number, to: number): boolean {
    return this.prose(from, to).reduce((sum, { text }) => sum + text.length, 0) >= DESCRIPTION_CHARS;
  }

  isWayToApply(line: Line): boolean {
    if (line.phrase || !this.isAboutThisJob(line) || line.text.endsWith('?')) return false;
    const control = controlOf(line);
    if (!control) return line.text.includes('@') && (invitesToApply(line.text) || mentionsCv(line.text));
    if (control.isDisabled) return false;
    const { href = '' } = control.attributes;
    return invitesToApply(line.text) || /\bapply\b/i.test(href) || (/^mailto:/.test(href) && !this.isIn(line, 'aside'));
  }

  /** The smallest element that holds the line and something after it. */
  sectionOf(line: Line): PageElement {
    const next = line.element.heading?.endLine ?? line.index + 1;
    let section = line.element;
    while (section.parent && !section.holdsLine(next)) section = section.parent;
    return section;
  }

  private isAboutThisJob(line: Line): boolean {
    return !this.isIn(line, 'chrome') && !this.isIn(line, 'otherJobs');
  }

  private isFrame(element: PageElement): boolean {
    return element.isPageRoot || element.tag === 'main' || element.holdsLine(this.title?.index ?? -1);
  }

  private rolesOf(element: PageElement): ReadonlySet<Role> {
    let roles = this.rolesAround.get(element);
    if (!roles) {
      const own = this.isFrame(element) ? [] : element.roles;
      roles = new Set([...own, ...(element.parent ? this.rolesOf(element.parent) : [])]);
      this.rolesAround.set(element, roles);
    }
    return roles;
  }

  private markOtherJobs(): void {
    let end = 0;
    for (const line of this.lines) {
      if (line === this.title) end = 0;
      if (line.index < end) this.underOtherJobs.add(line);
      const isCaption =
        line !== this.title && line.text.length <= LONGEST_HEADING && !line.phrase && !this.isIn(line, 'control');
      if (isCaption && introducesOtherJobs(line.text)) end = Math.max(end, this.sectionOf(line).endLine);
    }
  }
}

/** The first `<h1>` or else heading, unless the document's own title starts with what a later line says. */
function findTitle(lines: readonly Line[], documentTitle: string): Line | undefined {
  const inContent = lines.filter(({ element }) => !element.isWithin(/^(nav|aside|footer|a|li)$/));
  const headings = inContent.filter(({ element }) => element.heading);
  const h1 = headings.find(({ element }) => element.heading?.tag === 'h1');
  const [name = '', site] = documentTitle.split(' - ');
  const isNamed = ({ text, phrase }: Line): boolean =>
    documentTitle.startsWith(`${text} - `) || (!!site && phrase?.kind === 'status' && text.includes(name));
  if (!h1) return headings.find(isNamed) ?? inContent.find(isNamed) ?? headings[0];
  return (documentTitle.endsWith(` - ${h1.text}`) && headings.find(isNamed)) || h1;
}

export function controlOf(line: Line): PageElement | undefined {
  return [...line.holders].find(({ control }) => control)?.control;
}

/** "Leeds · Full-time · Ref. 4417". */
export function isFacts(line: Line): boolean {
  return line.raw.split(/[·•|]/).length > 2;
}

export function isRunningText(line: Line): boolean {
  const isBullet = line.element.tag === 'li' && !controlOf(line);
  return line.text.length >= (isBullet ? PROSE_BULLET_CHARS : PROSE_LINE_CHARS);
}

function isSmall(element: PageElement): boolean {
  return element.endLine - element.firstLine <= BOX_LINES;
}
