import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Handler, Parser } from 'htmlparser2';
import { PageElement } from './element.ts';
import { findPhrase, normalize, type Phrase, UNTIDY_SPACE } from './phrases.ts';

/** A run of text that a visitor sees as one piece: a heading, a paragraph, a badge, a link. */
export interface Line {
  index: number;
  /** As the page has it. */
  raw: string;
  /** Normalized. */
  text: string;
  /** Where it starts. */
  element: PageElement;
  /** Every element that holds some of it. */
  holders: Set<PageElement>;
  phrase?: Phrase;
}

/** A page's visible text, and the few facts about the rest that bear on a notice. */
export interface Outline {
  lines: Line[];
  title: string;
  styles: string[];
  stylesheetUrls: string[];
  inlineScripts: string[];
  loadsScripts: boolean;
  /** A script has yet to fill the page in, so it holds the text of every state. */
  isTemplate: boolean;
  hasJobPostingData: boolean;
  hasFileInput: boolean;
  /** False when the page is too large or too deep to be read to its end. */
  complete: boolean;
}

const CHUNK_CHARS = 8 * 1024;
const MAX_DEPTH = 120;
const MAX_LINES = 3000;
const MAX_ELEMENTS = 50_000;
const MAX_HOLDERS = 50;
const MAX_LINE_CHARS = 2000;

const INLINE_TAGS = new Set(
  'a abbr b bdi br button cite code del em font i img kbd mark q s samp small span strike strong sub sup time u wbr'.split(
    ' ',
  ),
);

/** Parses in small chunks, and lets other work run between them. */
export async function outlinePage(html: string): Promise<Outline> {
  const builder = new OutlineBuilder();
  const parser = new Parser(builder);
  for (let start = 0; start < html.length && builder.outline.complete; start += CHUNK_CHARS) {
    if (start > 0) await nextTurn();
    parser.write(html.slice(start, start + CHUNK_CHARS));
  }
  parser.end();
  return builder.outline;
}

class OutlineBuilder implements Partial<Handler> {
  readonly outline: Outline = {
    lines: [],
    title: '',
    styles: [],
    stylesheetUrls: [],
    inlineScripts: [],
    loadsScripts: false,
    isTemplate: false,
    hasJobPostingData: false,
    hasFileInput: false,
    complete: true,
  };
  private current = new PageElement('', {});
  private lastOpened?: PageElement;
  private elements = 0;
  private line?: Line;
  /** The source of the title, style or script being read. */
  private source = '';
  /** Whether the next text starts a line of its own if it starts like a sentence. */
  private mayBreak = false;
  /** The line that labels the last radio button or checkbox, such as a reason to report the job. */
  private choiceLine?: number;

  onopentag(tag: string, attributes: Record<string, string>): void {
    if (++this.elements > MAX_ELEMENTS || this.current.depth > MAX_DEPTH) this.outline.complete = false;
    if (!this.outline.complete) return;
    const element = new PageElement(tag, attributes, this.current);
    this.current = element;
    this.lastOpened = element;
    this.source = '';
    if (tag === 'script' && attributes.src) this.outline.loadsScripts = true;
    if (tag === 'link' && /stylesheet/i.test(attributes.rel ?? '') && attributes.href) {
      this.outline.stylesheetUrls.push(attributes.href);
    }
    if (element.hidden) return;

    if (!INLINE_TAGS.has(tag)) this.endLine();
    else this.mayBreak ||= this.standsApart(element);
    if (tag === 'br') this.ontext(' ');
    if (tag === 'input' && attributes.type === 'file') this.outline.hasFileInput = true;
    if (tag === 'input' && /^(radio|checkbox)$/.test(attributes.type ?? '')) {
      this.endLine();
      this.choiceLine = this.outline.lines.length;
    }
    if (tag === 'input' && /^(submit|button)$/.test(attributes.type ?? '')) this.ontext(attributes.value ?? '');
  }

  ontext(text: string): void {
    if (!this.outline.complete) return;
    if (this.current.hidden) {
      this.source += text;
      return;
    }
    if (/\S/.test(text)) {
      if (this.mayBreak && /^[^\p{L}\d]*\p{Lu}/u.test(text)) this.endLine();
      this.mayBreak = false;
      this.line ??= this.startLine();
      if (this.line.holders.size < MAX_HOLDERS) this.line.holders.add(this.current);
    }
    if (this.line && this.line.raw.length < MAX_LINE_CHARS) this.line.raw += text.replace(UNTIDY_SPACE, ' ');
  }

  oncomment(text: string): void {
    if (/^\s*ko if/.test(text)) this.outline.isTemplate = true;
  }

  onclosetag(): void {
    if (!this.outline.complete) return;
    const { tag, hidden, parent, attributes } = this.current;
    if (tag === 'title') this.outline.title ||= this.source.slice(0, MAX_LINE_CHARS).trim();
    if (tag === 'style') this.outline.styles.push(this.source);
    if (tag === 'script') this.outline.inlineScripts.push(this.source);
    if (tag === 'h1' && !hidden && this.isEmpty(this.current)) this.outline.isTemplate = true;
    if (attributes.type === 'application/ld+json')
      this.outline.hasJobPostingData ||= this.source.includes('JobPosting');
    if (!hidden && !INLINE_TAGS.has(tag)) this.endLine();
    this.current = parent ?? this.current;
  }

  onend(): void {
    if (this.outline.complete) this.endLine();
  }

  private isEmpty(element: PageElement): boolean {
    return element === this.lastOpened && element.endLine === 0;
  }

  /** Whether an inline element is likely laid out as an item of its own, and not as words within a sentence. */
  private standsApart(element: PageElement): boolean {
    const { tag, parent } = element;
    if (tag === 'br' || tag === 'a' || tag === 'button' || parent?.tag === 'h1') return true;
    return (
      !(parent && this.line?.holders.has(parent)) || (element.classes.length > 0 && element.roles.includes('notice'))
    );
  }

  private startLine(): Line {
    const index = this.outline.lines.length;
    for (const element of this.current.path) {
      element.firstLine = Math.min(element.firstLine, index);
      element.endLine = index + 1;
    }
    return { index, raw: '', text: '', element: this.current, holders: new Set() };
  }

  private endLine(): void {
    const { line } = this;
    if (!line) return;
    this.line = undefined;
    line.raw = line.raw.slice(0, MAX_LINE_CHARS).replace(UNTIDY_SPACE, ' ').trim();
    line.text = normalize(line.raw);
    if (/\{[{%]/.test(line.raw)) this.outline.isTemplate = true;
    if (line.index !== this.choiceLine) line.phrase = findPhrase(line.text);
    if (this.outline.lines.push(line) >= MAX_LINES) this.outline.complete = false;
  }
}
