import { type Element, isTag, isText, type ParentNode } from 'domhandler';
import { parseDocument } from 'htmlparser2';
import { hidesItself, isUnseenTag } from './hiding.ts';

/** A run of text that a visitor sees as one piece: a heading, a paragraph, a badge, a link. */
export interface Line {
  index: number;
  text: string;
  /** Where it starts. */
  element: Element;
  /** Every element that holds some of it. */
  holders: Set<Element>;
}

const INLINE_TAGS = new Set(
  'a abbr b bdi br button cite code del em font i img kbd mark q s samp small span strike strong sub sup time u wbr'.split(
    ' ',
  ),
);
const KEPT_TAGS = new Set('script style link meta title base input iframe h1'.split(' '));
const STARTS_SENTENCE = /^[^\p{L}\d]{0,20}[\p{Lu}\p{Lo}]/u;

/** A parsed page, as the lines of text that its markup does not hide. */
export class Page {
  readonly lines: Line[] = [];
  private readonly kept: Element[] = [];
  private readonly hidden = new Set<Element>();
  /** The lines that start in an element: from the first index up to, not including, the second. */
  private readonly spans = new Map<Element, [number, number]>();
  private open?: Line;
  /** Whether the next text starts a line of its own if it starts like a sentence. */
  private mayBreak = false;

  constructor(
    readonly html: string,
    readonly url: URL,
  ) {
    // The wrapper gives text outside any tag an element too.
    this.walk(parseDocument(`<page-root>${html}`), false);
    this.endLine();
  }

  get title(): string {
    const [title] = this.all('title');
    return title ? sourceOf(title).trim().slice(0, 500) : '';
  }

  /** The elements with one of the `KEPT_TAGS`, outside `<noscript>` and `<template>`. */
  all(tag: string): Element[] {
    return this.kept.filter(({ name }) => name === tag);
  }

  visible(tag: string): Element[] {
    return this.all(tag).filter((element) => !this.hidden.has(element));
  }

  spanOf(element: Element): [number, number] {
    return this.spans.get(element) ?? [0, 0];
  }

  linesIn(element: Element): Line[] {
    return this.lines.slice(...this.spanOf(element));
  }

  resolve(href: string): URL | undefined {
    const base = URL.parse(this.all('base')[0]?.attribs.href ?? '', this.url.href) ?? this.url;
    const url = URL.parse(href, base.href);
    return url && /^https?:$/.test(url.protocol) ? url : undefined;
  }

  private walk(parent: ParentNode, isHidden: boolean): void {
    for (const node of parent.children) {
      if (isTag(node)) this.visit(node, isHidden);
      else if (isText(node) && !isHidden && isTag(parent)) this.addText(node.data, parent);
    }
  }

  private visit(element: Element, isInHidden: boolean): void {
    const { name, attribs } = element;
    const isHidden = isInHidden || hidesItself(element);
    if (KEPT_TAGS.has(name)) this.kept.push(element);
    if (isHidden) this.hidden.add(element);
    if (isUnseenTag(element)) return;
    if (isHidden) {
      this.walk(element, true);
      return;
    }

    const isBlock = !INLINE_TAGS.has(name);
    if (isBlock) this.endLine();
    else this.mayBreak ||= this.standsApart(element);
    const first = this.lines.length;
    if (name === 'br') this.addText(' ', element);
    if (name === 'input' && /^(submit|button)$/.test(attribs.type ?? '')) this.addText(attribs.value ?? '', element);
    this.walk(element, false);
    if (isBlock) this.endLine();
    if (this.lines.length > first) this.spans.set(element, [first, this.lines.length]);
  }

  /** Whether an inline element is likely laid out as an item of its own, and not as words within a sentence. */
  private standsApart({ name, parent }: Element): boolean {
    if (name === 'br' || name === 'a' || name === 'button') return true;
    return !parent || !isTag(parent) || parent.name === 'h1' || !this.open?.holders.has(parent);
  }

  private addText(text: string, element: Element): void {
    if (/\S/.test(text)) {
      if (this.mayBreak && STARTS_SENTENCE.test(text.trimStart())) this.endLine();
      this.mayBreak = false;
      if (!this.open) {
        this.open = { index: this.lines.length, text: '', element, holders: new Set() };
        this.lines.push(this.open);
      }
      this.open.holders.add(element);
    }
    if (this.open) this.open.text += text;
  }

  private endLine(): void {
    if (this.open) this.open.text = this.open.text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
    this.open = undefined;
  }
}

/** The text directly in an element, which is all that a `<script>`, `<style>` or `<title>` has. */
export function sourceOf({ children }: Element): string {
  return children.map((node) => (isText(node) ? node.data : '')).join('');
}

/** An element and those around it, innermost first. */
export function pathOf(element: Element): Element[] {
  const path: Element[] = [];
  for (let node: ParentNode | null = element; node && isTag(node); node = node.parent) path.push(node);
  return path;
}
