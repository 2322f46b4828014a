import type { PostingContent } from '../../postings/content.ts';
import { textTerms } from '../../search/ranks.ts';

/**
 * A posting's long texts as the reader thread hands them over: as UTF-8, in memory that several rows share. As strings
 * they would keep the main thread's garbage collector busy for a sixth of an import.
 */
export interface PreparedText {
  description: Uint8Array | null;
  textTerms: { marks: string; words: Uint8Array };
}

/** Moves each row's description into `prepared`, and returns the memory that holds them all. */
export function prepareTexts(rows: readonly { content: PostingContent; prepared?: PreparedText }[]): ArrayBuffer {
  const texts = rows.map((row) => ({ row, description: row.content.description, ...textTerms(row.content) }));
  const size = texts.reduce(
    (sum, { description, words }) => sum + Buffer.byteLength(description ?? '') + Buffer.byteLength(words),
    0,
  );
  const bytes = Buffer.allocUnsafeSlow(size);
  let end = 0;
  const encode = (text: string): Uint8Array => {
    const start = end;
    end += bytes.write(text, start);
    return bytes.subarray(start, end);
  };
  for (const { row, description, marks, words } of texts) {
    row.prepared = {
      description: description === null ? null : encode(description),
      textTerms: { marks, words: encode(words) },
    };
    row.content.description = null;
  }
  return bytes.buffer as ArrayBuffer;
}

/** Frees the texts of rows that are stored, with all before them. The last may share its memory with rows to come. */
export function freeTexts(rows: readonly { prepared?: PreparedText }[]): void {
  const memories = new Set(rows.flatMap(({ prepared }) => (prepared?.textTerms.words.buffer as ArrayBuffer) ?? []));
  // Memory that is handed to nobody goes at once, without waiting for a pass over the whole heap.
  structuredClone(null, { transfer: [...memories].slice(0, -1) });
}
