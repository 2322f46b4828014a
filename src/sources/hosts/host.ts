import type { SourceAnswer } from '../verification.ts';

export interface Meaning {
  answer: Extract<SourceAnswer, 'open' | 'gone' | 'turnedAway'>;
  /** Why, in a few words for the evidence. */
  remark: string;
}

export interface ApiReply {
  status: number;
  /** Undefined when the body is not JSON. */
  json: unknown;
}

/** An API call about one posting. `read` gives undefined for any reply whose meaning is not certain. */
export interface PostingQuestion {
  url: URL;
  read(reply: ApiReply): Meaning | undefined;
}

/** An API call that lists a board's open postings. `readIds` gives undefined for a list that is not well formed. */
export interface BoardQuestion {
  url: URL;
  id: string;
  readIds(json: unknown): string[] | undefined;
}

/** What a host's own conventions add to the check of one of its postings. */
export interface HostPosting {
  /** Asked before the page, which is fetched only if the API says nothing. */
  question?: PostingQuestion | BoardQuestion;
  /** What it means when the posting's page redirects to `target`. */
  readRedirect?(target: URL): Meaning | undefined;
}

/** Gives undefined for a URL that is not one of the host's postings. */
export type Host = (url: URL) => HostPosting | undefined;

export function field(json: unknown, name: string): unknown {
  return typeof json === 'object' && json !== null ? Reflect.get(json, name) : undefined;
}
