import { NativeSelect, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FeedFragment } from '../generated/graphql.ts';
import { ORIGINS } from '../postings/labels.ts';
import type { Fields } from '../ui/actions.tsx';
import { optionsOf } from '../ui/filters.tsx';
import { splitList } from '../ui/format.ts';

export const FORMATS: Record<string, string> = {
  csv: 'CSV',
  xml: 'Job XML',
  rss: 'RSS',
  atom: 'Atom',
  jsonld: 'JSON-LD',
  greenhouse: 'Greenhouse',
  lever: 'Lever',
  ashby: 'Ashby',
};

const TEXT_OPTIONS = ['company', 'format', 'origin', 'dateOrder', 'decimalMark', 'encoding'] as const;
type TextOption = (typeof TEXT_OPTIONS)[number];

export type ReadOptions = Record<TextOption, string | null> & { keywords: string[]; columns: Record<string, string> };

export function readOptionsIn({ text }: Fields): ReadOptions {
  const lines = text('columns').split('\n');
  const columns = lines
    .filter((line) => line.trim())
    .map((line) => {
      const [, field, header] = /^\s*(\w+)\s*=\s*(\S.*?)\s*$/.exec(line) ?? [];
      if (!field) throw new Error(`Write each column as “field = header”. This line is not: ${line}`);
      return [field, header];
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
export function ReadOptionFields({ feed }: { feed?: FeedFragment }): ReactNode {
  const field = (name: TextOption): { name: string; defaultValue: string } => ({
    name,
    defaultValue: feed?.[name] ?? '',
  });
  const choices = (labels: Record<string, string>): ReturnType<typeof optionsOf> =>
    optionsOf({ '': 'Automatic', ...labels });
  const columns = Object.entries(feed?.columns ?? {}).map(([field, header]) => `${field} = ${header}`);
  return (
    <details>
      <summary>More options</summary>
      <Stack mt="sm">
        <TextInput
          name="keywords"
          defaultValue={feed?.keywords.join(', ')}
          label="Keywords"
          description="Keeps only jobs whose title has one of these, separated by commas."
        />
        <SimpleGrid cols={2}>
          <TextInput {...field('company')} label="Default company" />
          <NativeSelect {...field('origin')} label="Origin" data={choices(ORIGINS)} />
          <NativeSelect {...field('format')} label="Format" data={choices(FORMATS)} />
          <TextInput {...field('encoding')} label="Encoding" placeholder="UTF-8" />
          <NativeSelect
            {...field('dateOrder')}
            label="Dates"
            data={choices({ DMY: 'Day first', MDY: 'Month first' })}
          />
          <NativeSelect
            {...field('decimalMark')}
            label="Decimal mark"
            data={choices({ point: 'Point', comma: 'Comma' })}
          />
        </SimpleGrid>
        <Textarea
          name="columns"
          defaultValue={columns.join('\n')}
          label="CSV columns"
          description="For headers that are not recognised, one on each line."
          placeholder="title = Stelle"
        />
      </Stack>
    </details>
  );
}
