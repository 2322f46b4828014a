import { Box, Checkbox, Input, SimpleGrid } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { AccountField } from '../accounts/account-parts.tsx';
import { FileChanged, Refusal } from '../api/connection.ts';
import { useConnection } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import { type TallyFragment, UndoImportDocument } from '../generated/graphql.ts';
import { ActionButton, type Fields, Form, LinkButton } from '../ui/actions.tsx';
import { counted } from '../ui/format.ts';
import { Page, Panel } from '../ui/layout.tsx';
import { Notice } from '../ui/states.tsx';
import { inFormWords } from './form-words.ts';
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
import { FORMATS, OPTIONS } from './labels.ts';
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
type Outcome = { notes: Notes } & ({ report: Report } | { refusal: string });
type Preview = { upload: Upload; mapping: Mapping } & Outcome;

function outcomeOf(result: Report | Error): Outcome {
  if (!(result instanceof Error)) return { report: result, notes: result };
  return { refusal: inFormWords(result.message), notes: result instanceof Refusal ? result.details : {} };
}

function queryOf(fields: Fields, file: File): URLSearchParams {
  const { keywords, columns: _columns, ...options } = readOptionsIn(fields);
  const query = new URLSearchParams(keywords.map((keyword) => ['keywords', keyword]));
  for (const [name, value] of Object.entries({ ...options, fileName: file.name })) if (value) query.set(name, value);
  if (fields.has('trustIds')) query.set('trustIds', 'true');
  return query;
}

export function ImportView(): ReactNode {
  // An upload is no GraphQL field, and needs the same scope as its undoing.
  const mayImport = useMay()(UndoImportDocument);
  return (
    <Page title="Import" about="A spreadsheet, or a job feed in XML or JSON. You see a preview first.">
      {mayImport && <NewImport />}
      <ImportHistory />
    </Page>
  );
}

function NewImport(): ReactNode {
  const connection = useConnection();
  const fileInput = useRef<HTMLInputElement>(null);
  /** Raised by each change, so that the reply to an earlier choice is dropped. */
  const turn = useRef(0);
  const [mapping, setMapping] = useState(NO_MAPPING);
  const [preview, setPreview] = useState<Preview>();
  const [imported, setImported] = useState<{ upload: Upload; report: Report }>();
  const [fileFault, setFileFault] = useState<string>();

  const send = async ({ accountId, file, options }: Upload, chosen: Mapping, isDryRun: boolean): Promise<Report> => {
    const path = `/accounts/${accountId}/imports?dryRun=${isDryRun}&${withMapping(options, chosen)}`;
    return (await connection.request('POST', path, file)).json();
  };
  /** The mapping stays, since the file's headers most likely have. */
  const askForFileAgain = ({ message }: FileChanged): void => {
    forget();
    setFileFault(message);
    if (fileInput.current) fileInput.current.value = '';
    fileInput.current?.focus();
  };
  /** Throws a refusal of the form's own options, for the form to show beside them. */
  const show = async (upload: Upload, chosen: Mapping): Promise<void> => {
    const own = ++turn.current;
    setMapping(chosen);
    setImported(undefined);
    const result = await send(upload, chosen, true).catch((error: Error) => error);
    if (own !== turn.current) return;
    if (result instanceof FileChanged) return askForFileAgain(result);
    if (result instanceof Refusal && result.issues.some(({ path }) => upload.options.has(`${path[0]}`))) throw result;
    setPreview({ upload, mapping: chosen, ...outcomeOf(result) });
  };
  const start = async (fields: Fields): Promise<void> => {
    const file = fileInput.current?.files?.[0];
    if (file) await show({ accountId: fields.text('accountId'), file, options: queryOf(fields, file) }, mapping);
  };
  const store = async ({ upload, mapping: chosen }: Preview): Promise<void> => {
    const own = turn.current;
    try {
      const report = await send(upload, chosen, false);
      if (own === turn.current) forget();
      setImported({ upload, report });
    } catch (error) {
      if (error instanceof FileChanged && own === turn.current) askForFileAgain(error);
      else throw error;
    }
  };
  const forget = (): void => {
    turn.current++;
    setPreview(undefined);
    setImported(undefined);
  };
  const onNewFile = (): void => {
    if (!fileFault) setMapping(NO_MAPPING);
    setFileFault(undefined);
  };

  return (
    <>
      <Panel>
        {/* A preview is of what was chosen then, so any change takes it away. */}
        <Box p="lg" onChange={forget}>
          <Form submit="Preview" run={start}>
            <SimpleGrid cols={{ base: 1, sm: 2 }}>
              <Input.Wrapper label="File" required error={fileFault}>
                <Input type="file" ref={fileInput} required onChange={onNewFile} />
              </Input.Wrapper>
              <AccountField onChange={forget} />
            </SimpleGrid>
            <ReadOptionFields>
              <Checkbox
                name="trustIds"
                label={OPTIONS.trustIds}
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
      {imported && <Imported {...imported} />}
    </>
  );
}

function changesIn({ created, updated }: Report): string {
  return counted(created + updated, 'posting');
}

function Imported({ upload: { accountId, file }, report }: { upload: Upload; report: Report }): ReactNode {
  // The button that was pressed has gone with the preview, and the outcome takes its place.
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => outcome.current?.focus(), []);
  const isAllWaiting = report.waiting > 0 && report.waiting === report.created + report.updated;
  const next = isAllWaiting
    ? { label: 'See the ads', href: `/review?account=${accountId}` }
    : { label: 'See the postings', href: `/postings?account=${accountId}` };
  return (
    <>
      <div ref={outcome} tabIndex={-1}>
        <Notice
          tone="good"
          title={isAllWaiting ? `Sent ${changesIn(report)} for review` : `Imported ${changesIn(report)}`}
          action={<LinkButton {...next} />}
        >
          From {file.name}.
        </Notice>
      </div>
      <Tally tally={report} />
    </>
  );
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
