import type { ChainedCommands } from '@tiptap/core';
import {
  BetweenHorizontalEnd,
  BetweenVerticalEnd,
  Bold,
  Code,
  Columns3,
  Grid2x2X,
  Heading2,
  Heading3,
  Italic,
  List,
  ListIndentDecrease,
  ListIndentIncrease,
  ListOrdered,
  type LucideIcon,
  Minus,
  Redo2,
  RemoveFormatting,
  Rows3,
  Strikethrough,
  Subscript,
  Superscript,
  Table,
  TextQuote,
  Underline,
  Undo2,
} from 'lucide-react';

export interface Tool {
  label: string;
  icon: LucideIcon;
  /** The mark or node that it switches on and off. */
  toggles?: [name: string, attributes?: object];
  run(chain: ChainedCommands): ChainedCommands;
}

function mark(label: string, icon: LucideIcon, name: string): Tool {
  return { label, icon, toggles: [name], run: (chain) => chain.toggleMark(name) };
}

function heading(label: string, icon: LucideIcon, level: 2 | 3): Tool {
  return { label, icon, toggles: ['heading', { level }], run: (chain) => chain.toggleHeading({ level }) };
}

export const TOOLS: Tool[] = [
  mark('Bold', Bold, 'bold'),
  mark('Italic', Italic, 'italic'),
  mark('Underline', Underline, 'underline'),
  mark('Strike through', Strikethrough, 'strike'),
  mark('Subscript', Subscript, 'subscript'),
  mark('Superscript', Superscript, 'superscript'),
  mark('Code', Code, 'code'),
  heading('Heading', Heading2, 2),
  heading('Subheading', Heading3, 3),
  { label: 'Bullets', icon: List, toggles: ['bulletList'], run: (chain) => chain.toggleBulletList() },
  { label: 'Numbers', icon: ListOrdered, toggles: ['orderedList'], run: (chain) => chain.toggleOrderedList() },
  { label: 'Indent the item', icon: ListIndentIncrease, run: (chain) => chain.sinkListItem('listItem') },
  { label: 'Outdent the item', icon: ListIndentDecrease, run: (chain) => chain.liftListItem('listItem') },
  { label: 'Quote', icon: TextQuote, toggles: ['blockquote'], run: (chain) => chain.toggleBlockquote() },
  { label: 'Rule', icon: Minus, run: (chain) => chain.setHorizontalRule() },
  { label: 'Table', icon: Table, run: (chain) => chain.insertTable({ rows: 3, cols: 2 }) },
  { label: 'Clear formatting', icon: RemoveFormatting, run: (chain) => chain.unsetAllMarks().clearNodes() },
  { label: 'Undo', icon: Undo2, run: (chain) => chain.undo() },
  { label: 'Redo', icon: Redo2, run: (chain) => chain.redo() },
];

/** Offered while the cursor is in a table. */
export const TABLE_TOOLS: Tool[] = [
  { label: 'Add a row', icon: BetweenHorizontalEnd, run: (chain) => chain.addRowAfter() },
  { label: 'Add a column', icon: BetweenVerticalEnd, run: (chain) => chain.addColumnAfter() },
  { label: 'Delete the row', icon: Rows3, run: (chain) => chain.deleteRow() },
  { label: 'Delete the column', icon: Columns3, run: (chain) => chain.deleteColumn() },
  { label: 'Delete the table', icon: Grid2x2X, run: (chain) => chain.deleteTable() },
];
