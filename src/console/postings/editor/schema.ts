import { type Extensions, Node } from '@tiptap/core';
import { Code } from '@tiptap/extension-code';
import { CodeBlock } from '@tiptap/extension-code-block';
import { ListItem } from '@tiptap/extension-list';
import { Subscript } from '@tiptap/extension-subscript';
import { Superscript } from '@tiptap/extension-superscript';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';

function element(name: string, tag: string, spec: { content: string; group?: string }): Node {
  return Node.create({ name, ...spec, defining: true, parseHTML: () => [{ tag }], renderHTML: () => [tag, 0] });
}

/** All that the server's sanitiser keeps, and no more. The library's own rules would drop some of it. */
export const EXTENSIONS: Extensions = [
  StarterKit.configure({
    code: false,
    codeBlock: false,
    listItem: false,
    // It would change a description that was only looked at.
    trailingNode: false,
    link: { openOnClick: false, defaultProtocol: 'https', shouldAutoLink: (text) => /^www\.|@|:\/\//i.test(text) },
  }),
  Code.extend({ excludes: 'code' }),
  CodeBlock.extend({ marks: 'bold italic underline strike link subscript superscript' }),
  ListItem.extend({
    content: 'block+',
    // Tab would indent, and so change a description on the way to the next field.
    addKeyboardShortcuts() {
      return { Enter: () => this.editor.commands.splitListItem(this.name) };
    },
  }),
  Subscript,
  Superscript,
  Table.extend({
    addKeyboardShortcuts() {
      // In the last cell Tab would add a row, and so never leave the editor.
      return { ...this.parent?.(), Tab: () => this.editor.commands.goToNextCell() };
    },
  }),
  TableRow,
  TableHeader,
  TableCell,
  element('definitionList', 'dl', { content: '(definition | term)+', group: 'block' }),
  element('term', 'dt', { content: 'block+' }),
  element('definition', 'dd', { content: 'block+' }),
];
