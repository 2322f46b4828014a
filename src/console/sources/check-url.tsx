import { Button, Group, Stack, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useQuery } from 'urql';
import { messageOf } from '../api/connection.ts';
import { CheckSourceDocument } from '../generated/graphql.ts';
import { Panel } from '../ui/layout.tsx';
import { Notice } from '../ui/states.tsx';
import { ANSWERS } from './answers.ts';

export function CheckUrl(): ReactNode {
  const [url, setUrl] = useState('');
  const [{ data, error, fetching }, check] = useQuery({ query: CheckSourceDocument, variables: { url }, pause: true });
  const result = !fetching && !error && data?.checkSource;
  return (
    <Panel title="Try a URL" about="See what a check makes of any job page. Nothing is stored or removed.">
      <form
        className="strip"
        onSubmit={(event) => {
          event.preventDefault();
          check();
        }}
      >
        <Stack gap="sm" aria-live="polite">
          <Group gap="xs">
            <TextInput
              type="url"
              aria-label="Job URL"
              placeholder="https://"
              flex={1}
              required
              value={url}
              onChange={({ target }) => setUrl(target.value)}
            />
            <Button type="submit" variant="default" loading={fetching}>
              Check
            </Button>
          </Group>
          {error && <Notice tone="bad" title={messageOf(error)} />}
          {result && (
            <Notice tone={ANSWERS[result.answer].jobTone} title={ANSWERS[result.answer].job}>
              {result.evidence}
            </Notice>
          )}
        </Stack>
      </form>
    </Panel>
  );
}
