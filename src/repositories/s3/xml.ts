import { type Element, isTag } from 'domhandler';
import { textContent } from 'domutils';
import { escapeUTF8 } from 'entities';
import { parseDocument } from 'htmlparser2';

export function parseXml(text: string): Element | undefined {
  return parseDocument(text, { xmlMode: true }).children.find(isTag);
}

export function childrenOf(parent: Element, ...names: string[]): Element[] {
  return parent.children.filter(isTag).filter(({ name }) => names.includes(name));
}

/** Empty if there is no such child. */
export function textOf(parent: Element, name: string): string {
  return textContent(childrenOf(parent, name));
}

/** One element for each field that has a value. */
export function elements(fields: Record<string, string | undefined>): string {
  return Object.entries(fields)
    .map(([name, text]) => (text === undefined ? '' : `<${name}>${escapeText(text)}</${name}>`))
    .join('');
}

/** A parser would turn a plain carriage return into a line feed, and so name another key. */
function escapeText(text: string): string {
  return escapeUTF8(text).replaceAll('\r', '&#13;');
}
