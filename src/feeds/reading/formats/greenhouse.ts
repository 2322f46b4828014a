import { decodeHTML } from 'entities';
import type { Draft } from '../draft.ts';
import type { Format } from '../format.ts';
import { checkFieldLengths } from '../limits.ts';
import { hasJsonKey, type Json, jsonEntries } from '../syntax/json.ts';
import { hasTags } from '../values/description.ts';

/** Only the custom fields with a known meaning are read: the others can name recruiters. */
function customField(job: Json, name: RegExp): string | undefined {
  const field = job.get('metadata').items.find((item) => name.test(item.get('name').text ?? ''));
  return field?.get('value').items[0]?.text;
}

/** The span of all pay ranges in the first one's currency. They state no period. */
function pay(job: Json): Draft {
  const all = job.get('pay_input_ranges').items;
  const currencyOf = (range?: Json): string | undefined => range?.get('currency_type').text?.toUpperCase();
  const salaryCurrency = currencyOf(all[0]);
  const ranges = all.filter((range) => currencyOf(range) === salaryCurrency);
  const outermost = (key: string, pick: (a: number, b: number) => number): number | undefined => {
    const cents = ranges.map((range) => Number(range.get(key).text)).filter(Boolean);
    return cents.length > 0 ? cents.reduce((a, b) => pick(a, b)) / 100 : undefined;
  };
  return { salaryCurrency, salaryMin: outermost('min_cents', Math.min), salaryMax: outermost('max_cents', Math.max) };
}

function toDraft(job: Json): Draft {
  const content = job.get('content').text;
  checkFieldLengths({ description: content });
  return {
    id: job.get('id').text,
    idScope: 'greenhouse',
    title: job.get('title').text,
    company: job.get('company_name').text,
    location: job.get('location').get('name').text ?? job.get('location').text,
    workplaceType: customField(job, /^(workplace|location|remote) type$/i),
    employmentType: customField(job, /^(employment|job) type$/i),
    description: content && !hasTags(content) ? decodeHTML(content) : content,
    sourceUrl: job.get('absolute_url').strictText,
    postedAt: job.get('first_published').strictText,
    expiresAt: job.get('application_deadline').strictText,
    tags: job.get('departments').items.map((department) => department.get('name').text),
    ...pay(job),
  };
}

export const greenhouse: Format = {
  recognises: (head) => hasJsonKey(head, 'absolute_url|internal_job_id') || /^\s*{\s*"jobs"\s*:\s*\[\s*]/i.test(head),
  entries: ({ text, warn }) =>
    jsonEntries(text, toDraft, (reply, count) => {
      const total = Number(reply.get('meta').get('total').text);
      if (total > count) warn(`The list has ${count} jobs, but says that there are ${total}.`);
    }),
};
