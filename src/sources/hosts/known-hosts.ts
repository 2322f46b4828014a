import { ashby } from './ashby.ts';
import { greenhouse } from './greenhouse.ts';
import type { Host, HostPosting } from './host.ts';
import { linkedIn } from './linkedin.ts';
import { smartRecruiters } from './smartrecruiters.ts';
import { workable } from './workable.ts';
import { workday } from './workday.ts';

// Lever (404) and iCIMS (410) say "closed" with the page's status, so the general check is their host check.
// Lever's API must not be asked: it answers 404 for open confidential postings.
const HOSTS: readonly Host[] = [ashby, greenhouse, linkedIn, smartRecruiters, workable, workday];

export function recognizePosting(url: URL): HostPosting | undefined {
  for (const host of HOSTS) {
    const posting = host(url);
    if (posting) return posting;
  }
  return undefined;
}
