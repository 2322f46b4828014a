import { decodeHTMLAttribute, decodeHTMLStrict, escapeUTF8 } from 'entities';
import { type Handler, Parser } from 'htmlparser2';
import { badInput } from '../../../errors.ts';
import { checkDepth, checkEntryLength, checkEntryParts, checkFieldLengths } from '../limits.ts';
import type { RecordNode } from '../records/node.ts';

const PARSING = { xmlMode: true, decodeEntities: false, lowerCaseTags: true, lowerCaseAttributeNames: true };
const HTML_TAG = /^(?:\w+:)?(?:p|br|hr|div|span|[uo]l|li|h[1-6]|[abiu]|strong|em|table|font|html)$/;
/** Few enough characters to stay within the limit on an entry's elements. */
const START_LENGTH = 128_000;

interface Characters {
  raw: string;
  isCdata: boolean;
}

/** An element of one entry. Names are in lower case and keep their prefix. */
export class XmlElement {
  readonly nodes: (XmlElement | Characters)[] = [];
  unclosed = false;

  constructor(
    readonly name: string,
    private readonly attributes: Readonly<Record<string, string>>,
  ) {}

  get children(): XmlElement[] {
    return this.nodes.filter((node) => node instanceof XmlElement);
  }

  all(name: string): XmlElement[] {
    return this.children.filter((child) => child.name === name);
  }

  /** The first child with any content, trying each name in turn. */
  first(...names: string[]): XmlElement | undefined {
    for (const name of names) {
      for (const node of this.nodes) if (node instanceof XmlElement && node.name === name && !node.isBlank) return node;
    }
    return undefined;
  }

  attribute(name: string): string | undefined {
    return decodeHTMLAttribute(this.attributes[name] ?? '').trim() || undefined;
  }

  get isBlank(): boolean {
    return this.nodes.every((node) => !(node instanceof XmlElement) && !node.raw.trim());
  }

  get text(): string {
    return this.nodes
      .map((node) => (node instanceof XmlElement ? ` ${node.text} ` : charactersOf(node)))
      .join('')
      .trim();
  }

  /** Its own text with any padding, and not its children's. */
  get ownText(): string {
    return this.nodes.map((node) => (node instanceof XmlElement ? '' : charactersOf(node))).join('');
  }

  /** A value if it has text or HTML, and otherwise a group. */
  asNode(): RecordNode {
    const { name, children } = this;
    const attributes = this.attributeNodes();
    const isHtml =
      children.length > 0 && (children.some((child) => HTML_TAG.test(child.name)) || this.ownText.trim() !== '');
    if (children.length > 0 && !isHtml) return this.asGroup();
    const value = this.text || undefined;
    return {
      name,
      value,
      html: isHtml ? () => this.innerHtml : undefined,
      children: attributes.length > 0 ? attributes : undefined,
    };
  }

  asGroup(): RecordNode {
    return { name: this.name, children: [...this.children.map((child) => child.asNode()), ...this.attributeNodes()] };
  }

  private attributeNodes(): RecordNode[] {
    const names = Object.keys(this.attributes).filter((name) => !name.startsWith('xml'));
    return names.map((name) => ({ name, value: this.attribute(name) }));
  }

  private get innerHtml(): string {
    let html = '';
    for (const node of this.nodes) {
      html += node instanceof XmlElement ? node.outerHtml : node.raw;
      checkFieldLengths({ description: html });
    }
    return html;
  }

  private get outerHtml(): string {
    checkFieldLengths({ description: this.attributes.href });
    const name = this.name.slice(this.name.lastIndexOf(':') + 1);
    const href = this.attribute('href');
    const end = this.unclosed || name === 'br' || name === 'hr' ? '' : `</${name}>`;
    return `<${name}${href ? ` href="${escapeUTF8(href)}"` : ''}>${this.innerHtml}${end}`;
  }
}

function charactersOf({ raw, isCdata }: Characters): string {
  return isCdata ? raw : decodeHTMLStrict(raw);
}

/** Builds a tree for each element with an entry's name, and keeps nothing of the rest. */
class EntryCollector implements Partial<Handler> {
  readonly finished: XmlElement[] = [];
  isComplete = false;
  private depth = 0;
  private open: XmlElement[] = [];
  private inCdata = false;
  /** The elements, attributes and CDATA sections of the entry or other tag that is being read. */
  private parts = 0;

  constructor(
    private readonly isEntry: (name: string) => boolean,
    private readonly entryDepth?: number,
  ) {}

  onopentagname(): void {
    if (this.open.length === 0) this.parts = 0;
    this.countPart();
  }

  onattribute(): void {
    this.countPart();
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    checkDepth(++this.depth);
    this.isComplete = false;
    if (!this.entryDepth && this.open.length === 1 && this.open[0]?.name === name) this.close(true);
    const parent = this.open.at(-1);
    if (!parent && !(this.isEntry(name) && this.depth === (this.entryDepth ?? this.depth))) return;
    const element = new XmlElement(name, attributes);
    parent?.nodes.push(element);
    this.open.push(element);
  }

  onclosetag(_name: string, isImplied: boolean): void {
    this.isComplete = --this.depth === 0;
    this.close(isImplied);
  }

  ontext(raw: string): void {
    const nodes = this.open.at(-1)?.nodes;
    const last = nodes?.at(-1);
    // An entity can be split between two chunks.
    if (last && !(last instanceof XmlElement) && last.isCdata === this.inCdata) last.raw += raw;
    else nodes?.push({ raw, isCdata: this.inCdata });
  }

  oncdatastart(): void {
    this.inCdata = true;
    if (this.open.length > 0) this.countPart();
  }

  oncdataend(): void {
    this.inCdata = false;
  }

  onprocessinginstruction(_name: string, data: string): void {
    if (/!ENTITY/i.test(data)) throw badInput('The XML declares its own entities, which are not read.');
  }

  private countPart(): void {
    checkEntryParts(++this.parts, 'elements and attributes');
  }

  private close(isImplied: boolean): void {
    const element = this.open.pop();
    if (!element) return;
    // The end of <empty/> is implied too.
    element.unclosed = isImplied && element.nodes.length > 0;
    if (this.open.length > 0) return;
    this.finished.push(element);
    this.parts = 0;
  }
}

/** The name of the first element, in lower case. */
export function rootName(head: string): string | undefined {
  if (!/^\s*</.test(head)) return undefined;
  let root: string | undefined;
  const parser = new Parser(
    {
      onopentagname(name) {
        root ??= name.toLowerCase();
        parser.pause();
      },
    },
    { xmlMode: true },
  );
  parser.write(head);
  return root;
}

/** The root with what the start of a file has of it. */
export function startOfXml(head: string): XmlElement | undefined {
  const collector = new EntryCollector(() => true, 1);
  new Parser(collector, PARSING).end(head.slice(0, START_LENGTH));
  return collector.finished[0];
}

/**
 * The entries of an XML feed. The parser is a forgiving one, because a bare `&` or an HTML entity in one job must not
 * cost the jobs after it. An element that was left open is marked, and a file that was cut off is refused.
 */
export async function* xmlElements(
  text: AsyncIterable<string>,
  isEntry: (name: string) => boolean,
  depth?: number,
): AsyncGenerator<XmlElement> {
  const collector = new EntryCollector(isEntry, depth);
  const parser = new Parser(collector, PARSING);
  let sinceLastEntry = 0;
  for await (const chunk of text) {
    parser.write(chunk);
    sinceLastEntry = collector.finished.length > 0 ? 0 : sinceLastEntry + chunk.length;
    checkEntryLength(sinceLastEntry);
    yield* collector.finished.splice(0);
  }
  if (!collector.isComplete)
    throw badInput('The XML ends too early: the file is cut off, or an element is not closed.');
}
