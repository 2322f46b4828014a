import type { PageElement, Role } from './element.ts';
import type { Line, Outline } from './outline.ts';
import { introducesOtherJobs, invitesToApply, isApology, isNavigation, isStatusField, normalize } from './phrases.ts';

/** This much running text is a job description. */
export const DESCRIPTION_CHARS = 200;
/** Shorter lines are titles and facts, not running text. */
const PROSE_LINE_CHARS = 50;
const PROSE_BULLET_CHARS = 25;
const CARD_LINES = 10;
const LONGEST_HEADING = 100;

/** Tells apart the regions of a job page: its title, its description, the site's chrome and other jobs. */
export class Layout {
  readonly lines: readonly Line[];
  readonly title: Line | undefined;
  private readonly subtitle: PageElement | undefined;
  private readonly documentTitle: string;
  private readonly rolesAround = new Map<PageElement, ReadonlySet<Role>>();
  private readonly underOtherJobs = new Set<Line>();

  constructor(
    outline: Outline,
    private readonly url: URL,
  ) {
    this.lines = outline.lines;
    this.documentTitle = normalize(outline.title);
    const headings = this.lines.filter(
      (line) => headingOf(line) && !line.element.path.some(({ tag }) => /^(nav|aside|footer|a|li)$/.test(tag)),
    );
    this.title = headings.find((line) => headingOf(line)?.tag === 'h1') ?? headings[0];
    this.markOtherJobs();
    this.subtitle = this.title && this.findSubtitle(this.title);
  }

  /** Whether the line lies in an element of that role. One that also holds the title is the page's frame, whatever its name. */
  isIn(line: Line, role: Role): boolean {
    return this.rolesOf(line.element).has(role) || (role === 'otherJobs' && this.underOtherJobs.has(line));
  }

  /** Whether the line is marked up as a message, by itself or by a small element around it. */
  isMarkedAsNotice(line: Line): boolean {
    return line.element.path.some((element) => element.roles.includes('notice') && isSmall(element));
  }

  /** Characters of the job's own running text in a range of lines. */
  prose(from = 0, to = this.lines.length): number {
    return this.lines
      .slice(from, to)
      .filter((line) => isRunningText(line) && !line.phrase && this.isAboutThisJob(line))
      .filter((line) => !this.isIn(line, 'aside') && !this.isMarkedAsNotice(line))
      .reduce((sum, line) => sum + line.text.length, 0);
  }

  offersToApply(): boolean {
    return this.lines.some((line) => {
      if (line.phrase || !this.isAboutThisJob(line)) return false;
      const control = controlOf(line);
      if (!control) return line.text.includes('@') && invitesToApply(line.text);
      if (control.isDisabled) return false;
      return invitesToApply(line.text) || /^mailto:|\bapply\b/i.test(control.attributes.href ?? '');
    });
  }

  /** The nearest heading above the line, if that may name something other than this job. */
  foreignHeadingOf(line: Line): Line | undefined {
    const heading = this.lines.findLast(
      (above) =>
        above.index < line.index &&
        headingOf(above) &&
        !above.phrase &&
        !isApology(above.text) &&
        this.sectionOf(above).holdsLine(line.index),
    );
    if (!heading || this.isInTitle(heading)) return undefined;
    return this.documentTitle.includes(heading.text) || invitesToApply(heading.text) ? undefined : heading;
  }

  /** Whether the line shares a small box with a link to another job. */
  isOnCard(line: Line): boolean {
    const boxes = line.element.path.filter((box) => isSmall(box) && !this.isFrame(box));
    return boxes.some((box) => {
      const isItem = /^(li|tr|article)$/.test(box.tag);
      const others = this.lines.slice(box.firstLine, box.endLine).filter((other) => other !== line);
      // A card names its job. A box with only an Apply button is this job's.
      if (others.every(({ text }) => invitesToApply(text))) return false;
      const links = others.filter((other) => !this.isInTitle(other) && this.linksToAnotherJob(other, isItem));
      // Several links below a notice are the suggestions that come with it.
      return (
        links.some(({ index }) => index < line.index) ||
        (links.length === 1 && !this.isIn(links[0] ?? line, 'otherJobs'))
      );
    });
  }

  /** The small box in which the line follows a name, as in a row of a table of jobs. */
  namedBoxOf(line: Line): PageElement | undefined {
    return line.element.path.find((box) => {
      const first = this.lines[box.firstLine];
      if (!first || first === line || first.phrase || !isSmall(box) || this.isFrame(box)) return false;
      return this.mayNameAnotherJob(first);
    });
  }

  /** Whether a name in bold stands right above the line, and so serves as its heading. */
  followsBoldName(line: Line): boolean {
    const above = this.lines[line.index - 1];
    if (!above || above.phrase || !this.mayNameAnotherJob(above)) return false;
    return [...above.holders].every(({ tag }) => tag === 'b' || tag === 'strong');
  }

  /** Whether the line is a bullet, follows a short lead-in, or ends the last of several like sections. */
  belongsToTextAbove(line: Line): boolean {
    const block = blockOf(line);
    if (block?.tag !== 'p') return block !== undefined;
    const above = this.lines.slice(block.parent?.firstLine, line.index);
    const last = above.at(-1);
    if (!last || last.phrase || invitesToApply(last.text)) return false;
    if (blockOf(last)?.tag === 'p' && !isRunningText(last)) return true;
    const levels = above.flatMap((other) => (headingOf(other)?.parent === block.parent && headingOf(other)?.tag) || []);
    return new Set(levels).size < levels.length;
  }

  /** The lines right above and below that share a small box with the line. */
  neighboursOf(line: Line): Line[] {
    const box = line.element.path.findLast((element) => isSmall(element) && !this.isFrame(element));
    return [this.lines[line.index - 1], this.lines[line.index + 1]].flatMap((other) =>
      other && box?.holdsLine(other.index) && !controlOf(other) ? [other] : [],
    );
  }

  /** Whether an element of the same kind, with more than one line, stands beside the box. */
  hasTwin(box: PageElement): boolean {
    return [this.lines[box.firstLine - 1], this.lines[box.endLine]].some((neighbour) =>
      neighbour?.element.path.some(
        (other) =>
          other.parent === box.parent &&
          other.tag === box.tag &&
          other.classes[0] === box.classes[0] &&
          other.endLine - other.firstLine > 1,
      ),
    );
  }

  private mayNameAnotherJob(line: Line): boolean {
    const { raw, text } = line;
    if (!/^\p{Lu}.{1,80}[^.!?:]$/u.test(raw) || this.documentTitle.includes(text) || this.isInTitle(line)) return false;
    return ![isApology, isStatusField, isNavigation, invitesToApply].some((is) => is(text));
  }

  private isInTitle(line: Line): boolean {
    const heading = headingOf(line);
    return heading !== undefined && (heading === this.title?.element.heading || heading === this.subtitle);
  }

  /** The only other heading in the title's own box, right below the title. It gives the employer or the place. */
  private findSubtitle(title: Line): PageElement | undefined {
    const box = this.sectionOf(title);
    const below = this.lines.slice(headingOf(title)?.endLine, box.endLine);
    const subtitle = below[0] && headingOf(below[0]);
    if (below.some((line) => headingOf(line) && headingOf(line) !== subtitle)) return undefined;
    const isAboveDescription =
      this.prose(box.firstLine, box.endLine) < DESCRIPTION_CHARS && this.prose(box.endLine) >= DESCRIPTION_CHARS;
    return isAboveDescription ? subtitle : undefined;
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

  private linksToAnotherJob(line: Line, inListItem: boolean): boolean {
    const href = controlOf(line)?.attributes.href;
    if (!href || !URL.canParse(href, this.url.href)) return false;
    const target = new URL(href, this.url);
    const isUpwards = this.url.pathname.startsWith(target.pathname.replace(/\/?$/, '/')) && !/\d/.test(target.search);
    const isHere = target.pathname === this.url.pathname && target.search === this.url.search;
    if (isUpwards || isHere || /\/apply\/?$/.test(target.pathname)) return false;
    const isNumbered = /\d/.test(target.pathname + target.search);
    if (isNavigation(line.text) && !(isNumbered && inListItem)) return false;
    const isSibling = folderOf(target) === folderOf(this.url);
    return inListItem || isNumbered || isSibling || headingOf(line) !== undefined;
  }

  /** The smallest element that holds the line and something after it. */
  private sectionOf(line: Line): PageElement {
    const last = (headingOf(line)?.endLine ?? line.index + 1) - 1;
    let section = line.element;
    while (section.parent && !section.holdsLine(last + 1)) section = section.parent;
    return section;
  }

  private markOtherJobs(): void {
    let end = 0;
    for (const line of this.lines) {
      if (line === this.title) end = 0;
      if (line.index < end) this.underOtherJobs.add(line);
      const isCaption = line.text.length <= LONGEST_HEADING && !line.phrase && !this.isIn(line, 'control');
      if (isCaption && introducesOtherJobs(line.text)) end = Math.max(end, this.sectionOf(line).endLine);
    }
  }
}

export function headingOf(line: Line): PageElement | undefined {
  return line.element.heading;
}

function isRunningText(line: Line): boolean {
  const isBullet = line.element.tag === 'li' && !controlOf(line);
  return line.text.length >= (isBullet ? PROSE_BULLET_CHARS : PROSE_LINE_CHARS);
}

function blockOf(line: Line): PageElement | undefined {
  return line.element.path.find(({ tag }) => tag === 'p' || tag === 'li');
}

function controlOf(line: Line): PageElement | undefined {
  return [...line.holders].find(({ control }) => control)?.control;
}

function isSmall(element: PageElement): boolean {
  return element.endLine - element.firstLine <= CARD_LINES;
}

function folderOf(url: URL): string {
  return url.origin + url.pathname.replace(/[^/]+\/?$/, '');
}
