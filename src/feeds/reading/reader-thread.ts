import { constants, getPriority, setPriority } from 'node:os';
import { type MessagePort, workerData } from 'node:worker_threads';
import { ClientError, type ErrorCode } from '../../errors.ts';
import { textTerms } from '../../search/ranks.ts';
import type { FormatName, ReadContext } from './options.ts';
import { receive, send } from './port-stream.ts';
import { type FeedRow, readFeed } from './read.ts';

export interface ReaderTask {
  context: ReadContext;
  bytesPort: MessagePort;
  rowsPort: MessagePort;
}

export interface ReaderMessage {
  format?: FormatName;
  rows?: FeedRow[];
  warnings?: readonly string[];
  refusal?: { code: ErrorCode; message: string };
}

const ROWS_PER_MESSAGE = 25;
const CHARACTERS_PER_MESSAGE = 50_000;
const MESSAGES_AHEAD = 50;

async function* messages({ context, bytesPort }: ReaderTask): AsyncGenerator<ReaderMessage> {
  try {
    const file = await readFeed(receive<Uint8Array>(bytesPort), context);
    yield { format: file.format };
    let rows: FeedRow[] = [];
    let characters = 0;
    for await (const row of file.rows) {
      if (row.kind === 'posting') {
        row.terms = textTerms(row.content);
        characters += row.content.description?.length ?? 0;
      }
      if (rows.push(row) < ROWS_PER_MESSAGE && characters < CHARACTERS_PER_MESSAGE) continue;
      yield { rows };
      rows = [];
      characters = 0;
    }
    yield { rows, warnings: file.warnings };
  } catch (error) {
    if (!(error instanceof ClientError)) throw error;
    yield { refusal: { code: error.code, message: error.message } };
  }
}

// This thread is ahead of the database, and should leave it the processor. Only Linux gives a thread its own priority.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const task: ReaderTask = workerData;
await send(task.rowsPort, messages(task), { window: MESSAGES_AHEAD });
