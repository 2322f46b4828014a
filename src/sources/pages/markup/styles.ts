import { compile } from 'css-select';
import { parse as parseSelectors, type Selector, SelectorType } from 'css-what';
import type { AnyNode, Element } from 'domhandler';
import { type AtRule, type Container, type Declaration, type Node, parse, type Root, type Rule } from 'postcss';
import { type Page, pathOf, sourceOf } from './page.ts';

/** Fetched stylesheets by URL. One that could not be fetched is null. */
export type Sheets = ReadonlyMap<string, string | null>;

/** `unsure`: styled in a way that may hide it. `unread`: nothing hides it, but a stylesheet could not be read. */
export type Visibility = 'visible' | 'hidden' | 'unsure' | 'unread';

const MAX_SHEETS = 30;
const MAX_NESTED_CHARS = 1_000_000;

/** At-rules whose content does not apply to a desktop screen. */
const ELSEWHERE = /^(?:[\w-]*keyframes|media (?:only )?print$|media [^,]*max-width:\s?\d{1,3}(?:\.\d+)?px\)$)/;
const HIDING = /^(?:display:none|visibility:(?:hidden|collapse)|(?:opacity|font-size|max-height):0[a-z]*)$/;

/** Colours, type, spacing and ordinary flow. There are too many ways to hide a text to list them, so this lists the rest. */
const HARMLESS = new RegExp(
  `^(?:${[
    '-|background|border|padding|outline|box-|flex|align-|justify-|place-|list-|word-|transition|min-|grid|scroll',
    '(?:text-(?:align|transform|shadow|wrap|rendering|size-adjust)|white-space|overflow-wrap|letter-spacing|(?:row-|column-)?gap|cursor|float|clear|order|vertical-align|hyphens|tab-size):|display:(?!var)',
    '(?:margin[\\w-]*|top|right|bottom|left|z-index):(?!.*(?:-\\d\\d|\\d{4}px))',
    '(?:font[\\w-]*|line-height|(?:max-)?width|color):(?!0[a-z%]*$|1px|transparent)',
    'position:(?:static|relative|sticky)|text-decoration:(?:none|underline)|opacity:1|visibility:visible|height:(?:auto|100%)',
  ].join('|')})`,
);

interface StyleRule {
  matches: (element: Element) => boolean;
  /** Its specificity. */
  weight: number;
  /** It lies in an at-rule, and so may not apply. */
  isConditional: boolean;
  declarations: Declaration[];
}

/** What a page's CSS does to its elements. It errs towards "not visible", since only a visible notice deletes. */
export class Styles {
  /** The stylesheets that have to be fetched before an answer can be trusted. */
  readonly wanted = new Set<string>();
  private readonly seen = new Set<string>();
  private readonly roots: Root[] = [];
  private rules?: StyleRule[];
  private isComplete = true;

  constructor(
    page: Page,
    private readonly sheets: Sheets,
  ) {
    for (const style of page.all('style')) this.add(sourceOf(style), page.resolve(''));
    for (const { attribs } of page.all('link')) {
      const isForScreen = /stylesheet/i.test(attribs.rel ?? '') || attribs.as === 'style';
      if (isForScreen && attribs.href) this.link(page.resolve(attribs.href));
    }
  }

  /** `boxes` hold the text and little else, so any unusual style on them may be meant to hide it. */
  visibilityOf(holders: Iterable<Element>, boxes: readonly Element[]): Visibility {
    const path = new Set([...holders].flatMap(pathOf).filter(({ name }) => !/^(html|body|page-root)$/.test(name)));
    let visibility: Visibility = this.isComplete ? 'visible' : 'unread';
    for (const element of path) {
      const applied = this.rulesFor(element).flatMap((rule) =>
        rule.declarations.map(({ prop, value, important }) => ({
          text: `${prop}:${value}`.toLowerCase().slice(0, 200),
          weight: rule.weight + (important ? 1e9 : 0),
          isConditional: rule.isConditional,
        })),
      );
      const isUndone = (hiding: { text: string; weight: number }): boolean =>
        applied.some(
          ({ text, weight, isConditional }) =>
            !isConditional &&
            weight > hiding.weight &&
            !HIDING.test(text) &&
            text.split(':')[0] === hiding.text.split(':')[0],
        );
      if (applied.some((one) => HIDING.test(one.text) && !isUndone(one))) return 'hidden';
      if (boxes.includes(element) && applied.some(({ text }) => !HARMLESS.test(text))) visibility = 'unsure';
    }
    return visibility;
  }

  private rulesFor(element: Element): StyleRule[] {
    this.rules ??= this.roots.flatMap(rulesIn);
    const declarations: Declaration[] = [];
    this.parse(element.attribs.style ?? '')?.walkDecls((declaration) => void declarations.push(declaration));
    const inline = { matches: () => true, weight: 1e8, isConditional: false, declarations };
    return [...this.rules.filter(({ matches }) => matches(element)), inline];
  }

  private link(url: URL | undefined): void {
    if (url && this.seen.has(url.href)) return;
    const css = url && this.seen.add(url.href).size <= MAX_SHEETS ? this.sheets.get(url.href) : null;
    if (typeof css === 'string') this.add(css, url);
    else if (url && css === undefined) this.wanted.add(url.href);
    else this.isComplete = false;
  }

  private add(css: string, base: URL | undefined): void {
    const root = this.parse(css);
    if (!root) return;
    this.roots.push(root);
    root.walkAtRules('import', ({ params }) => {
      const href = /^(?:url\(\s*)?["']?([^"')\s]+)/.exec(params)?.[1] ?? '';
      this.link(URL.parse(href, base?.href) ?? undefined);
    });
  }

  private parse(css: string): Root | undefined {
    try {
      // Without `map: false`, a comment in the stylesheet could make the parser read a file of this machine.
      return parse(css, { map: false });
    } catch {
      this.isComplete = false;
      return undefined;
    }
  }
}

function rulesIn(root: Root): StyleRule[] {
  const rules: StyleRule[] = [];
  const collect = (container: Container, selector: string, isConditional: boolean): void => {
    const nodes: Node[] = container.nodes ?? [];
    const declarations = nodes.filter((node): node is Declaration => node.type === 'decl');
    const matters = declarations.some(
      ({ prop, value }) =>
        /^(display|visibility|opacity)$/i.test(prop) || !HARMLESS.test(`${prop}:${value}`.slice(0, 200)),
    );
    if (selector && matters) {
      for (const one of matchersOf(selector))
        rules.push({ ...one, isConditional: isConditional || one.isLoose, declarations });
    }
    for (const node of nodes) {
      if (node.type === 'rule') collect(node as Rule, nest((node as Rule).selectors, selector), isConditional);
      if (node.type !== 'atrule') continue;
      const { name, params } = node as AtRule;
      if (!ELSEWHERE.test(`${name} ${params}`.slice(0, 200))) collect(node as AtRule, selector, true);
    }
  };
  collect(root, '', false);
  return rules;
}

function nest(selectors: string[], outer: string): string {
  if (!outer) return selectors.join(',');
  // Each level of nesting can multiply the length.
  if (outer.length * selectors.join().length > MAX_NESTED_CHARS) throw new Error('its CSS is nested too deeply');
  return selectors
    .map((inner) => (inner.includes('&') ? inner : `& ${inner}`).replaceAll('&', () => `:is(${outer})`))
    .join(',');
}

function matchersOf(selectors: string): (Pick<StyleRule, 'matches' | 'weight'> & { isLoose: boolean })[] {
  // Scripts put a "js" class on the root as soon as they run.
  const afterScripts = selectors.replace(/(?:html)?\.js(?= )/g, '*');
  return attempt(() => parseSelectors(afterScripts)).flatMap((tokens) =>
    attempt(() => {
      const weight = tokens.reduce((sum, token) => sum + weightOf(token), 0);
      return [{ weight, isLoose: afterScripts !== selectors, matches: compile<AnyNode, Element>([tokens]) }];
    }),
  );
}

function weightOf(token: Selector): number {
  if (token.type === SelectorType.Attribute) return token.name === 'id' ? 10_000 : 100;
  if (token.type === SelectorType.Pseudo) return token.name === 'where' ? 0 : 100;
  return token.type === SelectorType.Tag ? 1 : 0;
}

/** A selector that cannot be compiled is about a pseudo-element or a passing state, such as `::before` or `:focus`. */
function attempt<T>(make: () => T[]): T[] {
  try {
    return make();
  } catch {
    return [];
  }
}
