import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { getEncoding } from 'encoding-sniffer';
import { badInput, ClientError, hasErrorCode } from '../../../errors.ts';
import { checkFileSize } from '../limits.ts';
import type { ReadContext } from '../options.ts';

// Room for an XML declaration, but not for a <meta charset> that was pasted into some description.
const DECLARATION_BYTES = 64;
const PIECE_BYTES = 65_536;
/** Those in which spreadsheets are saved, the most common first. */
const ENCODINGS = 'utf-8 windows-1252 windows-1250 windows-1251 windows-1254 macintosh shift_jis gbk big5 euc-kr'.split(
  ' ',
);

/** The first chunks of a stream, at least `length` long unless it is shorter, and the whole stream again. */
export async function peek<Chunk extends { length: number }>(
  stream: AsyncIterable<Chunk>,
  length: number,
): Promise<[Chunk[], AsyncGenerator<Chunk>]> {
  const iterator = stream[Symbol.asyncIterator]();
  const first: Chunk[] = [];
  for (let seen = 0; seen < length; ) {
    const next = await iterator.next();
    if (next.done) break;
    first.push(next.value);
    seen += next.value.length;
  }
  async function* whole(): AsyncGenerator<Chunk> {
    try {
      yield* first;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [first, whole()];
}

export async function* unpacked(file: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const [first, bytes] = await peek(file, 2);
  if (Buffer.concat(first, 2).toString('hex') !== '1f8b') return yield* bytes;
  try {
    yield* pipeline(Readable.from(bytes, { highWaterMark: 1 }), createGunzip({ chunkSize: PIECE_BYTES }), () => {});
  } catch (error) {
    throw hasErrorCode(error, 'Z_BUF_ERROR', 'Z_DATA_ERROR') ? badInput('The gzip file is damaged or cut off.') : error;
  }
}

export function charsetOf(contentType: string | undefined): string | undefined {
  return /charset="?([\w.:-]+)/i.exec(contentType ?? '')?.[1];
}

/** A file's text, in pieces small enough that few entries are held at once. */
export async function* textOf(
  file: AsyncIterable<Uint8Array>,
  context: Pick<ReadContext, 'encoding' | 'charset'>,
): AsyncGenerator<string> {
  const [first, bytes] = await peek(unpacked(file), DECLARATION_BYTES);
  const decoder = new TextDecoder(
    getEncoding(Buffer.concat(first), {
      maxBytes: DECLARATION_BYTES,
      userEncoding: context.encoding,
      transportLayerEncodingLabel: context.encoding ?? context.charset,
      defaultEncoding: 'utf-8',
    }),
    { fatal: true },
  );
  const decode = (piece?: Uint8Array): string => {
    try {
      return decoder.decode(piece, { stream: piece !== undefined });
    } catch {
      throw new ClientError(
        'BAD_USER_INPUT',
        `The file is not valid ${decoder.encoding.toUpperCase()} text. Save it as UTF-8, or set the encoding option (for example to windows-1252).`,
        {
          doubts: [
            { option: 'encoding', choices: ENCODINGS.filter((name) => name !== decoder.encoding.toLowerCase()) },
          ],
        },
      );
    }
  };
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    checkFileSize(size);
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) yield decode(chunk.subarray(at, at + PIECE_BYTES));
  }
  yield decode();
}
