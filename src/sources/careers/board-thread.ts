import { hash } from 'node:crypto';
import { createContext, Script } from 'node:vm';
import { gunzipSync } from 'node:zlib';
import { decodeBuffer } from 'encoding-sniffer';
import {
  type ApiBoard,
  type BoardRequest,
  HTML,
  type ListPage,
  MAX_LIST_JOBS,
  MAX_LIST_PAGES,
} from '../hosts/board.ts';
import type { ApiReply } from '../hosts/host.ts';
import { parseJson, textAt } from '../hosts/values.ts';
import { discover, type Findings, type Lead } from './discovery.ts';
import { boardOf } from './leads.ts';

export interface RawReply {
  status: number;
  bytes: Uint8Array;
  charset?: string;
}

export interface ReplyTask {
  lead: Lead;
  request: BoardRequest;
  reply: RawReply;
}

/** A list's entry, with its posting as JSON text, which costs the main thread little to receive. */
export interface ReadJob {
  /** Outlasts a change of title, which can change the URL. */
  key: string;
  url?: string;
  title?: string;
  posting: string;
  details?: BoardRequest;
  /** Changes when the entry does. */
  version: string;
}

export type ReadPage = Omit<ListPage, 'jobs' | 'total'> & { jobs: ReadJob[]; total?: number };

const DEADLINE_MS = 30_000;
const MAX_UNPACKED_BYTES = 64 * 1024 ** 2;
/** `JSON.parse` cannot be stopped, and a thread that runs out of memory within it takes the process along. */
const MAX_JSON_MARKS = 3_000_000;

// A script's time-out stops any code that it calls, a regular expression too.
const timed = new Script('work()');
const context = createContext({});

function inTime<T>(work: () => T): T {
  context.work = work;
  try {
    return timed.runInContext(context, { timeout: DEADLINE_MS });
  } finally {
    context.work = undefined;
  }
}

function textOf({ bytes, charset }: RawReply, isPage: boolean): string {
  let buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // A sitemap may be a gzip file.
  if (buffer[0] === 0x1f && buffer[1] === 0x8b) buffer = gunzipSync(buffer, { maxOutputLength: MAX_UNPACKED_BYTES });
  let marks = 0;
  for (const byte of buffer) if (byte === 0x2c || byte === 0x5b || byte === 0x7b) marks++;
  if (marks > MAX_JSON_MARKS) throw new Error('too many values');
  if (!isPage) return new TextDecoder().decode(buffer);
  return decodeBuffer(buffer, { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8' });
}

function digest(text: string): string {
  return hash('sha256', text, 'base64url').slice(0, 22);
}

function apiReply({ reply, request }: ReplyTask): ApiReply {
  const text = textOf(reply, request.accept === HTML);
  return { status: reply.status, text, json: parseJson(text) };
}

export function readList(task: ReplyTask): ReadPage | undefined {
  return inTime(() => {
    const page = (boardOf(task.lead) as ApiBoard).readList(apiReply(task), task.request);
    if (!page) return undefined;
    // One more than is ever read shows that the list goes on.
    const jobs = page.jobs.slice(0, MAX_LIST_JOBS + 1).map(({ posting, details, changedAt }) => {
      const [json, url] = [JSON.stringify(posting), textAt(posting, 'url')];
      const key = digest(textAt(posting, 'identifier') ?? url ?? '');
      const version = digest(`${json}${textAt(changedAt)}`);
      return { key, url, title: textAt(posting, 'title'), posting: json, details, version };
    });
    return { ...page, jobs, next: page.next?.slice(0, MAX_LIST_PAGES), total: Number(textAt(page.total)) || undefined };
  });
}

/** The posting's properties, as JSON text. */
export function readDetails(task: ReplyTask): string | undefined {
  return inTime(() => JSON.stringify((boardOf(task.lead) as ApiBoard).readDetails?.(apiReply(task))));
}

export function readPage({ url, reply }: { url: string; reply: RawReply }): Findings {
  return inTime(() => discover(textOf(reply, true), new URL(url)));
}
