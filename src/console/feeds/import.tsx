import { Box, Input, SimpleGrid, Text } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { AccountField } from '../accounts/account-parts.tsx';
import { useConnection } from '../api/hooks.ts';
import type { TallyFragment } from '../generated/graphql.ts';
import { ActionButton, type Fields, Form, LinkButton } from '../ui/actions.tsx';
import { counted, withoutScheme } from '../ui/format.ts';
import { Aside, Page, Panel } from '../ui/layout.tsx';
import { Notice, Status } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { ImportHistory } from './import-history.tsx';
import { FORMATS, ReadOptionFields, readOptionsIn } from './read-options.tsx';
import { Tally } from './tally.tsx';

interface PreviewRow {
  row: number;
  title: string;
  company: string | null;
  location: string | null;
  sourceUrl: string | null;
  outcome: keyof typeof OUTCOMES;
}

interface Upload {
  accountId: string;
  file: File;
  options: URLSearchParams;
}

interface Result {
  upload: Upload;
  isDryRun: boolean;
  report: TallyFragment & { preview: PreviewRow[] };
}

const OUTCOMES = {
  created: <Status tone="good">New</Status>,
  updated: <Status tone="busy">Changed</Status>,
  unchanged: <Status>Unchanged</Status>,
  heldBack: <Status tone="warn">Removed before</Status>,
};

function queryOf(fields: Fields): URLSearchParams {
  const { keywords, columns, ...options } = readOptionsIn(fields);
  const query = new URLSearchParams(keywords.map((keyword) => ['keywords', keyword]));
  for (const [name, value] of Object.entries(options)) if (value) query.set(name, value);
  for (const [field, header] of Object.entries(columns)) query.set(`column.${field}`, header);
  return query;
}

export function ImportView(): ReactNode {
  const connection = useConnection();
  const fileInput = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<Result>();
  const send = async (upload: Upload, isDryRun: boolean): Promise<void> => {
    const path = `/accounts/${upload.accountId}/imports?dryRun=${isDryRun}&${upload.options}`;
    const response = await connection.request('POST', path, upload.file);
    setResult({ upload, isDryRun, report: await response.json() });
  };
  const preview = async (fields: Fields): Promise<void> => {
    const file = fileInput.current?.files?.[0];
    if (file) await send({ accountId: fields.text('accountId'), file, options: queryOf(fields) }, true);
  };
  const forget = (): void => setResult(undefined);
  return (
    <Page
      title="Import"
      about="A spreadsheet saved as CSV, a job XML file, RSS, Atom or JSON. You see a preview first."
    >
      <Panel>
        {/* A preview is of what was chosen then, so any change takes it away. */}
        <Box p="lg" onChange={forget}>
          <Form submit="Preview" run={preview}>
            <SimpleGrid cols={{ base: 1, sm: 2 }}>
              <Input.Wrapper label="File" required>
                <Input type="file" ref={fileInput} required />
              </Input.Wrapper>
              <AccountField onChange={forget} />
            </SimpleGrid>
            <ReadOptionFields />
          </Form>
        </Box>
      </Panel>
      {result && <Outcome result={result} onImport={() => send(result.upload, false)} />}
      <ImportHistory />
    </Page>
  );
}

function Outcome({
  result: { upload, isDryRun, report },
  onImport,
}: {
  result: Result;
  onImport(): Promise<void>;
}): ReactNode {
  const changes = counted(report.created + report.updated, 'posting');
  const isWorthIt = report.created + report.updated > 0;
  return (
    <>
      {isDryRun ? (
        <Notice
          tone="busy"
          title="This is a preview. Nothing is stored yet."
          action={<ActionButton label={`Import ${changes}`} rank="main" disabled={!isWorthIt} run={onImport} />}
        >
          {upload.file.name} was read as {FORMATS[report.format]}.
        </Notice>
      ) : (
        <Notice
          tone="good"
          title={`Imported ${changes}`}
          action={<LinkButton label="See the postings" href={`/postings?account=${upload.accountId}`} />}
        />
      )}
      <Tally tally={report} />
      {isDryRun && report.preview.length > 0 && (
        <Panel title="The first rows">
          <Table
            rows={report.preview}
            keyOf={({ row }) => row}
            columns={[
              { heading: 'Title', cell: ({ title }) => <Text fw={540}>{title}</Text> },
              { heading: 'Company', cell: ({ company }) => company },
              { heading: 'Location', cell: ({ location }) => location },
              { heading: 'Source', cell: ({ sourceUrl }) => sourceUrl && <Aside>{withoutScheme(sourceUrl)}</Aside> },
              { heading: 'Result', kind: 'short', cell: ({ outcome }) => OUTCOMES[outcome] },
            ]}
          />
        </Panel>
      )}
    </>
  );
}
