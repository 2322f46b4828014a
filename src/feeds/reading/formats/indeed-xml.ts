import type { Draft } from '../draft.ts';
import type { Format } from '../format.ts';
import { rootName, type XmlElement, xmlEntries } from '../syntax/xml.ts';
import { namedFields } from './xml-fields.ts';

function toDraft(job: XmlElement): Draft {
  const draft = namedFields(job);
  return { ...draft, id: draft.id ?? job.attribute('id') };
}

export const indeedXml: Format = {
  recognises(head) {
    const root = rootName(head);
    if (root === undefined || /^(html|head|body|script|rss|feed|rdf:rdf)$/.test(root)) return false;
    return root === 'source' || root === 'jobs' || /<job[\s>]/i.test(head);
  },
  entries: ({ text }) => xmlEntries(text, /^job$/, toDraft),
};
