import type { SiteFragment, SourceAnswer } from '../generated/graphql.ts';
import type { Tone } from '../ui/states.tsx';

/** What an answer says about the job that was asked for, and about its site. */
export const ANSWERS: Record<SourceAnswer, { job: string; jobTone: Tone; site: string; siteTone: Tone }> = {
  OPEN: { job: 'The job is open', jobTone: 'good', site: 'Answering', siteTone: 'good' },
  INCONCLUSIVE: {
    job: 'The page shows neither the job nor that it is closed',
    jobTone: 'warn',
    site: 'Answering',
    siteTone: 'good',
  },
  GONE: { job: 'The job is gone', jobTone: 'bad', site: 'Answering', siteTone: 'good' },
  TURNED_AWAY: { job: 'The site turned us away', jobTone: 'warn', site: 'Turning us away', siteTone: 'warn' },
  SILENT: { job: 'The site did not answer', jobTone: 'warn', site: 'Silent', siteTone: 'bad' },
  OUR_FAULT: { job: 'This server could not ask', jobTone: 'warn', site: 'Could not ask', siteTone: 'warn' },
};

/** A healthy site has a job that is gone now and then, but not so many in a row. */
const GONE_RUN = 5;

/** How a site is doing, by its latest answers. */
export function conditionOf(activity: SiteFragment['activity']): { label: string; tone: Tone } {
  if (!activity) return { label: 'Not asked yet', tone: 'plain' };
  const { lastAnswer, lastAnswerRun, open, inconclusive } = activity;
  if (lastAnswer === 'GONE' && (lastAnswerRun >= GONE_RUN || open + inconclusive === 0))
    return { label: 'Says its jobs are gone', tone: 'warn' };
  return { label: ANSWERS[lastAnswer].site, tone: ANSWERS[lastAnswer].siteTone };
}
