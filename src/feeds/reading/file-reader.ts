import { MessageChannel, Worker } from 'node:worker_threads';
import { ClientError } from '../../errors.ts';
import type { FormatName, ReadContext } from './options.ts';
import { receive, send } from './port-stream.ts';
import { type FeedFile, type FeedRow, readFeed } from './read.ts';
import type { ReaderMessage, ReaderTask } from './reader-thread.ts';
import { peek } from './syntax/text.ts';

// A thread cannot load TypeScript, so the built file is used also when this one runs from its source.
const THREAD_SCRIPT = new URL('../../../dist/feeds/reading/reader-thread.js', import.meta.url);
/** A smaller file is read in less time than a thread takes to start. */
const LARGE_FILE_BYTES = 2 * 1024 ** 2;
const MAX_THREADS = 2;
const CHUNKS_AHEAD = 32;

/** Reads a large file on another thread, so that this one is left to store rows and answer requests. */
export class FileReader {
  private threads = 0;

  /** The chunks of `file` are used up: they may be empty afterwards. */
  async read<T>(
    file: AsyncIterable<Uint8Array>,
    context: ReadContext,
    use: (file: FeedFile) => Promise<T>,
  ): Promise<T> {
    const [first, bytes] = await peek(file, LARGE_FILE_BYTES);
    const isLarge = first.reduce((size, chunk) => size + chunk.length, 0) >= LARGE_FILE_BYTES;
    if (!isLarge || this.threads === MAX_THREADS) {
      return readFeed(bytes, context)
        .then(use)
        .finally(() => void bytes.return(undefined).catch(() => {}));
    }
    const [toThread, fromThread] = [new MessageChannel(), new MessageChannel()];
    const task: ReaderTask = { context, bytesPort: toThread.port2, rowsPort: fromThread.port2 };
    const worker = new Worker(THREAD_SCRIPT, {
      workerData: task,
      transferList: [task.bytesPort, task.rowsPort],
      execArgv: [],
      // A small heap is collected sooner. This one still holds the keys of a million rows.
      resourceLimits: { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 },
    });
    const stop = new AbortController();
    this.threads++;
    try {
      worker.on('error', (error) => stop.abort(error));
      send(toThread.port1, bytes, { window: CHUNKS_AHEAD, signal: stop.signal, memoryOf: ownMemory }).catch(
        (error: unknown) => stop.abort(error),
      );
      return await use(await fileFrom(receive<ReaderMessage>(fromThread.port1, stop.signal)));
    } finally {
      stop.abort();
      await worker.terminate();
      this.threads--;
    }
  }
}

/** A chunk's memory, if it can be moved to the thread. Copying would leave tens of megabytes of garbage. */
function ownMemory({ buffer, length }: Uint8Array): ArrayBuffer | undefined {
  return length === buffer.byteLength ? (buffer as ArrayBuffer) : undefined;
}

async function fileFrom(messages: AsyncGenerator<ReaderMessage>): Promise<FeedFile> {
  const accept = ({ refusal, ...message }: ReaderMessage): ReaderMessage => {
    if (refusal) throw new ClientError(refusal.code, refusal.message);
    return message;
  };
  const format = accept((await messages.next()).value).format as FormatName;
  const warnings: string[] = [];
  async function* rows(): AsyncGenerator<FeedRow> {
    for await (const message of messages) {
      warnings.push(...(message.warnings ?? []));
      yield* accept(message).rows ?? [];
    }
  }
  return { format, rows: rows(), warnings };
}
