import type { Draft } from '../draft.ts';
import type { Format } from '../format.ts';
import type { Json } from '../syntax/json.ts';
import { jsonRecords } from './json-records.ts';

const BAMBOO_WORKPLACES = ['on-site', 'remote', 'hybrid'];

/** BambooHR numbers its kinds of workplace. */
function refine(draft: Draft, job: Json): Draft {
  const isBamboo = job.get('jobOpeningName').text ?? job.get('jobOpening').get('jobOpeningName').text;
  return isBamboo ? { ...draft, workplaceType: BAMBOO_WORKPLACES[Number(draft.workplaceType)] } : draft;
}

export const json: Format = {
  syntax: 'json',
  recognises: (head) => /^\s*({|\[\s*[[{"\]\d])/.test(head),
  entries: (source) => jsonRecords(source, { refine }),
};
