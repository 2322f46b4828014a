import { decodeHTML } from 'entities';
import { hasTags } from '../../../postings/plain-text.ts';
import type { Draft } from '../draft.ts';
import type { Format, Source } from '../format.ts';
import { checkFieldLengths } from '../limits.ts';
import { hasJsonKey, type Json } from '../syntax/json.ts';
import { periodIn } from '../values/salary.ts';
import { jsonRecords } from './json-records.ts';

// Many jobs can share a requisition, and a job's offices are not where it is.
const names = { absolute_url: 'sourceUrl', requisition_id: null, offices: null } as const;
const PAY = { salaryMin: 'min_cents', salaryMax: 'max_cents', salaryCurrency: 'currency_type', salaryPeriod: 'title' };
const CUSTOM_FIELDS = Object.entries({
  workplaceType: /^(workplace|location|remote) type$/i,
  employmentType: /^(employment|job) type$/i,
});

/** Only the custom fields with a known meaning are read: the others can name recruiters. */
function customField(job: Json, name: RegExp): string | undefined {
  const field = job.get('metadata').items.find((item) => name.test(item.get('name').text ?? ''));
  return field?.get('value').items[0]?.text;
}

/** The span of all pay ranges in the first one's currency and period. Only a range's title can name its period. */
function pay(job: Json, { columns }: Source): Draft {
  const all = job.get('pay_input_ranges').items.map((range) => ({
    min_cents: Number(range.get('min_cents').text) / 100,
    max_cents: Number(range.get('max_cents').text) / 100,
    currency_type: range.get('currency_type').text?.toUpperCase(),
    title: periodIn(range.get('title').text?.slice(0, 200) ?? ''),
  }));
  const [first] = all;
  if (!first) return {};
  const ranges = all.filter(
    ({ currency_type, title }) => currency_type === first.currency_type && title === first.title,
  );
  const sorted = (key: 'min_cents' | 'max_cents'): number[] =>
    ranges
      .map((range) => range[key])
      .filter(Boolean)
      .sort((a, b) => a - b);
  const span = { ...first, min_cents: sorted('min_cents')[0], max_cents: sorted('max_cents').at(-1) };
  return columns.readByFormat(PAY, 'pay_input_ranges', (key) => span[key as keyof typeof span]);
}

function refine(draft: Draft, job: Json, source: Source): Draft {
  const { description } = checkFieldLengths(draft);
  if (description && !hasTags(description)) draft.description = decodeHTML(description);
  draft.idScope = 'greenhouse';
  for (const [field, name] of CUSTOM_FIELDS) {
    const value = customField(job, name);
    if (value)
      Object.assign(
        draft,
        source.columns.readByFormat({ [field]: 'value' }, 'metadata', () => value),
      );
  }
  return Object.assign(draft, pay(job, source));
}

export const greenhouse: Format = {
  syntax: 'json',
  names,
  recognises: (head) => hasJsonKey(head, 'absolute_url|internal_job_id') || /^\s*{\s*"jobs"\s*:\s*\[\s*]/i.test(head),
  entries: (source) => jsonRecords(source, { names, refine }),
};
