/** What a host says about one of its postings. */
export interface Meaning {
  /**
   * The first three end the check. After the other two, the page is asked as well:
   * - `unlisted`: the job is gone unless its page shows it, because a list can leave out a job that is open.
   * - `noBoard`: the host does not know the whole board, so the page's 404 says nothing about this job.
   */
  answer: 'open' | 'gone' | 'turnedAway' | 'unlisted' | 'noBoard';
  /** Why, in a few words for the evidence. */
  remark: string;
}

export interface ApiReply {
  status: number;
  text: string;
  /** Undefined when the body is not JSON. */
  json: unknown;
  /** Where the reply points. It is not followed, because a maintenance notice is not the API speaking. */
  redirectTarget?: URL;
}

/** What a reply or a redirect means, or what to ask next. Undefined for any whose meaning is not certain. */
export type Reading = Meaning | Question | undefined;

export type Question = PostingQuestion | BoardQuestion;

/** A request about one posting. */
export interface PostingQuestion {
  url: URL;
  /** Default: JSON. */
  accept?: string;
  read(reply: ApiReply): Reading;
}

/** An entry for each job of a list, or undefined for a reply that is not such a list. */
export type ListedIds = readonly unknown[] | undefined;

/** A request for a board's open postings, among which `id` is looked for. */
export interface BoardQuestion {
  url: URL;
  id: string;
  readIds(reply: ApiReply): ListedIds | Promise<ListedIds>;
  /** Whether the board may have more jobs than the reply holds. Default: no. */
  isPartial?(reply: ApiReply): boolean;
}

/** What a host's own conventions add to the check of one of its postings. */
export interface HostPosting {
  /** Asked before the page. */
  question?: Question;
  /** What it means when the posting's page redirects to `target`. */
  readRedirect?(target: URL): Reading;
}

/** Gives undefined for a URL that is not one of the host's postings. `feedUrl` is the feed that brought the posting. */
export type PostingRule = (url: URL, feedUrl?: URL) => HostPosting | undefined;

/** A hosted recruiting system. Each part gives undefined for a URL that is not the host's. */
export interface Host {
  postingAt?: PostingRule;
  /** The same text for every spelling of one job's URL. It is a key, and need not lead to a page. */
  canonicalUrl(url: URL): string | undefined;
}
