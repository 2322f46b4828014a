import { ActionIcon, Group, TextInput } from '@mantine/core';
import { useRovingIndex } from '@mantine/hooks';
import { type Editor, useEditorState } from '@tiptap/react';
import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Fields, Form } from '../../ui/actions.tsx';
import { useDialogs } from '../../ui/dialogs.tsx';
import { FieldError } from '../../ui/field-errors.tsx';
import { linkTarget } from '../addresses.ts';
import { TABLE_TOOLS, TOOLS, type Tool } from './tools.ts';

const LINK: Omit<Tool, 'run'> = { label: 'Link', icon: Link2, toggles: ['link'] };

/** One stop for Tab. The arrow keys move between its buttons. */
export function Toolbar({ editor }: { editor: Editor }): ReactNode {
  const dialogs = useDialogs();
  const { isInTable, pressed } = useEditorState({
    editor,
    selector: () => ({
      isInTable: editor.isActive('table'),
      pressed: [...TOOLS, LINK].flatMap(({ label, toggles }) => (toggles && editor.isActive(...toggles) ? label : [])),
    }),
  });
  const buttonOf = (tool: Tool) => ({ ...tool, onClick: () => tool.run(editor.chain().focus()).run() });
  const editLink = (): number =>
    dialogs.open({ title: 'Link', content: (close) => <LinkForm editor={editor} close={close} /> });
  const buttons = [
    ...TOOLS.map(buttonOf),
    { ...LINK, onClick: editLink },
    ...(isInTable ? TABLE_TOOLS.map(buttonOf) : []),
  ];
  const { getItemProps } = useRovingIndex({ total: buttons.length });
  return (
    <Group role="toolbar" aria-label="Formatting" className="editor-toolbar" data-repeats gap={2}>
      {buttons.map(({ label, icon: Icon, toggles, onClick }, index) => (
        <ActionIcon
          key={label}
          {...getItemProps({ index, onClick })}
          variant={pressed.includes(label) ? 'light' : 'subtle'}
          color={pressed.includes(label) ? undefined : 'gray'}
          title={label}
          aria-label={label}
          aria-pressed={toggles && pressed.includes(label)}
          // The text keeps the focus, so that no key is lost after a click.
          onMouseDown={(event) => event.preventDefault()}
        >
          <Icon size={16} />
        </ActionIcon>
      ))}
    </Group>
  );
}

function LinkForm({ editor, close }: { editor: Editor; close(): void }): ReactNode {
  const save = async ({ text }: Fields): Promise<void> => {
    const address = text('href');
    const href = linkTarget(address);
    if (address && !href) throw new FieldError('href', 'Give a web address, an e-mail address or a tel: link.');
    const chain = editor.chain().focus().extendMarkRange('link');
    if (!href) chain.unsetLink();
    else if (!editor.state.selection.empty || editor.isActive('link')) chain.setLink({ href });
    else chain.insertContent({ type: 'text', text: address, marks: [{ type: 'link', attrs: { href } }] });
    chain.run();
    close();
  };
  return (
    <Form submit="Set link" run={save} onCancel={close}>
      <TextInput
        name="href"
        label="Address"
        description="Leave it empty to take the link away."
        defaultValue={editor.getAttributes('link').href}
        data-autofocus
      />
    </Form>
  );
}
