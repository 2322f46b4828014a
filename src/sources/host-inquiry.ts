import type { ApiAnswer, HostApi } from './host-api.ts';
import type { HostPosting, Meaning, Question, Reading } from './hosts/host.ts';
import { recognizePosting } from './hosts/known-hosts.ts';
import { type SourceCheck, sourceCheck, type VerifyOptions } from './verification.ts';

const MAX_QUESTIONS_IN_A_ROW = 3;

/** What a host has said. After an API's reply, the remark names the request, and `status` is the reply's. */
type Statement = Meaning & { status?: number };

/** A statement that ends the check. */
export type Verdict = Statement & { answer: 'open' | 'gone' | 'turnedAway' };

/** What hosts say during one check: about the posting's URL, and about each URL that it leads to. */
export class HostInquiry {
  /** A check may go through the same redirects twice, and asks nothing twice. */
  private readonly answers = new Map<string, ApiAnswer | undefined>();
  /** The last URL on the way that a host recognised. */
  private posting?: HostPosting;
  private statement?: Statement;

  constructor(
    private readonly api: HostApi,
    private readonly options: VerifyOptions,
  ) {}

  get verdict(): Verdict | undefined {
    const { statement } = this;
    return statement && isVerdict(statement) ? statement : undefined;
  }

  /** A list lacks the job, and only its page can still save it. */
  get needsPage(): boolean {
    return this.statement?.answer === 'unlisted';
  }

  /** Starts, or starts again, from the posting's own URL. */
  async startAt(url: URL): Promise<void> {
    this.posting = undefined;
    this.statement = undefined;
    await this.arriveAt(url);
  }

  /** Takes in a redirect or a meta refresh, and returns whether its target is still worth fetching. */
  async leadsTo(target: URL): Promise<boolean> {
    await this.hear(this.posting?.readRedirect?.(target));
    if (!this.verdict) await this.arriveAt(target);
    return !this.verdict;
  }

  /** Joins the page's answer with what a host has said that was not enough by itself. */
  weigh(page: SourceCheck): SourceCheck {
    const { statement } = this;
    if (!statement || isVerdict(statement)) return page;
    const { statusCode, pageRead, siteAnswered } = page;
    const evidence = `${statement.remark}, and ${page.evidence}`;
    const overrule = (answer: Verdict['answer']): SourceCheck => ({
      ...sourceCheck(answer, evidence, statusCode),
      pageRead,
      siteAnswered,
    });
    if (statement.answer === 'noBoard' && page.isNotFound) return overrule('turnedAway');
    const wasReadWhole = pageRead && !page.isUnfinished;
    const pageLacksJob = page.answer === 'gone' || (page.answer === 'inconclusive' && wasReadWhole);
    return statement.answer === 'unlisted' && pageLacksJob ? overrule('gone') : { ...page, evidence };
  }

  private async arriveAt(url: URL): Promise<void> {
    const { feedUrl } = this.options;
    const posting = recognizePosting(url, (feedUrl && URL.parse(feedUrl)) || undefined);
    if (!posting) return;
    this.posting = posting;
    await this.hear(posting.question);
  }

  /** Asks what the host's rules call for, until they give a meaning or have nothing more to ask. */
  private async hear(reading: Reading, questionsLeft = MAX_QUESTIONS_IN_A_ROW): Promise<void> {
    if (!reading || 'answer' in reading) {
      this.statement = reading ?? this.statement;
      return;
    }
    const answer = questionsLeft > 0 && (await this.askOnce(reading));
    if (!answer) return;
    const { status, reading: next } = answer;
    if ('url' in next) return this.hear(next, questionsLeft - 1);
    this.statement = { ...next, status, remark: `GET ${reading.url.href.slice(0, 200)} ${status} (${next.remark})` };
  }

  private async askOnce(question: Question): Promise<ApiAnswer | undefined> {
    const key = `${question.url.href} ${'id' in question ? question.id : ''}`;
    if (!this.answers.has(key)) this.answers.set(key, await this.api.ask(question, this.options));
    return this.answers.get(key);
  }
}

function isVerdict(statement: Statement): statement is Verdict {
  return statement.answer !== 'unlisted' && statement.answer !== 'noBoard';
}
