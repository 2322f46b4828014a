import { Box, TextInput } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { messageOf, Refusal } from '../api/connection.ts';
import { useConnection } from '../api/hooks.ts';
import { CheckSourceDocument, type CheckSourceQuery } from '../generated/graphql.ts';
import { type Fields, Form } from '../ui/actions.tsx';
import { Panel } from '../ui/layout.tsx';
import { Notice } from '../ui/states.tsx';
import { ANSWERS } from './answers.ts';

export function CheckUrl(): ReactNode {
  const { client } = useConnection();
  /** Raised by each change, so that the verdict on an earlier URL is dropped. */
  const turn = useRef(0);
  const [verdict, setVerdict] = useState<CheckSourceQuery['checkSource']>();
  const forget = (): void => {
    turn.current++;
    setVerdict(undefined);
  };
  const check = async ({ text }: Fields): Promise<void> => {
    forget();
    const own = turn.current;
    const { data, error } = await client.query(CheckSourceDocument, { url: text('url') });
    if (own !== turn.current) return;
    if (error) throw new Refusal(messageOf(error), error.graphQLErrors[0]?.extensions);
    setVerdict(data?.checkSource);
  };
  return (
    <Panel title="Try a URL" about="See what a check makes of any job page. Nothing is stored or removed.">
      <Box p="lg" aria-live="polite">
        <Form submit="Check" run={check}>
          <TextInput name="url" type="url" label="Job URL" placeholder="https://" required onChange={forget} />
          {verdict && (
            <Notice tone={ANSWERS[verdict.answer].jobTone} title={ANSWERS[verdict.answer].job}>
              {verdict.evidence}
            </Notice>
          )}
        </Form>
      </Box>
    </Panel>
  );
}
