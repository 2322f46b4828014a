import { constants, getPriority, setPriority } from 'node:os';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { ClientError } from '../../errors.ts';
import type { FormatName, ReadContext } from './options.ts';
import { receive, send } from './port-stream.ts';
import { type FeedRow, readFeed } from './read.ts';
import type { FileNotes } from './remarks.ts';

export interface ReaderTask {
  context: ReadContext;
  bytesPort: MessagePort;
  rowsPort: MessagePort;
}

export interface ReaderMessage {
  format?: FormatName;
  rows?: FeedRow[];
  size?: number;
  notes?: FileNotes;
  refusal?: Pick<ClientError, 'code' | 'message' | 'details'>;
  isLast?: boolean;
}

const SIZE_OF_A_MESSAGE = 100_000;
/** Enough for the next batch to be ready when one has been stored. It waits in the main thread's memory. */
const SIZE_AHEAD = 6_000_000;
const SIZE_OF_SHORT_FIELDS = 2000;
const SIZE_OF_A_PLACE = 60;

/** Roughly, in characters. */
function sizeOf(row: FeedRow): number {
  if (row.kind !== 'posting') return SIZE_OF_SHORT_FIELDS;
  const texts = [row.content.description, row.content.sourceUrl, row.content.applyUrl];
  return texts.reduce(
    (size, text) => size + (text?.length ?? 0),
    SIZE_OF_SHORT_FIELDS + SIZE_OF_A_PLACE * (row.content.places?.length ?? 0),
  );
}

async function* messages({ context, bytesPort }: ReaderTask): AsyncGenerator<ReaderMessage> {
  try {
    const file = await readFeed(receive<Uint8Array>(bytesPort), context);
    yield { format: file.format };
    let rows: FeedRow[] = [];
    let size = 0;
    for await (const row of file.rows) {
      rows.push(row);
      size += sizeOf(row);
      if (size < SIZE_OF_A_MESSAGE) continue;
      yield { rows, size };
      rows = [];
      size = 0;
    }
    const { warnings, fields, doubts } = file;
    yield { rows, notes: { warnings, fields, doubts }, isLast: true };
  } catch (error) {
    if (!(error instanceof ClientError)) throw error;
    yield { refusal: { code: error.code, message: error.message, details: error.details }, isLast: true };
  }
}

// This thread is ahead of the database, and should leave it the processor. Only Linux gives a thread its own priority.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

// Any error but a refusal is left unhandled, which ends the thread and reaches the file's reader.
parentPort?.on('message', (task: ReaderTask) => {
  void send(task.rowsPort, messages(task), { window: SIZE_AHEAD, sizeOf: ({ size = 0 }) => size });
});
