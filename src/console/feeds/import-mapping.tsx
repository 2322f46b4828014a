import { Group, NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { optionsOf } from '../ui/filters.tsx';
import { Aside, Panel } from '../ui/layout.tsx';
import { Table } from '../ui/table.tsx';
import { DATE_ORDERS, FIELDS } from './labels.ts';

export interface FileField {
  name: string;
  samples: string[];
  readAs: string | null;
}

export interface Doubt {
  option: keyof typeof QUESTIONS;
  choices: string[];
}

/** What the operator has said about the file so far. */
export interface Mapping {
  /** By header or path. An empty field leaves it unread. */
  fields: ReadonlyMap<string, string>;
  answers: Partial<Record<Doubt['option'], Doubt & { answer: string }>>;
}

export const NO_MAPPING: Mapping = { fields: new Map(), answers: {} };

const QUESTIONS = { encoding: 'How is its text encoded?', dateOrder: 'How are its dates written?' };
const FIELD_CHOICES = optionsOf({ '': 'Not read', ...FIELDS });

/** The mapping as options of the upload. What was typed into the form stays. */
export function withMapping(options: URLSearchParams, { fields, answers }: Mapping): URLSearchParams {
  const query = new URLSearchParams(options);
  for (const [name, field] of fields) query.append(field ? `column.${field}` : 'ignore', name);
  for (const { option, answer } of Object.values(answers)) if (answer && !query.has(option)) query.set(option, answer);
  return query;
}

interface MappingProps {
  mapping: Mapping;
  onChange(mapping: Mapping): void;
}

/** A question stays once it is answered, although the server no longer asks it. */
export function Doubts({ doubts, mapping, onChange }: MappingProps & { doubts: readonly Doubt[] }): ReactNode {
  const { answers } = mapping;
  const open = doubts.filter(({ option }) => !answers[option]).map((doubt) => ({ ...doubt, answer: '' }));
  const questions = [...Object.values(answers), ...open];
  if (questions.length === 0) return null;
  return (
    <Panel title="The file does not say">
      <Group p="lg">
        {questions.map((question) => (
          <NativeSelect
            key={question.option}
            label={QUESTIONS[question.option]}
            value={question.answer}
            data={[
              { value: '', label: 'Choose' },
              ...question.choices.map((value) => ({ value, label: DATE_ORDERS[value] ?? value })),
            ]}
            onChange={({ target }) =>
              onChange({
                ...mapping,
                answers: { ...answers, [question.option]: { ...question, answer: target.value } },
              })
            }
          />
        ))}
      </Group>
    </Panel>
  );
}

export function FieldChoices({
  fields,
  mapping,
  onChange,
}: MappingProps & { fields: readonly FileField[] }): ReactNode {
  const choose = (name: string, field: string): void => {
    // A field is read from one place, so the header that had it loses it.
    const others = [...mapping.fields].filter(([, chosen]) => !field || chosen !== field);
    onChange({ ...mapping, fields: new Map([...others, [name, field]]) });
  };
  if (fields.length === 0) return null;
  return (
    <Panel title="Fields" about="What each of the file’s fields is read as. A change shows in the preview at once.">
      <Table
        rows={fields}
        keyOf={({ name }) => name}
        columns={[
          { heading: 'In the file', cell: ({ name }) => <Text fw={540}>{name}</Text> },
          {
            heading: 'Samples',
            cell: ({ samples }) => samples.map((sample) => <Aside key={sample}>{sample}</Aside>),
          },
          {
            heading: 'Read as',
            kind: 'short',
            cell: ({ name, readAs }) => (
              <NativeSelect
                aria-label={`Read ${name} as`}
                size="xs"
                miw={150}
                data={FIELD_CHOICES}
                value={mapping.fields.get(name) ?? readAs ?? ''}
                onChange={({ target }) => choose(name, target.value)}
              />
            ),
          },
        ]}
      />
    </Panel>
  );
}
