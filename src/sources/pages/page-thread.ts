import { createContext, Script } from 'node:vm';
import { decodeBuffer } from 'encoding-sniffer';
import type { PageQuestion } from './finding.ts';
import { type Judgement, judgePage } from './judge.ts';
import { Page } from './markup/page.ts';
import type { Sheets } from './markup/styles.ts';

export interface PageTask {
  bytes: Uint8Array;
  charset: string | undefined;
  isCut: boolean;
  url: string;
  askedUrl: string;
  question: PageQuestion;
  sheets: Sheets;
  deadlineMs: number;
}

// A script's time-out stops any code that it calls, a regular expression too. It counts from the start of the work,
// not of the thread, and leaves the thread fit for the next page.
const timed = new Script('work()');
const context = createContext({});

/** What a worker thread does with one page. */
export default function readPage(task: PageTask): Judgement {
  context.work = (): Judgement => judge(task);
  try {
    return timed.runInContext(context, { timeout: task.deadlineMs });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return { kind: 'inconclusive', remark: 'the page took too long to read', isUnfinished: true };
  } finally {
    context.work = undefined;
  }
}

function judge({ bytes, charset, url, askedUrl, question, sheets, isCut }: PageTask): Judgement {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const html = decodeBuffer(buffer, { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8' });
  return judgePage(new Page(html, new URL(url)), question, { asked: new URL(askedUrl), sheets, isCut });
}
