import { ashby } from './ashby.ts';
import { bambooHr } from './bamboohr.ts';
import { greenhouse } from './greenhouse.ts';
import type { Host, HostPosting } from './host.ts';
import { join } from './join.ts';
import { linkedIn } from './linkedin.ts';
import { oracle } from './oracle.ts';
import { personio } from './personio.ts';
import { pinpoint } from './pinpoint.ts';
import { recruitee } from './recruitee.ts';
import { rippling } from './rippling.ts';
import { smartRecruiters } from './smartrecruiters.ts';
import { successFactors } from './successfactors.ts';
import { teamtailor } from './teamtailor.ts';
import { workable } from './workable.ts';
import { workday } from './workday.ts';

// Lever (404) and iCIMS (410) say "closed" with the page's status, so the general check is their host check.
// Lever's API must not be asked: it answers 404 for open confidential postings.
const HOSTS: readonly Host[] = [
  ashby,
  bambooHr,
  join,
  linkedIn,
  personio,
  pinpoint,
  recruitee,
  rippling,
  smartRecruiters,
  teamtailor,
  workable,
  workday,
  // These match URLs on any domain, so they come last.
  greenhouse,
  oracle,
  successFactors,
];

export function recognizePosting(url: URL, feedUrl?: URL): HostPosting | undefined {
  for (const host of HOSTS) {
    const posting = host(url, feedUrl);
    if (posting) return posting;
  }
  return undefined;
}
