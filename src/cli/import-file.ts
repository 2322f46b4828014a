import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { SingleBar } from 'cli-progress';
import type { ImportReport, PreviewRow } from '../feeds/importing/report.ts';
import { columnsOf, openFile, type SharedFlags } from './import-flags.ts';
import { printable } from './printable.ts';
import { withServer } from './server-connection.ts';

export interface ImportFlags extends SharedFlags {
  dryRun?: boolean;
  json?: boolean;
}

const SOME_ROWS_REJECTED = 2;

function queryOf(flags: ImportFlags): URLSearchParams {
  const { url: _url, account: _account, column: _column, json: _json, ignore = [], ...options } = flags;
  const columns = Object.entries(columnsOf(flags) ?? {}).map(([field, header]) => [`column.${field}`, header]);
  return new URLSearchParams(
    [...Object.entries(options), ...columns, ...ignore.map((name) => ['ignore', name])].map(
      ([name, value]) => [String(name), String(value)] as [string, string],
    ),
  );
}

/** The server reads only as fast as it stores, so the bytes sent are a fair measure of progress. */
async function* counted(bytes: AsyncIterable<Buffer>, bar: SingleBar): AsyncGenerator<Buffer> {
  for await (const chunk of bytes) {
    yield chunk;
    bar.increment(chunk.length);
  }
}

function previewLine({ row, outcome, originType, title, company, expiresAt }: PreviewRow): string {
  const expiry = expiresAt ? `expires ${expiresAt}` : 'no expiry';
  return [
    `row ${row}`.padEnd(8),
    outcome.padEnd(9),
    originType.padEnd(10),
    expiry.padEnd(32),
    company ? `${title} (${company})` : title,
  ].join('  ');
}

function describe(report: ImportReport, dryRun: boolean): string[] {
  const { created, updated, unchanged, heldBack, expired, repeated, skipped, rejectedCount, rejected } = report;
  const rare = Object.entries({
    repeated,
    skipped,
    expired,
    'held back as deleted, dead or expired': heldBack,
    'waiting for approval': report.waiting,
  }).filter(([, count]) => count > 0);
  const counts = [...Object.entries({ created, updated, unchanged, rejected: rejectedCount }), ...rare];
  return [
    ...(dryRun ? report.preview.map(previewLine) : []),
    ...rejected.map(({ row, reason }) => `Rejected row ${row}: ${reason}`),
    ...(rejectedCount > rejected.length ? [`… and ${rejectedCount - rejected.length} more.`] : []),
    ...report.warnings,
    `${dryRun ? 'Dry run, nothing stored. ' : ''}Read as ${report.format}: ${counts.map(([name, count]) => `${count} ${name}`).join(', ')}.`,
  ];
}

export async function importFile(path: string, flags: ImportFlags): Promise<void> {
  const query = queryOf(flags);
  if (path !== '-') query.set('fileName', basename(path));
  const file = path === '-' ? undefined : await openFile(path);
  const size = (await file?.stat())?.size;
  await withServer(flags.url, async (server) => {
    const accountId = await server.accountId(flags.account);
    const bar = new SingleBar({
      format: '{bar} {percentage}%, {eta_formatted} left',
      etaBuffer: 2000,
      clearOnComplete: true,
      linewrap: true,
    });
    if (size) bar.start(size, 0);
    const body = Readable.from(counted(file?.createReadStream() ?? process.stdin, bar), { objectMode: false });
    const report = await server
      .post<ImportReport>(`/accounts/${accountId}/imports?${query}`, body, 'application/octet-stream')
      .finally(() => bar.stop());
    const lines = flags.json ? [JSON.stringify(report)] : describe(report, flags.dryRun ?? false);
    process.stdout.write(`${lines.map(printable).join('\n')}\n`);
    if (report.rejectedCount > 0) process.exitCode = SOME_ROWS_REJECTED;
  }).finally(() => file?.close());
}
