import { makeStorable } from '../../text.ts';
import type { Loss, PageFinding, PageFingerprint, PageQuestion } from './finding.ts';
import { knownTo, linesToRemember, packLines } from './fingerprint.ts';
import { JobTitle } from './job-title.ts';
import { Layout } from './layout.ts';
import type { Line, Page } from './markup/page.ts';
import { refreshTargetOf } from './markup/refresh.ts';
import { scriptsOf } from './markup/script-data.ts';
import type { Sheets } from './markup/styles.ts';
import { findNotices } from './notices/notices.ts';
import { kindOf, type PageKind } from './page-kind.ts';
import { findJob, type Presence } from './presence.ts';

/** A finding as it passes between threads, or the stylesheets that are needed for one. */
export type Judgement =
  | Exclude<PageFinding, { kind: 'refresh' }>
  | { kind: 'refresh'; href: string }
  | { kind: 'needsStyles'; hrefs: string[] };

export interface Circumstances {
  /** The address before any redirect. */
  asked: URL;
  sheets: Sheets;
  /** Only the start of the page was read, so what it seems to lack may be further down. */
  isCut: boolean;
}

const QUOTE_CHARS = 170;
/** Script data that has lost less than this has only been edited. */
const JOB_DATA_CHARS = 500;

const NOTHING_SHOWN: Record<PageKind, string> = {
  signIn: 'a sign-in page',
  wall: 'a bot wall',
  job: 'the page has neither the title nor the description of the job',
  shell: 'only a script fills the page',
  other: 'a list, a home page or an empty page',
};

const LOST: Record<Loss, string> = {
  job: 'the job has vanished from its page',
  markup: 'the page has lost its JobPosting markup',
  apply: 'the page has lost its way to apply, and has a new line',
};

/** Says what a page shows of a job, alone or against the page's own past. */
export function judgePage(page: Page, question: PageQuestion, { asked, sheets, isCut }: Circumstances): Judgement {
  const { job, before, neighbours = [] } = question;
  const title = job && new JobTitle(job.title);
  const layout = new Layout(page, title);
  const isTemplate = knownTo(before ? [before, ...neighbours] : neighbours);

  const isElsewhere = asked.href !== page.url.href;
  const notices = findNotices({ layout, title, sheets, isTemplate, isElsewhere, wasShown: before !== undefined });
  if (notices.wanted.length > 0) return { kind: 'needsStyles', hrefs: notices.wanted };
  if (notices.certain && !isCut) return { kind: 'closed', remark: `the page says "${quote(notices.certain)}"` };

  const kind = kindOf(layout, asked);
  const presence = title ? findJob(layout, title, job.description ?? '') : anyJob(layout, kind);
  const isPresent = presence === 'text' || presence === 'data';
  const target = isPresent && layout.describes() ? undefined : refreshTargetOf(page);
  if (target) return { kind: 'refresh', href: target.href };

  // A hidden notice is not remembered, so that it counts once the site shows it.
  const lines = linesToRemember(page.lines, notices.closedSounding).filter((line) => !notices.hidden.includes(line));
  const dataLength = scriptsOf(page).reduce((sum, { length }) => sum + length, 0);
  const now = { hasMarkup: layout.postings > 0, hasApply: layout.hasApply };
  const mayHideJob = isCut || presence === 'link' || (!isPresent && (kind === 'signIn' || kind === 'wall'));
  if (before && !mayHideJob) {
    let lost: Loss | undefined;
    if (!presence && hasVanished(kind, before, dataLength)) lost = 'job';
    else if (before.hasMarkup && !now.hasMarkup) lost = 'markup';
    else if (before.hasApply && !now.hasApply && kind !== 'shell' && !lines.every(isTemplate)) lost = 'apply';
    if (lost) return { kind: 'changed', lost, remark: LOST[lost] };
  }

  const doubt = notices.certain ?? notices.doubtful;
  if (doubt) return { kind: 'inconclusive', remark: `the page may be closed: "${quote(doubt)}"` };
  if (!isPresent) return { kind: 'inconclusive', remark: NOTHING_SHOWN[kind] };
  const fingerprint = { ...now, lines: packLines(lines), ...(presence === 'data' && { dataLength }) };
  return {
    kind: 'shown',
    remark: presence === 'data' ? "the page's data has the job" : 'the page shows the job',
    fingerprint,
  };
}

function anyJob(layout: Layout, kind: PageKind): Presence | undefined {
  return kind === 'job' && (layout.postings === 1 || layout.hasApply) ? 'text' : undefined;
}

function hasVanished(kind: PageKind, { dataLength: lengthBefore }: PageFingerprint, dataLength: number): boolean {
  if (kind === 'job') return false;
  if (lengthBefore === undefined) return kind === 'other';
  return lengthBefore - dataLength >= Math.min(JOB_DATA_CHARS, lengthBefore / 3);
}

function quote({ text }: Line): string {
  return makeStorable(text.slice(0, QUOTE_CHARS));
}
