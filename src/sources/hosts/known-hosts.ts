import { ashby } from './ashby.ts';
import { bambooHr } from './bamboohr.ts';
import { greenhouse } from './greenhouse.ts';
import type { Host, HostPosting } from './host.ts';
import { icims } from './icims.ts';
import { join } from './join.ts';
import { lever } from './lever.ts';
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

const HOSTS: readonly Host[] = [
  bambooHr,
  icims,
  join,
  lever,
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
  ashby,
  greenhouse,
  oracle,
  successFactors,
];

function firstAnswer<T>(ask: (host: Host) => T | undefined): T | undefined {
  for (const host of HOSTS) {
    const answer = ask(host);
    if (answer) return answer;
  }
  return undefined;
}

export function recognizePosting(url: URL, feedUrl?: URL): HostPosting | undefined {
  return firstAnswer((host) => host.postingAt?.(url, feedUrl));
}

/** One key for all of a host's spellings of a job's URL. It need not lead to a page. Undefined for other sites. */
export function canonicalJobUrl(url: URL): string | undefined {
  return firstAnswer((host) => host.canonicalUrl(url));
}
