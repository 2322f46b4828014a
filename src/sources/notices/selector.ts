import type { PageElement } from './element.ts';

const PLAIN = /^[\w\s.#-]+$/;

/** A CSS selector, read only as far as is needed to tell "perhaps" and "surely". */
export class Selector {
  /** The tag, id, classes and attributes that each part asks for, outermost first. "%" marks a piece of a class. */
  private readonly compounds: string[][];

  constructor(private readonly text: string) {
    this.compounds = text
      .replace(/:(?:is|where)\(/g, '')
      .replace(/:[\w-]+(?:\([^)]*\)?)?/g, '')
      .replace(/\[class[~|^$*]?=["' ]*([\w-]+)[^\]]*\]/g, '%$1')
      .replace(/\[\s*([\w-]+)[^\]]*\]/g, '@$1')
      .trim()
      .split(/[\s>+~]+/)
      .map((compound) => compound.match(/[.#@%]?[\w-]+/g) ?? []);
  }

  /** Its specificity, without tags. It errs upwards, except for a plain selector. */
  get weight(): number {
    return 100 * (this.text.match(/#/g)?.length ?? 0) + (this.text.match(/[.[:]/g)?.length ?? 0);
  }

  /** It takes attribute tests as met. `around` are the names of the element and of all that hold it. */
  maySelect(element: PageElement, around: ReadonlySet<string>): boolean {
    const { text, compounds } = this;
    const subject = compounds.at(-1) ?? [];
    const hasSibling = /[+~]/.test(text);
    if (!(hasSibling ? subject : compounds.flat()).every((name) => name[0] === '%' || around.has(name))) return false;
    // Pages hide their root while they load, and a rule about siblings needs more than a tag to be about this element.
    if (subject.length === 0 || element.isPageRoot || (hasSibling && subject.every((name) => /^\w/.test(name))))
      return false;
    if (/::|:(?:before|after|empty|hover|focus)/.test(text)) return false;
    const excluded = /:not\((\.[\w-]+)\)\s*$/.exec(text)?.[1];
    return isNamed(element, subject) && !(excluded && isNamed(element, [excluded]));
  }

  surelySelects(element: PageElement): boolean {
    const wanted = [...this.compounds];
    if (!PLAIN.test(this.text) || !isNamed(element, wanted.pop() ?? [])) return false;
    for (const outer of element.path.slice(1)) if (isNamed(outer, wanted.at(-1) ?? [])) wanted.pop();
    return wanted.length === 0;
  }
}

function isNamed(element: PageElement, wanted: readonly string[]): boolean {
  const names = namesOf(element);
  return wanted.every((name) =>
    name[0] === '%' ? element.attributes.class?.includes(name.slice(1)) : names.includes(name),
  );
}

/** As a selector writes them, with "@" for an attribute. */
export function namesOf({ tag, classes, attributes }: PageElement): string[] {
  const attributeNames = Object.keys(attributes).filter((name) => name !== 'class' && name !== 'style');
  return [tag, `#${attributes.id}`, ...classes.map((name) => `.${name}`), ...attributeNames.map((name) => `@${name}`)];
}
