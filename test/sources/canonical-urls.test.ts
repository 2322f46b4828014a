import { expect, test } from 'vitest';
import { canonicalJobUrl } from '../../src/sources/hosts/known-hosts.ts';

const UUID = '6f1c2a34-5b6d-4e7f-8a90-000000000001';
const ORACLE = 'acme.fa.em2.oraclecloud.com/hcmUI/CandidateExperience';
const keyOf = (address: string) => canonicalJobUrl(new URL(`https://${address}`));

const SPELLINGS = [
  [
    'boards.greenhouse.io/acme/jobs/7',
    'job-boards.greenhouse.io/Acme/jobs/7/?gh_src=x#app',
    'job-boards.eu.greenhouse.io/acme/jobs/7',
    'boards.greenhouse.io/embed/job_app?for=acme&token=7',
    'www.acme.example/careers?gh_jid=7',
  ],
  ['boards.greenhouse.io/acme/jobs/8'],
  [`jobs.lever.co/acme/${UUID}`, `jobs.lever.co/Acme/${UUID}/apply?lever-source=x`],
  [`jobs.ashbyhq.com/acme/${UUID}`, `jobs.ashbyhq.com/Acme/${UUID}/application`, `acme.example/?ashby_jid=${UUID}`],
  [
    'acme.wd5.myworkdayjobs.com/Careers/job/Leeds/Cook_R_1',
    'acme.wd5.myworkdayjobs.com/de-DE/careers/job/York/Head-Cook_R_1/apply/applyManually',
    'acme.wd5.myworkdayjobs.com/en-US/Careers/details/Cook_R_1?q=cook',
    'wd5.myworkdaysite.com/recruiting/acme/Careers/job/Leeds/Cook_R_1',
  ],
  ['acme.wd5.myworkdayjobs.com/Careers/job/Leeds/Cook_JR_1'],
  ['other.wd5.myworkdayjobs.com/Careers/job/Leeds/Cook_R_1'],
  ['jobs.smartrecruiters.com/Acme/744-cook?oga=true', 'www.smartrecruiters.com/acme/744'],
  ['apply.workable.com/acme/j/A1B2/apply/', 'apply.workable.com/j/A1B2', 'acme.workable.com/j/a1b2'],
  ['acme.teamtailor.com/jobs/7-cook', 'acme.teamtailor.com/en/jobs/7-chef/applications/new'],
  ['acme.recruitee.com/o/cook', 'acme.recruitee.com/l/nl/o/cook/c/new'],
  ['acme.jobs.personio.de/job/7', 'acme.jobs.personio.com/job/7/apply?language=en'],
  [`acme.pinpointhq.com/en/postings/${UUID}`, `acme.pinpointhq.com/postings/${UUID}/applications/new`],
  ['acme.bamboohr.com/careers/7', 'acme.bamboohr.com/jobs/view.php?id=7'],
  ['other.bamboohr.com/careers/7'],
  ['join.com/companies/acme/7-cook', 'www.join.com/companies/acme/7?pid=x'],
  [`ats.rippling.com/acme/jobs/${UUID}`, `ats.rippling.com/en-GB/acme/jobs/${UUID}/apply`],
  [`${ORACLE}/en/sites/CX_1/job/7`, `${ORACLE}/de/sites/Acme/requisitions/preview/7/apply/email`],
  ['jobs.acme.example/job/Leeds-Cook/1234567801/', 'jobs.acme.example/Brand/job/Cook/1234567801/?locale=de_DE'],
  ['www.linkedin.com/jobs/view/7', 'uk.linkedin.com/jobs/view/cook-at-acme-7?trk=x'],
  ['careers-acme.icims.com/jobs/7/cook/job?mobile=false', 'careers-acme.icims.com/jobs/7/login'],
];

test('all spellings of a job have one key, which no other job has', () => {
  const keys = SPELLINGS.map((spellings) => [...new Set(spellings.map(keyOf))]);
  expect(keys).toEqual(SPELLINGS.map(() => [expect.stringMatching(/^https:/)]));
  expect(new Set(keys.flat()).size).toBe(SPELLINGS.length);
});

test.each([
  'acme.example/jobs/7',
  'acme.example/job/leeds/7/',
  'boards.greenhouse.io/acme',
  'jobs.lever.co/acme',
  `jobs.lever.co.example/acme/${UUID}`,
  'acme.wd5.myworkdayjobs.com/en-US/Careers',
])('%s has none', (address) => {
  expect(keyOf(address)).toBeUndefined();
});
