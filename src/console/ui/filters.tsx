import { NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParam } from './url-state.ts';

const TYPING_PAUSE_MS = 250;

export function SearchFilter({ param, label }: { param: string; label: string }): ReactNode {
  const [value = '', setValue] = useParam(param);
  // What has been typed and is not yet in the URL.
  const [draft, setDraft] = useState<string>();
  const commit = useDebouncedCallback((text: string) => {
    setValue(text);
    setDraft(undefined);
  }, TYPING_PAUSE_MS);
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<Search size={15} />}
      flex="1 1 240px"
      value={draft ?? value}
      onChange={({ target }) => {
        setDraft(target.value);
        commit(target.value);
      }}
    />
  );
}

/** Labels by value, as a select's options. */
export function optionsOf(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

interface ChoiceFilterProps {
  param: string;
  label: string;
  /** The label for no choice. */
  all: string;
  choices: Record<string, string>;
}

export function ChoiceFilter({ param, label, all, choices }: ChoiceFilterProps): ReactNode {
  const [value = '', setValue] = useParam(param);
  return (
    <NativeSelect
      aria-label={label}
      data={optionsOf({ '': all, ...choices })}
      value={value}
      onChange={({ target }) => setValue(target.value)}
    />
  );
}
