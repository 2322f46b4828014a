import type { Draft } from '../draft.ts';
import type { Format, Source } from '../format.ts';
import { hasJsonKey, type Json } from '../syntax/json.ts';
import { jsonRecords } from './json-records.ts';

const names = { jobUrl: 'sourceUrl', department: 'tags', team: 'tags', compensation: null } as const;
const PAY = { salaryMin: 'minValue', salaryMax: 'maxValue', salaryCurrency: 'currencyCode', salaryPeriod: 'interval' };

/** The first component can be equity. */
function pay(job: Json, { columns }: Source): Draft {
  const components = job.get('compensation').get('summaryComponents').items;
  const salary = components.find((component) => component.get('compensationType').text?.toLowerCase() === 'salary');
  if (!salary || job.get('shouldDisplayCompensationOnJobPostings').text?.toLowerCase() === 'false') return {};
  return columns.readByFormat(PAY, 'compensation.summaryComponents', (key) => salary.get(key).amount);
}

function refine(draft: Draft, job: Json, source: Source): Draft {
  const naming = { ...draft, company: undefined, id: job.get('id').text, sourceUrl: job.get('jobUrl').text };
  return { ...draft, ...pay(job, source), naming: { ...naming, idScope: 'ashby' } };
}

export const ashby: Format = {
  syntax: 'json',
  names,
  recognises: (head) =>
    hasJsonKey(head, 'jobUrl|isListed|apiVersion') &&
    hasJsonKey(head, 'jobs|publishedAt') &&
    (hasJsonKey(head, 'title') || /"jobs"\s*:\s*\[\s*]/i.test(head)),
  entries: (source) => jsonRecords(source, { names, refine }),
};
