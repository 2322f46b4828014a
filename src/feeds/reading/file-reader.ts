import { MessageChannel } from 'node:worker_threads';
import type { Clock } from '../../clock.ts';
import { ClientError, hasErrorCode } from '../../errors.ts';
import { BLOCK_BYTES, inBlocks } from './blocks.ts';
import type { FormatName, ReadContext } from './options.ts';
import { receive, send } from './port-stream.ts';
import type { FeedFile, FeedRow } from './read.ts';
import { type Claim, ReaderPlaces } from './reader-places.ts';
import type { ReaderMessage, ReaderTask } from './reader-thread.ts';
import type { FileField } from './records/columns.ts';
import type { Doubt } from './remarks.ts';
import { peek } from './syntax/text.ts';
import type { ThreadPool } from './thread-pool.ts';

const BYTES_AHEAD = 2 * BLOCK_BYTES;

export interface IncomingFile {
  bytes: AsyncIterable<Uint8Array>;
  context: ReadContext;
  /** Who sends it. One owner cannot take all the places. */
  owner: string;
  signal?: AbortSignal;
}

/** Reads each file on a thread that it has to itself, so that no file can stall the server or use up its memory. */
export class FileReader {
  private readonly places: ReaderPlaces;

  constructor(
    clock: Clock,
    private readonly threads: ThreadPool,
  ) {
    this.places = new ReaderPlaces(clock);
  }

  async read<T>({ bytes, context, owner, signal }: IncomingFile, use: (file: FeedFile) => Promise<T>): Promise<T> {
    const source = inBlocks(bytes);
    // Most files fit into one block, and ask for a place only when their sender has finished.
    const [[first], blocks] = await peek(source, 1);
    const stop = new AbortController();
    const claim: Claim = { owner, isArriving: first?.length === BLOCK_BYTES, stop };
    const cancel = (): void => stop.abort(signal?.reason);
    signal?.addEventListener('abort', cancel);
    try {
      signal?.throwIfAborted();
      await this.places.take(claim);
      return await use(await fileFrom(this.readOnThread(this.places.watch(claim, blocks), context, stop)));
    } finally {
      signal?.removeEventListener('abort', cancel);
      stop.abort();
      source.return(undefined).catch(() => {});
    }
  }

  /** Aborts `stop` after the last message, so that the place is free while the last rows are being stored. */
  private async *readOnThread(
    blocks: AsyncIterable<Uint8Array<ArrayBuffer>>,
    context: ReadContext,
    stop: AbortController,
  ): AsyncGenerator<ReaderMessage> {
    const { signal } = stop;
    signal.throwIfAborted();
    const [toThread, fromThread] = [new MessageChannel(), new MessageChannel()];
    const task: ReaderTask = { context, bytesPort: toThread.port2, rowsPort: fromThread.port2 };
    const fail = (error: unknown): void => stop.abort(explained(error));
    const thread = this.threads.take().on('error', fail);
    let hasFinished = false;
    signal.addEventListener('abort', () => {
      thread.off('error', fail);
      toThread.port1.close();
      fromThread.port1.close();
      if (hasFinished) this.threads.giveBack(thread);
      else void thread.terminate();
    });
    thread.postMessage(task, [task.bytesPort, task.rowsPort]);
    send(toThread.port1, blocks, {
      window: BYTES_AHEAD,
      sizeOf: (block) => block.length,
      memoryOf: (block) => block.buffer,
      signal,
    }).catch(fail);
    for await (const message of receive<ReaderMessage>(fromThread.port1, signal)) {
      hasFinished = message.isLast === true;
      if (hasFinished) stop.abort();
      if (message.refusal)
        throw new ClientError(message.refusal.code, message.refusal.message, message.refusal.details);
      yield message;
      if (message.isLast) return;
    }
  }
}

function explained(error: unknown): unknown {
  if (!hasErrorCode(error, 'ERR_WORKER_OUT_OF_MEMORY')) return error;
  return new ClientError('PAYLOAD_TOO_LARGE', 'Reading the file takes more memory than one import may use. Split it.');
}

async function fileFrom(messages: AsyncGenerator<ReaderMessage>): Promise<FeedFile> {
  const format = (await messages.next()).value.format as FormatName;
  const notes = { warnings: [] as string[], fields: [] as FileField[], doubts: [] as Doubt[] };
  async function* rows(): AsyncGenerator<FeedRow> {
    for await (const message of messages) {
      notes.warnings.push(...(message.notes?.warnings ?? []));
      notes.fields.push(...(message.notes?.fields ?? []));
      notes.doubts.push(...(message.notes?.doubts ?? []));
      yield* message.rows ?? [];
    }
  }
  return { format, rows: rows(), ...notes };
}
