import './editor.css';
import { Typography } from '@mantine/core';
import type { Node } from '@tiptap/pm/model';
import { EditorContent, useEditor } from '@tiptap/react';
import { type ReactNode, useRef, useState } from 'react';
import { editable, htmlOf, Pasting } from './html.ts';
import { EXTENSIONS } from './schema.ts';
import { Toolbar } from './toolbar.tsx';

interface RichTextProps {
  /** Read once. */
  html: string;
  labelId: string;
  onChange(html: string): void;
}

const ALL_EXTENSIONS = [...EXTENSIONS, Pasting];

/** The editor writes HTML in its own way, so a text that is unchanged, or changed back, is given as it came. */
export function RichText({ html, labelId, onChange }: RichTextProps): ReactNode {
  const [given] = useState(html);
  const untouched = useRef<Node>(undefined);
  const [options] = useState({
    extensions: ALL_EXTENSIONS,
    content: editable(given),
    // The page's security policy allows no style element without its nonce. editor.css has what is needed.
    injectCSS: false,
    editorProps: { attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-labelledby': labelId } },
  });
  const editor = useEditor({
    ...options,
    onUpdate({ editor: { state }, transaction }) {
      untouched.current ??= transaction.before;
      onChange(state.doc.eq(untouched.current) ? given : htmlOf(state.doc));
    },
  });
  return (
    <div className="editor">
      <Toolbar editor={editor} />
      <Typography>
        <EditorContent editor={editor} className="description" />
      </Typography>
    </div>
  );
}
