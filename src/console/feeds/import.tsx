import { Box, Checkbox, Input, SimpleGrid } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { AccountField } from '../accounts/account-parts.tsx';
import { Refusal } from '../api/connection.ts';
import { useConnection } from '../api/hooks.ts';
import type { TallyFragment } from '../generated/graphql.ts';
import { ActionButton, type Fields, Form, LinkButton } from '../ui/actions.tsx';
import { counted } from '../ui/format.ts';
import { Page, Panel } from '../ui/layout.tsx';
import { Notice } from '../ui/states.tsx';
import { ImportHistory } from './import-history.tsx';
import {
  type Doubt,
  Doubts,
  FieldChoices,
  type FileField,
  type Mapping,
  NO_MAPPING,
  withMapping,
} from './import-mapping.tsx';
import { type PreviewRow, PreviewRows } from './import-preview.tsx';
import { FORMATS } from './labels.ts';
import { ReadOptionFields, readOptionsIn } from './read-options.tsx';
import { Tally } from './tally.tsx';

interface Upload {
  accountId: string;
  file: File;
  options: URLSearchParams;
}

interface Notes {
  fields?: FileField[];
  doubts?: Doubt[];
}

type Report = TallyFragment & Notes & { preview: PreviewRow[]; timeZone: string };

/** A refusal can still say what the file holds, or ask a question about it. */
type Preview = { upload: Upload; mapping: Mapping; notes: Notes } & ({ report: Report } | { refusal: string });

function queryOf(fields: Fields, file: File): URLSearchParams {
  const { keywords, columns: _columns, ...options } = readOptionsIn(fields);
  const query = new URLSearchParams(keywords.map((keyword) => ['keywords', keyword]));
  for (const [name, value] of Object.entries({ ...options, fileName: file.name })) if (value) query.set(name, value);
  if (fields.has('trustIds')) query.set('trustIds', 'true');
  return query;
}

export function ImportView(): ReactNode {
  const connection = useConnection();
  const fileInput = useRef<HTMLInputElement>(null);
  /** Raised by each change, so that the reply to an earlier choice is dropped. */
  const turn = useRef(0);
  const [mapping, setMapping] = useState(NO_MAPPING);
  const [preview, setPreview] = useState<Preview>();
  const [imported, setImported] = useState<{ accountId: string; report: Report }>();

  const send = async ({ accountId, file, options }: Upload, chosen: Mapping, isDryRun: boolean): Promise<Report> => {
    const path = `/accounts/${accountId}/imports?dryRun=${isDryRun}&${withMapping(options, chosen)}`;
    return (await connection.request('POST', path, file)).json();
  };
  const show = async (upload: Upload, chosen: Mapping): Promise<void> => {
    const own = ++turn.current;
    setMapping(chosen);
    setImported(undefined);
    const outcome = await send(upload, chosen, true).then(
      (report) => ({ report, notes: report }),
      (error: Error) => ({ refusal: error.message, notes: error instanceof Refusal ? error.details : {} }),
    );
    if (own === turn.current) setPreview({ upload, mapping: chosen, ...outcome });
  };
  const start = async (fields: Fields): Promise<void> => {
    const file = fileInput.current?.files?.[0];
    if (file) await show({ accountId: fields.text('accountId'), file, options: queryOf(fields, file) }, mapping);
  };
  const store = async ({ upload, mapping: chosen }: Preview): Promise<void> => {
    const report = await send(upload, chosen, false);
    forget();
    setImported({ accountId: upload.accountId, report });
  };
  const forget = (): void => {
    turn.current++;
    setPreview(undefined);
  };

  return (
    <Page title="Import" about="A spreadsheet, or a job feed in XML or JSON. You see a preview first.">
      <Panel>
        {/* A preview is of what was chosen then, so any change takes it away. */}
        <Box p="lg" onChange={forget}>
          <Form submit="Preview" run={start}>
            <SimpleGrid cols={{ base: 1, sm: 2 }}>
              <Input.Wrapper label="File" required>
                <Input type="file" ref={fileInput} required onChange={() => setMapping(NO_MAPPING)} />
              </Input.Wrapper>
              <AccountField onChange={forget} />
            </SimpleGrid>
            <ReadOptionFields>
              <Checkbox
                name="trustIds"
                label="Trust its ids"
                description="Replaces the postings that have them, even if it looks like another file."
              />
            </ReadOptionFields>
          </Form>
        </Box>
      </Panel>
      {preview && (
        <PreviewView
          preview={preview}
          mapping={mapping}
          onChange={(chosen) => void show(preview.upload, chosen)}
          onImport={() => store(preview)}
        />
      )}
      {imported && (
        <>
          <Notice
            tone="good"
            title={`Imported ${changesIn(imported.report)}`}
            action={<LinkButton label="See the postings" href={`/postings?account=${imported.accountId}`} />}
          />
          <Tally tally={imported.report} />
        </>
      )}
      <ImportHistory />
    </Page>
  );
}

function changesIn({ created, updated }: Report): string {
  return counted(created + updated, 'posting');
}

interface PreviewProps {
  preview: Preview;
  /** Ahead of the preview's own while the file is being read again. */
  mapping: Mapping;
  onChange(mapping: Mapping): void;
  onImport(): Promise<void>;
}

function PreviewView({ preview, mapping, onChange, onImport }: PreviewProps): ReactNode {
  const { fields = [], doubts = [] } = preview.notes;
  const report = 'report' in preview ? preview.report : undefined;
  const isReady = report && mapping === preview.mapping && report.created + report.updated > 0;
  return (
    <>
      {'refusal' in preview && (
        <Notice tone="bad" title="The file could not be read">
          {preview.refusal}
        </Notice>
      )}
      {report && (
        <Notice
          tone="busy"
          title="This is a preview. Nothing is stored yet."
          action={<ActionButton label={`Import ${changesIn(report)}`} rank="main" disabled={!isReady} run={onImport} />}
        >
          {preview.upload.file.name} was read as {FORMATS[report.format]}.
        </Notice>
      )}
      <Doubts doubts={doubts} mapping={mapping} onChange={onChange} />
      <FieldChoices fields={fields} mapping={mapping} onChange={onChange} />
      {report && <PreviewRows rows={report.preview} timeZone={report.timeZone} />}
      {report && <Tally tally={report} />}
    </>
  );
}
