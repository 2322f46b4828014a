import type { OutboundReply } from '../../outbound/reply.ts';
import type { ReadJob, ReadPage } from '../../sources/careers/board-thread.ts';
import type { Lead } from '../../sources/careers/discovery.ts';
import { onThread } from '../../sources/careers/on-thread.ts';
import { type ApiBoard, type BoardRequest, MAX_LIST_JOBS, MAX_LIST_PAGES } from '../../sources/hosts/board.ts';
import { type Conditions, isUnchanged, type ReadOutcome } from './feed-source.ts';
import { BadReply, isSitesFailure, MB, type SiteRequests } from './site-requests.ts';

export type BoardJob = ReadJob & { url: string };

const MAX_REPLY_BYTES = 64 * MB;
const MAX_CHARACTERS = 128 * MB;
/** A host that ignores the paging would otherwise be asked for every page that its total calls for. */
const MAX_REPEATING_PAGES = 5;

/** One read of a board's list, through all its pages. */
export class BoardList {
  readonly outcome: ReadOutcome = { remarks: [] };
  /** By URL. */
  readonly jobs = new Map<string, BoardJob>();
  company?: string;
  private total = 0;
  private characters = 0;
  private hasNamelessJob = false;
  private repeatingPages = 0;
  /** By their JSON, so that none is made twice. A loop over a map also takes in what is added meanwhile. */
  private readonly queue = new Map<string, BoardRequest>();

  constructor(
    private readonly requests: SiteRequests,
    private readonly lead: Lead,
    private readonly board: ApiBoard,
  ) {}

  /** Returns false if the site says that nothing has changed. Throws if it failed before it gave any job. */
  async read(conditions: Conditions): Promise<boolean> {
    this.enqueue({ url: this.board.listUrl.href, ...this.board.firstRequest });
    let pageCount = 0;
    try {
      for (const request of this.queue.values()) {
        if (this.isOverLimit(pageCount)) return true;
        const ownConditions = pageCount++ === 0 ? conditions : {};
        const reply = await this.requests.ask(request, ownConditions);
        if (isUnchanged(reply, ownConditions)) {
          reply.discard();
          return false;
        }
        const page = await this.pageIn(reply, request);
        this.add(page);
        const holdsAll = this.queue.size === 1 && !page.jobs.some(({ details }) => details);
        if (holdsAll) this.outcome.onlyReply = reply;
      }
    } catch (error) {
      if (this.jobs.size === 0 || !isSitesFailure(error)) throw error;
      Object.assign(this.outcome, { isPartial: true, failure: error });
      return true;
    }
    this.judge();
    return true;
  }

  private async pageIn(reply: OutboundReply, request: BoardRequest): Promise<ReadPage> {
    const { status, url } = reply;
    const isExcused = request.isOptional && status >= 400 && status < 500 && status !== 429;
    if (status !== 200 && !isExcused) throw this.requests.refusal(reply);
    const task = { lead: this.lead, request, reply: await this.requests.whole(reply, MAX_REPLY_BYTES) };
    const page = await onThread('readList', task);
    if (page) return page;
    const { host } = new URL(request.url);
    const instead = url.host === host ? '' : ` It redirects to ${url.host}, so the board may not exist.`;
    throw new BadReply(`${host} did not answer with a ${this.board.host} list of jobs.${instead}`, status);
  }

  private add({ jobs, next = [], total = 0, company, gap }: ReadPage): void {
    const before = this.jobs.size;
    for (const job of jobs) {
      const { url, posting } = job;
      if (!url) this.hasNamelessJob = true;
      if (!url || this.jobs.has(url)) continue;
      if (this.jobs.size === MAX_LIST_JOBS) {
        this.noteGap(`Only the first ${MAX_LIST_JOBS} jobs of a list are read.`);
        break;
      }
      this.jobs.set(url, { ...job, url });
      this.characters += posting.length;
    }
    this.repeatingPages = jobs.length > 0 && this.jobs.size === before ? this.repeatingPages + 1 : 0;
    this.total = Math.max(this.total, total);
    this.company ??= company;
    if (gap) this.noteGap(gap);
    for (const request of next) this.enqueue(request);
  }

  private enqueue(request: BoardRequest): void {
    const key = JSON.stringify([request.url, request.body]);
    if (this.queue.has(key)) this.noteGap("The list's pages lead in a circle.");
    else if (this.queue.size <= MAX_LIST_PAGES) this.queue.set(key, request);
  }

  private isOverLimit(pageCount: number): boolean {
    const isTooLong =
      pageCount === MAX_LIST_PAGES || this.jobs.size === MAX_LIST_JOBS || this.characters > MAX_CHARACTERS;
    const isRepeating = this.repeatingPages === MAX_REPEATING_PAGES;
    if (isTooLong)
      this.noteGap(
        `The list goes on past ${MAX_LIST_PAGES} pages, ${MAX_LIST_JOBS} jobs or ${MAX_CHARACTERS / MB} MB.`,
      );
    if (isRepeating) this.noteGap("The list's pages only repeat earlier ones.");
    return isTooLong || isRepeating;
  }

  private judge(): void {
    const { host, emptyMayMean } = this.board;
    const { size } = this.jobs;
    if (size === 0 && this.hasNamelessJob) throw new BadReply(`No entry of the ${host} list has an address.`, 200);
    if (size < this.total) this.noteGap(`The list gave ${size} jobs, but says that there are ${this.total}.`);
    else if (this.hasNamelessJob) this.noteGap('The list has an entry without an address.');
    else if (size === 0 && emptyMayMean)
      this.noteGap(`${host} lists no jobs. It answers the same for ${emptyMayMean}.`);
  }

  private noteGap(remark: string): void {
    this.outcome.isPartial = true;
    if (!this.outcome.remarks.includes(remark)) this.outcome.remarks.push(remark);
  }
}
