import type { Format } from '../format.ts';
import { hasJsonKey } from '../syntax/json.ts';
import { jsonRecords } from './json-records.ts';

const names = {
  text: 'title',
  hostedUrl: 'sourceUrl',
  categories: null,
  'categories.location': 'location',
  'categories.allLocations': 'location',
  'categories.commitment': 'employmentType',
  'categories.department': 'tags',
  'categories.team': 'tags',
  lists: 'descriptionPart',
  'lists.text': 'heading',
  salaryDescription: 'descriptionPart',
  additional: 'descriptionPart',
} as const;

export const lever: Format = {
  syntax: 'json',
  names,
  recognises: (head) => hasJsonKey(head, 'hostedUrl') || /^\s*\[\s*]\s*$/.test(head),
  entries: (source) => jsonRecords(source, { names, refine: (draft) => Object.assign(draft, { idScope: 'lever' }) }),
};
