import type { ApiReply } from './host.ts';
import type { JobPosting } from './job-posting.ts';

/** Plain data, because it passes between threads. */
export interface BoardRequest {
  url: string;
  /** Sent as JSON, with POST. */
  body?: Record<string, unknown>;
  /** Default: JSON or XML. */
  accept?: string;
  /** A 4xx other than 429 is passed on to the reader, and does not end the read. */
  isOptional?: boolean;
  /** The least time that the site wants between requests. */
  gapMs?: number;
  /** What the reader of its reply must know of earlier ones. */
  note?: string;
}

export interface ListedJob {
  /** What the list says. It needs a `url`, which tells the job from the others. */
  posting: JobPosting;
  /** Asked for when the job is new, or `posting` or `changedAt` is not what it was. */
  details?: BoardRequest;
  changedAt?: unknown;
}

/** What one reply adds to a board's list. */
export interface ListPage {
  jobs: ListedJob[];
  next?: BoardRequest[];
  /** How many jobs the whole list is said to have. With fewer, the read is not complete. */
  total?: unknown;
  /** The employer's name, for jobs that give none. */
  company?: string;
  /** Why the list may lack open jobs, as a sentence for the operator. */
  gap?: string;
}

interface BoardBase {
  /** The host's name, as people write it. */
  host: string;
  /** Stands in for the company's name. */
  name: string;
  /** Where the list starts. It is the same for every spelling of the board's URL. */
  listUrl: URL;
}

/** A board whose list is a file in one of the import formats. */
export interface FileBoard extends BoardBase {
  format: 'greenhouse' | 'lever' | 'ashby';
}

/** A board whose replies are turned into schema.org postings. Its readers run on a thread, and keep no state. */
export interface ApiBoard extends BoardBase {
  /** How the first request differs from a plain GET of `listUrl`. */
  firstRequest?: Partial<BoardRequest>;
  /** Undefined for a reply that is not the list. */
  readList(reply: ApiReply, request: BoardRequest): ListPage | undefined;
  /** What a job's own reply adds to the list's entry. Undefined for a reply that is not about a job. */
  readDetails?(reply: ApiReply): JobPosting | undefined;
  /** Set if an empty list need not mean that there are no jobs: what else it can mean. */
  emptyMayMean?: string;
}

/** An employer's list of open jobs. */
export type Board = FileBoard | ApiBoard;

export const HTML = 'text/html';
export const MAX_LIST_PAGES = 1000;
export const MAX_LIST_JOBS = 50_000;

/** The offset of each page after the first, which held `size` jobs. One more than is read shows that the list goes on. */
export function laterOffsets(total: unknown, size: number): number[] {
  const pages = size > 0 ? Math.min(Math.ceil(Number(total) / size) - 1, MAX_LIST_PAGES) : 0;
  return Array.from({ length: pages }, (_, page) => (page + 1) * size);
}

/** The page that has a job for each of `items`, or undefined for anything but an array. */
export function pageOf(
  items: unknown,
  read: (item: unknown) => ListedJob,
  rest?: Omit<ListPage, 'jobs'>,
): ListPage | undefined {
  return Array.isArray(items) ? { jobs: items.map(read), ...rest } : undefined;
}
