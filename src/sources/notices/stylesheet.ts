import { setImmediate as nextTurn } from 'node:timers/promises';
import { couldHide, hides } from './declarations.ts';
import type { PageElement } from './element.ts';
import { namesOf, Selector } from './selector.ts';

const STEPS_PER_TURN = 500;
const LONGEST_SELECTOR = 300;
const LONGEST_RULE = 5000;

/** At-rules whose content does not apply to a desktop screen. */
const ELSEWHERE = /^@(?:[\w-]*keyframes|media\b(?!.*\ball\b).*(?:\bprint\b|max-width))/s;
const DISPLAY_NONE = /display\s*:\s*none\s*(?:;|$)/i;
const DISPLAYS = /display\s*:\s*(?:block|flex|grid|inline)/i;

interface Rule {
  selector: Selector;
  declarations: string;
  /** It lies in an at-rule, and so may not apply. */
  isNested: boolean;
}

/** The sheets that `css` pulls in. */
export function importsOf(css: string): string[] {
  return Array.from(css.matchAll(/@import\s*(?:url\(\s*)?["']?([^"')\s;]+)/g), ([, href]) => href as string);
}

/**
 * Whether a rule of `css` hides one of the elements of `path`, or does more than style one of `boxes`. It errs towards
 * yes. Of the cascade it knows only that a more specific rule undoes `display: none`.
 */
export async function mayHide(
  css: string,
  path: readonly PageElement[],
  boxes: readonly PageElement[],
): Promise<boolean> {
  if (boxes.some(({ attributes }) => couldHide(attributes.style ?? ''))) return true;
  // Scripts put a "js" class on the root as soon as they run.
  const around = new Set(['.js', ...path.flatMap(namesOf)]);
  const hiddenBy = new Map<PageElement, number>();
  const shownBy = new Map<PageElement, number>();
  for await (const { selector, declarations, isNested } of rulesIn(css)) {
    const note = (weights: Map<PageElement, number>, element: PageElement): unknown =>
      weights.set(element, Math.max(selector.weight, weights.get(element) ?? 0));
    for (const element of path) {
      if (!selector.maySelect(element, around)) continue;
      const rest = declarations.replace(DISPLAY_NONE, '');
      if (boxes.includes(element) ? couldHide(rest) : hides(rest)) return true;
      if (rest !== declarations) note(hiddenBy, element);
      else if (!isNested && DISPLAYS.test(rest) && selector.surelySelects(element)) note(shownBy, element);
    }
  }
  return [...hiddenBy].some(([element, weight]) => weight >= (shownBy.get(element) ?? 0));
}

/** The rules for a desktop screen, one for each selector. Other work is let in between. */
async function* rulesIn(css: string): AsyncGenerator<Rule> {
  const preludes: string[] = [];
  let steps = 0;
  for (const [, text = '', brace] of css.replace(/\/\*.*?(?:\*\/|$)/gs, '').matchAll(/([^{}]*)([{}]|$)/g)) {
    if (++steps % STEPS_PER_TURN === 0) await nextTurn();
    if (brace === '{') {
      preludes.push(text.slice(text.lastIndexOf(';') + 1).trim());
      continue;
    }
    const selectors = preludes.pop() ?? '';
    if (preludes.slice(0, 3).some((outer) => ELSEWHERE.test(outer.slice(0, 100)))) continue;
    const declarations = text.slice(0, LONGEST_RULE);
    for (const selector of selectors.split(',')) {
      if (++steps % STEPS_PER_TURN === 0) await nextTurn();
      if (selector.length <= LONGEST_SELECTOR)
        yield { selector: new Selector(selector), declarations, isNested: preludes.length > 0 };
    }
  }
}
