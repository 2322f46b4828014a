import { setImmediate as nextTurn } from 'node:timers/promises';
import { couldHide, hides } from './declarations.ts';
import type { PageElement } from './element.ts';

const STEPS_PER_TURN = 500;
const LONGEST_SELECTOR = 300;

/** At-rules whose content does not apply to a desktop screen. */
const ELSEWHERE = /^@(?:[\w-]*keyframes|media\b(?!.*\ball\b).*(?:\bprint\b|max-width))/s;

/** The sheets that `css` pulls in. */
export function importsOf(css: string): string[] {
  return Array.from(css.matchAll(/@import\s*(?:url\(\s*)?["']?([^"')\s;]+)/g), ([, href]) => href as string);
}

/**
 * Whether a rule of `css` hides one of the elements of `path`, or does more than style one of `strictlyJudged`. It
 * errs towards yes: it knows no cascade, and takes attribute tests as met.
 */
export async function mayHide(
  css: string,
  path: readonly PageElement[],
  strictlyJudged: readonly PageElement[],
): Promise<boolean> {
  if (strictlyJudged.some(({ attributes }) => couldHide(attributes.style ?? ''))) return true;
  // Scripts put a "js" class on the root as soon as they run.
  const pathNames = new Set(['.js', ...path.flatMap(namesOf)]);
  const preludes: string[] = [];
  let steps = 0;
  for (const [, text = '', brace] of css.replace(/\/\*.*?(?:\*\/|$)/gs, '').matchAll(/([^{}]*)([{}]|$)/g)) {
    if (++steps % STEPS_PER_TURN === 0) await nextTurn();
    if (brace === '{') {
      preludes.push(text.slice(text.lastIndexOf(';') + 1).trim());
      continue;
    }
    const selectors = preludes.pop() ?? '';
    const targets = hides(text) ? path : couldHide(text) ? strictlyJudged : [];
    if (targets.length === 0 || preludes.slice(0, 3).some((outer) => ELSEWHERE.test(outer.slice(0, 100)))) continue;
    for (const selector of selectors.split(',')) {
      if (++steps % STEPS_PER_TURN === 0) await nextTurn();
      if (selector.length <= LONGEST_SELECTOR && maySelect(selector, targets, pathNames)) return true;
    }
  }
  return false;
}

function maySelect(selector: string, targets: readonly PageElement[], pathNames: ReadonlySet<string>): boolean {
  if (/::|:(?:before|after|empty|hover|focus)/.test(selector)) return false;
  const excluded = /:not\((\.[\w-]+)\)$/.exec(selector.trim())?.[1] ?? '';
  const compounds = selector
    .replace(/:(?:is|where)\(/g, '')
    .replace(/:[\w-]+(?:\([^)]*\)?)?/g, '')
    .replace(/\[\s*([\w-]+)[^\]]*\]/g, '@$1')
    .trim()
    .split(/[\s>+~]+/)
    .map((compound) => compound.match(/[.#@]?[\w-]+/g) ?? []);
  const subject = compounds.at(-1) ?? [];
  const hasSibling = /[+~]/.test(selector);
  if (subject.length === 0 || !(hasSibling ? subject : compounds.flat()).every((name) => pathNames.has(name)))
    return false;
  // Pages hide their root while they load, and a rule about siblings needs more than a tag to be about this element.
  if (hasSibling && subject.every((name) => /^\w/.test(name))) return false;
  return targets.some((element) => {
    const names = namesOf(element);
    return !element.isPageRoot && !names.includes(excluded) && subject.every((name) => names.includes(name));
  });
}

export function namesOf({ tag, classes, attributes }: PageElement): string[] {
  const attributeNames = Object.keys(attributes).filter((name) => name !== 'class' && name !== 'style');
  return [tag, `#${attributes.id}`, ...classes.map((name) => `.${name}`), ...attributeNames.map((name) => `@${name}`)];
}
