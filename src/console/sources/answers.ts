import type { SourceAnswer } from '../generated/graphql.ts';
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
