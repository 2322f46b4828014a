import { hides } from './declarations.ts';

/** What an element's tag, attributes and class names say about its content. */
export type Role = 'hidden' | 'chrome' | 'aside' | 'control' | 'quotation' | 'otherJobs' | 'description' | 'notice';

type Attributes = Readonly<Record<string, string>>;

const ROLE_OF_TAG = new Map<string, Role>(
  (
    [
      [
        'hidden',
        'script style template noscript noembed noframes title svg iframe object select textarea datalist canvas video audio',
      ],
      ['chrome', 'nav footer'],
      ['aside', 'aside'],
      ['control', 'a button label summary legend dt th'],
      ['quotation', 'blockquote q code pre samp kbd s del strike'],
    ] as const
  ).flatMap(([role, tags]) => tags.split(' ').map((tag) => [tag, role] as const)),
);

/** Tested against the words of an element's class names, id and ARIA role, joined by spaces. */
const ROLE_OF_NAMES: readonly (readonly [Role, RegExp])[] = [
  ['chrome', /\b(nav|navbar|navigation|menu|breadcrumbs?|footer|cookies?|consent|filters?|facets?)\b/],
  ['aside', /\b(sidebar|complementary)\b/],
  ['quotation', /\b(comments?|reviews?|testimonials?|repl(y|ies)|faqs?|example|legend)\b/],
  [
    'otherJobs',
    /\b(related|similar|recommend\w*|suggest\w*|carousel|teaser|(other|more|recent|featured) jobs|jobs? (list|item|tile)|search results?)\b/,
  ],
  ['description', /\b(description|jobdescription|stellenbeschreibung|descripcion)\b/],
  [
    'notice',
    /\b(notice|notification|banner|callout|flash|messages?|warn|msg|warning|danger|error|hinweis|aviso|alerte?|status|badge|ribbon|closed|expired|filled|unavailable|inactive)\b/,
  ],
];

const CONTROL_ROLE = /^(button|link|option|menuitem|radio|checkbox|tab)$/;

const HIDING_CLASS =
  /\b(hidden|hide|invisible|(d|display) none|sr only|screen ?reader|visuallyhidden|offscreen|(opacity|scale|h|w) 0(?![.\d])|translate [xy] full|line through|template|tooltip|cloak)\b/;
const HIDES_SOMETHING_ELSE = /\b(overflow|scrollbar|backface|print|xs|sm|mobile|not|min)\b/;
const SHOWN_ON_DEMAND = /^(modal|popup|popover|dialog|toast|snackbar|collapse|tab-pane|dropdown-menu|lightbox)$/;
const SHOWN_WHEN_WIDE = /(?:^|\s)(?:(?:sm|md|lg):|d-(?:sm|md|lg)-)(?:block|flex|grid|inline)/;
const SHOWN = /^(is-)?(show|shown|open|active|visible|in)$/;

/**
 * Attributes by which a script decides whether to show an element. They are still there because none has run. The
 * last are Phenom's, whose sites put the notice in every open job's page.
 */
const CONDITIONAL_ATTRIBUTE =
  /^(hidden|popover|slot|(data-)?(v|x|ng)-(if|else|else-if|show|hide|cloak|switch-when)|\*ngif|(if|show)\.bind|data-(bind|show|if)|wire:loading|ph-page-state|data-ph-at-id)$/;

export class PageElement {
  readonly classes: readonly string[];
  readonly hidden: boolean;
  readonly depth: number;
  /** The heading, and the link or button, that this element is or lies in. */
  readonly heading: PageElement | undefined;
  readonly control: PageElement | undefined;
  /** The lines of the page that start inside this element: from `firstLine` up to, not including, `endLine`. */
  firstLine = Number.POSITIVE_INFINITY;
  endLine = 0;
  private knownRoles?: readonly Role[];
  /** Shared by a page's elements, which repeat a few class names many times. */
  private readonly hidingClasses: Map<string, boolean>;

  constructor(
    readonly tag: string,
    readonly attributes: Attributes,
    readonly parent?: PageElement,
  ) {
    this.depth = (parent?.depth ?? 0) + 1;
    this.heading = /^h[1-6]$/.test(tag) ? this : parent?.heading;
    this.control = tag === 'a' || tag === 'button' || tag === 'input' ? this : parent?.control;
    this.classes = classesOnDesktop(attributes.class?.slice(0, 1000) ?? '');
    this.hidingClasses = parent?.hidingClasses ?? new Map();
    this.hidden = parent?.hidden || this.hidesItself();
  }

  /** This element and those around it, innermost first. */
  get path(): PageElement[] {
    const path: PageElement[] = [];
    for (let element: PageElement | undefined = this; element; element = element.parent) path.push(element);
    return path;
  }

  get isPageRoot(): boolean {
    return this.parent === undefined || this.tag === 'html' || this.tag === 'body';
  }

  get isDisabled(): boolean {
    const { attributes, classes } = this;
    return 'disabled' in attributes || attributes['aria-disabled'] === 'true' || classes.includes('disabled');
  }

  /** A dialog that the page opens by itself, in front of everything else. */
  get isOpenDialog(): boolean {
    return !this.hidden && (this.tag === 'dialog' || this.classes.includes('modal'));
  }

  get roles(): readonly Role[] {
    this.knownRoles ??= this.findRoles();
    return this.knownRoles;
  }

  /** Whether this element, or one around it, has such a tag. */
  isWithin(tags: RegExp): boolean {
    return tags.test(this.tag) || !!this.parent?.isWithin(tags);
  }

  get isBold(): boolean {
    return this.isWithin(/^(b|strong)$/);
  }

  holdsLine(index: number): boolean {
    return this.firstLine <= index && index < this.endLine;
  }

  private findRoles(): Role[] {
    const { id = '', role = '', itemprop = '', 'data-testid': testId = '' } = this.attributes;
    // The ARIA role "banner" is the site's header, not a message.
    const names = wordsOf([...this.classes, id, role === 'banner' ? '' : role, itemprop, testId].join(' , '));
    const roles = this.isPageRoot ? [] : ROLE_OF_NAMES.filter(([, words]) => words.test(names)).map(([name]) => name);
    const byTag = CONTROL_ROLE.test(role) ? 'control' : ROLE_OF_TAG.get(this.tag);
    return byTag ? [byTag, ...roles] : roles;
  }

  private hidesItself(): boolean {
    const { tag, attributes, classes } = this;
    if (ROLE_OF_TAG.get(tag) === 'hidden' || attributes['aria-hidden'] === 'true') return true;
    if ((tag === 'dialog' || tag === 'details') && !('open' in attributes)) return true;
    if (attributes.style && hides(attributes.style)) return true;
    if (Object.keys(attributes).some((name) => CONDITIONAL_ATTRIBUTE.test(name))) return true;
    if (this.isPageRoot) return false;
    const waitsToBeShown = [...classes, attributes.role ?? ''].some((name) => SHOWN_ON_DEMAND.test(name));
    if (waitsToBeShown && tag !== 'dialog' && !classes.some((name) => SHOWN.test(name))) return true;
    return classes.some((name) => this.isHidingClass(name));
  }

  private isHidingClass(name: string): boolean {
    let isHiding = this.hidingClasses.get(name);
    if (isHiding === undefined) {
      const words = wordsOf(name);
      isHiding = HIDING_CLASS.test(words) && !HIDES_SOMETHING_ELSE.test(words);
      this.hidingClasses.set(name, isHiding);
    }
    return isHiding;
  }
}

/** Tailwind's "hidden md:block" and Bootstrap's "d-none d-md-block" hide a thing on phones only. */
function classesOnDesktop(list: string): string[] {
  const classes = list ? list.split(/\s+/) : [];
  return SHOWN_WHEN_WIDE.test(list) ? classes.filter((name) => name !== 'hidden' && name !== 'd-none') : classes;
}

/** "jobCard__is-hidden" becomes "job card is hidden". */
function wordsOf(names: string): string {
  return names
    .slice(0, 1000)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_:]+/g, ' ')
    .toLowerCase();
}
