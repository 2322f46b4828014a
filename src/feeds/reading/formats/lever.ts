import { escapeTags } from '../../../text.ts';
import type { Draft } from '../draft.ts';
import type { Format } from '../format.ts';
import { checkFieldLengths } from '../limits.ts';
import { hasJsonKey, type Json, jsonEntries } from '../syntax/json.ts';
import { textToHtml } from '../values/description.ts';
import { joinParts } from '../values/words.ts';

function section(list: Json): string {
  const heading = list.get('text').text;
  const content = list.get('content').text ?? '';
  return (heading ? `<h3>${escapeTags(heading)}</h3>` : '') + (/^<li/i.test(content) ? `<ul>${content}</ul>` : content);
}

function description(job: Json): string {
  const part = (key: string): string => job.get(key).text ?? textToHtml(job.get(`${key}Plain`).text ?? '');
  const lists = job.get('lists').items;
  checkFieldLengths({ description: lists.map((list) => list.get('text').text).join('') });
  const parts = [part('description'), ...lists.map(section), part('salaryDescription'), part('additional')];
  return parts.filter(Boolean).join('\n');
}

function toDraft(job: Json): Draft {
  const categories = job.get('categories');
  const salary = job.get('salaryRange');
  const places = [categories.get('location'), ...categories.get('allLocations').items].map((place) => place.text);
  return {
    id: job.get('id').text,
    idScope: 'lever',
    title: job.get('text').text,
    location: joinParts(places, '; '),
    country: job.get('country').text,
    workplaceType: job.get('workplaceType').text,
    employmentType: categories.get('commitment').text,
    salaryMin: salary.get('min').amount,
    salaryMax: salary.get('max').amount,
    salaryCurrency: salary.get('currency').text,
    salaryPeriod: salary.get('interval').text,
    description: description(job),
    applyUrl: job.get('applyUrl').text,
    sourceUrl: job.get('hostedUrl').strictText,
    postedAt: job.get('createdAt').strictText,
    tags: [categories.get('department').text, categories.get('team').text],
  };
}

export const lever: Format = {
  recognises: (head) => hasJsonKey(head, 'hostedUrl') || /^\s*\[\s*]\s*$/.test(head),
  entries: ({ text }) => jsonEntries(text, toDraft),
};
