import { NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FeedFragment } from '../generated/graphql.ts';
import { ORIGINS } from '../postings/labels.ts';
import type { Fields } from '../ui/actions.tsx';
import { optionsOf } from '../ui/filters.tsx';
import { splitList } from '../ui/format.ts';
import { DATE_ORDERS, FIELDS, FORMATS, OPTIONS } from './labels.ts';

const TEXT_OPTIONS = [
  'company',
  'defaultCountry',
  'format',
  'origin',
  'dateOrder',
  'decimalMark',
  'encoding',
  'records',
] as const;
type TextOption = (typeof TEXT_OPTIONS)[number];

export type ReadOptions = Record<TextOption, string | null> & { keywords: string[]; columns: Record<string, string> };

export function readOptionsIn({ text, has }: Fields): ReadOptions {
  const columns = Object.keys(FIELDS).flatMap((field) => {
    const path = text(`column.${field}`);
    return path || has(`unread.${field}`) ? [[field, path]] : [];
  });
  return {
    ...(Object.fromEntries(TEXT_OPTIONS.map((name) => [name, text(name) || null])) as Record<
      TextOption,
      string | null
    >),
    keywords: splitList(text('keywords')),
    columns: Object.fromEntries(columns),
  };
}

/** What an operator can say about a file or feed that it does not say itself. Most need none of it. */
export function ReadOptionFields({ feed, children }: { feed?: FeedFragment; children?: ReactNode }): ReactNode {
  const field = (name: TextOption): { name: string; label: string; defaultValue: string } => ({
    name,
    label: OPTIONS[name],
    defaultValue: feed?.[name] ?? '',
  });
  const choices = (labels: Record<string, string>): ReturnType<typeof optionsOf> =>
    optionsOf({ '': 'Automatic', ...labels });
  return (
    <details>
      <summary>More options</summary>
      <Stack mt="sm">
        <TextInput
          name="keywords"
          defaultValue={feed?.keywords.join(', ')}
          label="Keywords"
          description="Keeps only jobs whose title has one of these, separated by commas. “-senior” leaves those out."
        />
        <SimpleGrid cols={2}>
          <TextInput {...field('company')} />
          <TextInput {...field('defaultCountry')} placeholder="A code, such as GB" />
          <NativeSelect {...field('origin')} data={choices(ORIGINS)} />
          <NativeSelect {...field('format')} data={choices(FORMATS)} />
          <TextInput {...field('encoding')} placeholder="UTF-8" />
          <NativeSelect {...field('dateOrder')} data={choices(DATE_ORDERS)} />
          <NativeSelect {...field('decimalMark')} data={choices({ point: 'Point', comma: 'Comma' })} />
        </SimpleGrid>
        <TextInput {...field('records')} description="A sheet, an XML element or the path of a JSON list." />
        {children}
      </Stack>
    </details>
  );
}

/** For a feed, whose file is not at hand to choose from. */
export function ColumnFields({ feed }: { feed?: FeedFragment }): ReactNode {
  const columns = (feed?.columns ?? {}) as Record<string, string>;
  return (
    <details>
      <summary>Fields: headers or paths that are not recognised</summary>
      <SimpleGrid cols={2} mt="sm">
        {Object.entries(FIELDS).map(([field, label]) => {
          // The API can turn a field off with an empty name, which saving this form must not undo.
          const isUnread = columns[field] === '';
          return (
            <div key={field}>
              <TextInput
                name={`column.${field}`}
                label={label}
                defaultValue={columns[field]}
                placeholder={isUnread ? 'Not read' : 'Automatic'}
              />
              {isUnread && <input type="hidden" name={`unread.${field}`} />}
            </div>
          );
        })}
      </SimpleGrid>
    </details>
  );
}
