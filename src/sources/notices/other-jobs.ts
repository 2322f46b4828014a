import type { PageElement } from './element.ts';
import { controlOf, isFacts, type Layout } from './layout.ts';
import type { Line } from './outline.ts';
import { invitesToApply, isApology, isListTitle, isNavigation, isStatusField, namesFacts } from './phrases.ts';

const MENU_LINKS = 3;
const MENU_ITEM_WORDS = 3;

/** Tells when "this job" means another one than the page's: on its card, in its row or under its name. */
export class OtherJobs {
  /** With no sign of a job on the page, a lone name above a notice is this job's or the site's. */
  private readonly showsJob: boolean;
  private readonly subtitle: PageElement | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly url: URL,
  ) {
    this.showsJob = layout.hasDescription || layout.offersToApply || layout.jobTitle !== undefined;
    this.subtitle = layout.title && this.findSubtitle(layout.title);
  }

  claim(line: Line): boolean {
    return (
      this.layout.isIn(line, 'otherJobs') ||
      this.layout.boxesOf(line).some((box) => this.isCard(box, line) || this.isRow(box, line)) ||
      this.isUnderOtherHeading(line) ||
      this.isUnderBoldName(line)
    );
  }

  /** A box with a link to another job. Several links below a notice are the suggestions that come with it. */
  private isCard(box: PageElement, line: Line): boolean {
    const others = this.layout.linesIn(box).filter((other) => other !== line);
    const isBesideMenu = others.filter((other) => other.index < line.index && controlOf(other)).length >= MENU_LINKS;
    if (others.every(({ text }) => invitesToApply(text)) || (isBesideMenu && !this.hasTwin(box))) return false;
    const isItem = /^(li|tr|article)$/.test(box.tag) && (this.showsJob || this.hasTwin(box));
    const [link, ...more] = others.filter((other) => !this.isInTitle(other) && this.linksToAnotherJob(other, isItem));
    return !!link && (link.index < line.index || (more.length === 0 && !this.layout.isIn(link, 'otherJobs')));
  }

  /** A box that starts with a name. Right below the job's title, such a box holds that job's facts instead. */
  private isRow(box: PageElement, line: Line): boolean {
    const { layout } = this;
    const first = layout.lines[box.firstLine];
    if (!first || first === line || !this.mayNameAnotherJob(first)) return false;
    const holdsFacts = line.index > (layout.jobTitle?.index ?? Infinity) && !layout.describes(0, line.index);
    return this.hasTwin(box) || (this.showsJob && !holdsFacts && !layout.describes(box.firstLine, box.endLine));
  }

  private isUnderOtherHeading(line: Line): boolean {
    const { layout } = this;
    const heading = layout.lines.findLast(
      (above) =>
        above.index < line.index &&
        above.element.heading &&
        !above.phrase &&
        !isApology(above.text) &&
        layout.sectionOf(above).holdsLine(line.index),
    );
    if (!heading || this.isThisJobs(heading) || invitesToApply(heading.text) || namesFacts(heading.text)) return false;
    // On one job's page, a heading with running text under it is a part of the description.
    if (layout.jobTitle && layout.prose(heading.index, line.index).length > 0) return false;
    const level = heading.element.heading?.tag;
    const hasPeers = layout.lines.some(
      (other) => other !== heading && other !== layout.title && !other.phrase && other.element.heading?.tag === level,
    );
    return this.showsJob || line.phrase?.kind === 'label' || (hasPeers && !isListTitle(heading.text));
  }

  private isUnderBoldName(line: Line): boolean {
    const above = this.layout.lines[line.index - 1];
    if (!this.showsJob || !above || !this.mayNameAnotherJob(above)) return false;
    if (line.phrase?.kind === 'statement' && this.layout.messageBoxOf(line)) return false;
    return [...above.holders].every((holder) => holder.isBold);
  }

  /** Whether an element of the same kind, with more than one line, stands beside the box. */
  private hasTwin(box: PageElement): boolean {
    const { lines } = this.layout;
    return [lines[box.firstLine - 1], lines[box.endLine]].some((neighbour) =>
      neighbour?.element.path.some(
        (other) =>
          other.parent === box.parent &&
          other.tag === box.tag &&
          other.classes[0] === box.classes[0] &&
          other.attributes.id?.replace(/\d+/g, '') === box.attributes.id?.replace(/\d+/g, '') &&
          other.endLine - other.firstLine > 1 &&
          this.mayNameAnotherJob(lines[other.firstLine] as Line),
      ),
    );
  }

  private mayNameAnotherJob(line: Line): boolean {
    if (line.phrase || isFacts(line) || !/^\p{Lu}.{1,80}[^.!?:]$/u.test(line.raw) || this.isThisJobs(line))
      return false;
    const isMenuItem = isNavigation(line.text) && (!!controlOf(line) || line.text.split(' ').length <= MENU_ITEM_WORDS);
    return !isMenuItem && ![isApology, isStatusField, invitesToApply].some((is) => is(line.text));
  }

  private isThisJobs(name: Line): boolean {
    return this.isInTitle(name) || this.layout.documentTitle.includes(name.text);
  }

  private isInTitle({ element: { heading } }: Line): boolean {
    return heading !== undefined && (heading === this.layout.title?.element.heading || heading === this.subtitle);
  }

  /** The only other heading in the title's own box, right below the title. It gives the employer or the place. */
  private findSubtitle(title: Line): PageElement | undefined {
    const { layout } = this;
    const box = layout.sectionOf(title);
    const below = layout.lines.slice(title.element.heading?.endLine, box.endLine).map(({ element }) => element.heading);
    const isAboveDescription =
      !layout.describes(box.firstLine, box.endLine) && layout.describes(box.endLine, layout.lines.length);
    return isAboveDescription && below.every((heading) => !heading || heading === below[0]) ? below[0] : undefined;
  }

  private linksToAnotherJob(line: Line, inListItem: boolean): boolean {
    const href = controlOf(line)?.attributes.href;
    if (!href || !URL.canParse(href, this.url.href)) return false;
    const target = new URL(href, this.url);
    const isUpwards = this.url.pathname.startsWith(target.pathname.replace(/\/?$/, '/')) && !/\d/.test(target.search);
    const isHere = target.pathname === this.url.pathname && target.search === this.url.search;
    if (isUpwards || isHere || /\/apply\b/.test(target.pathname)) return false;
    const isNumbered = /\d/.test(target.pathname + target.search);
    if (isNavigation(line.text) && !(isNumbered && inListItem)) return false;
    const isSibling = this.showsJob && folderOf(target) === folderOf(this.url);
    return inListItem || isNumbered || isSibling || line.element.heading !== undefined;
  }
}

function folderOf(url: URL): string {
  return url.origin + url.pathname.replace(/[^/]+\/?$/, '');
}
