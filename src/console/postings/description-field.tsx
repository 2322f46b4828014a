import { Button, Group, Input, Skeleton } from '@mantine/core';
import { type ComponentProps, lazy, type ReactNode, Suspense, use, useId, useState } from 'react';
import { DraftContext } from '../ui/draft.ts';
import type { RichText as Editor } from './editor/rich-text.tsx';

type EditorProps = ComponentProps<typeof Editor>;

function Source({ html, labelId, onChange }: EditorProps): ReactNode {
  return (
    <Input
      component="textarea"
      multiline
      rows={10}
      aria-labelledby={labelId}
      classNames={{ input: 'mono' }}
      value={html}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

// The editor is large, so only this form fetches it. If that fails, as it does after an upgrade, the form still works.
const RichText = lazy(async () => ({
  default: await import('./editor/rich-text.tsx').then(
    (module) => module.RichText,
    () => Source,
  ),
}));

export function DescriptionField({ name, defaultValue }: { name: string; defaultValue: string }): ReactNode {
  const draft = use(DraftContext);
  const labelId = useId();
  const [html, setHtml] = useState(defaultValue);
  const [showsSource, setShowsSource] = useState(false);
  const onChange = (next: string): void => {
    setHtml(next);
    draft?.keep(name, next);
  };
  const Control = showsSource ? Source : RichText;
  return (
    <Input.Wrapper>
      <Group justify="space-between" mb={2}>
        <Input.Label id={labelId} labelElement="div">
          Description
        </Input.Label>
        <Button variant="subtle" color="gray" size="compact-xs" onClick={() => setShowsSource(!showsSource)}>
          {showsSource ? 'Edit as rich text' : 'Edit as HTML'}
        </Button>
      </Group>
      <input type="hidden" name={name} value={html} />
      <Suspense fallback={<Skeleton h={240} />}>
        <Control html={html} labelId={labelId} onChange={onChange} />
      </Suspense>
    </Input.Wrapper>
  );
}
