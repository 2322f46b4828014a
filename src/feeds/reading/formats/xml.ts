import { badInput } from '../../../errors.ts';
import type { Draft } from '../draft.ts';
import type { Format } from '../format.ts';
import { rootName, type XmlElement } from '../syntax/xml.ts';
import { xmlRecords } from './xml-records.ts';

/** Only under such a root is the lack of any job an empty list, and not some error page. */
const ROOT_OF_A_LIST = /^(source|rss)$|job|vacanc|position|posting|offer/;

function refine(draft: Draft, job: XmlElement): Draft {
  if (draft.naming) draft.naming.id ??= job.attribute('id');
  return draft;
}

export const xml: Format = {
  syntax: 'xml',
  recognises: (head) => !/^(html|head|body|script|)$/.test(rootName(head) ?? ''),

  async *entries(source) {
    let isEmpty = true;
    for await (const entry of xmlRecords(source, 'job', refine)) {
      isEmpty = false;
      yield entry;
    }
    if (isEmpty && (source.context.records || !ROOT_OF_A_LIST.test(rootName(source.head) ?? ''))) {
      throw badInput(
        'The XML holds no list of jobs. If it has one, give the name of its elements as the records option.',
      );
    }
  },
};
