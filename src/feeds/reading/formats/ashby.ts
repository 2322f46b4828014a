import type { Draft } from '../draft.ts';
import type { Format } from '../format.ts';
import { hasJsonKey, type Json, jsonEntries } from '../syntax/json.ts';
import { textToHtml } from '../values/description.ts';
import { joinParts } from '../values/words.ts';

function isFalse(value: Json): boolean {
  return value.text?.toLowerCase() === 'false';
}

function pay(job: Json): Draft {
  const components = job.get('compensation').get('summaryComponents').items;
  const salary = components.find((component) => component.get('compensationType').text?.toLowerCase() === 'salary');
  if (!salary || isFalse(job.get('shouldDisplayCompensationOnJobPostings'))) return {};
  return {
    salaryMin: salary.get('minValue').amount,
    salaryMax: salary.get('maxValue').amount,
    salaryCurrency: salary.get('currencyCode').text,
    salaryPeriod: salary.get('interval').text,
  };
}

function toDraft(job: Json): Draft {
  const address = job.get('address').get('postalAddress');
  const places = [job, ...job.get('secondaryLocations').items].map((place) => place.get('location').text);
  return {
    id: job.get('id').text,
    idScope: 'ashby',
    unlisted: isFalse(job.get('isListed')),
    title: job.get('title').text,
    location: joinParts(places, '; '),
    city: address.get('addressLocality').text,
    state: address.get('addressRegion').text,
    country: address.get('addressCountry').text,
    workplaceType: job.get('workplaceType').text,
    remote: job.get('isRemote').text,
    employmentType: job.get('employmentType').text,
    description: job.get('descriptionHtml').text ?? textToHtml(job.get('descriptionPlain').text ?? ''),
    applyUrl: job.get('applyUrl').text,
    sourceUrl: job.get('jobUrl').strictText,
    postedAt: job.get('publishedAt').strictText,
    tags: [job.get('department').text, job.get('team').text],
    ...pay(job),
  };
}

export const ashby: Format = {
  recognises: (head) => hasJsonKey(head, 'jobUrl|isListed|apiVersion') && hasJsonKey(head, 'jobs|publishedAt'),
  entries: ({ text }) => jsonEntries(text, toDraft),
};
