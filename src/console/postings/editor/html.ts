import { Extension } from '@tiptap/core';
import { DOMParser, DOMSerializer, type Node, type ParseOptions, type Slice } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';

/** Plain text as HTML that keeps its lines and paragraphs, as the server does it. */
function plainTextAsHtml(text: string): string {
  const escaped = text.replaceAll('<', '&lt;').replaceAll('>', '&gt;').replace(/\r\n?/g, '\n');
  const paragraphs = escaped.split(/\n\s*\n/).map((lines) => `<p>${lines.trim().replaceAll('\n', '<br>')}</p>`);
  return paragraphs.join('');
}

/** The page's security policy refuses styles even in HTML that is only parsed, so they are put aside. */
function withStylesPutAside(html: string): string {
  return html
    .replace(/<style\b.*?(<\/style>|$)/gis, '')
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replace(/(?<=\s)style(?=\s*=)/gi, 'data-style'));
}

/** A description as the editor is to read it. An old one may be plain text. */
export function editable(description: string): string {
  return description.includes('<') ? withStylesPutAside(description) : plainTextAsHtml(description);
}

/** Word processors say what is bold by styles. Set from a script, those are allowed. */
class ClipboardParser extends DOMParser {
  override parseSlice(dom: HTMLElement, options?: ParseOptions): Slice {
    for (const element of dom.querySelectorAll<HTMLElement>('[data-style]'))
      element.style.cssText = element.dataset.style ?? '';
    return super.parseSlice(dom, options);
  }
}

export const Pasting = Extension.create({
  name: 'pasting',
  addProseMirrorPlugins() {
    const { schema } = this.editor;
    const clipboardParser = new ClipboardParser(schema, DOMParser.fromSchema(schema).rules);
    const clipboardTextParser = (text: string): Slice => {
      const holder = document.createElement('div');
      holder.innerHTML = plainTextAsHtml(text.replaceAll('&', '&amp;'));
      return clipboardParser.parseSlice(holder);
    };
    return [new Plugin({ props: { transformPastedHTML: withStylesPutAside, clipboardParser, clipboardTextParser } })];
  },
});

/** The document without what only the editor needs. An empty one is ''. */
export function htmlOf(doc: Node): string {
  const holder = document.createElement('div');
  holder.append(DOMSerializer.fromSchema(doc.type.schema).serializeFragment(doc.content));
  // A board's style sheet would space out a list whose items are paragraphs.
  for (const paragraph of holder.querySelectorAll(':is(li, td, th, dt, dd) > p:first-child:only-of-type'))
    paragraph.replaceWith(...paragraph.childNodes);
  for (const element of holder.querySelectorAll('*'))
    for (const name of element.getAttributeNames()) if (name !== 'href') element.removeAttribute(name);
  for (const columns of holder.querySelectorAll('colgroup')) columns.remove();
  while (holder.lastElementChild?.matches('p:empty')) holder.lastElementChild.remove();
  return holder.innerHTML;
}
