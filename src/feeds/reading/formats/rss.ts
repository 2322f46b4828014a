import type { Draft } from '../draft.ts';
import type { Format } from '../format.ts';
import { MAX_FIELD_LENGTH } from '../limits.ts';
import type { Columns } from '../records/columns.ts';
import { rootName, type XmlElement } from '../syntax/xml.ts';
import { joinParts, MAX_LIST_ITEMS, oneLine, readEmploymentType } from '../values/words.ts';
import { xmlRecords } from './xml-records.ts';

// WP Job Manager's namespace is each site's own address, so only its prefix can be matched.
const names = {
  guid: 'id',
  link: 'sourceUrl',
  'content:encoded': 'description',
  pubDate: 'postedAt',
  'job_listing:company': 'company',
  'job_listing:location': 'location',
  'job_listing:salary': 'salary',
  'job_listing:job_type': 'employmentType',
} as const;

/** We Work Remotely puts one before each country from which a job may be done. */
const FLAG = /\p{Regional_Indicator}{2}/u;

function wpJobManager(item: XmlElement, draft: Draft): Draft {
  const category = item.first('job_listing:job_category')?.text.slice(0, MAX_FIELD_LENGTH);
  return {
    // It escapes its values inside CDATA.
    salary: oneLine(draft.salary),
    // Some sites keep the type in the category.
    employmentType: readEmploymentType(category)
      ? joinParts([draft.employmentType, category], ', ')
      : draft.employmentType,
  };
}

/** We Work Remotely writes "Company: Role". Its `state` is the head office, not where the work is. */
function weWorkRemotely(item: XmlElement, { title = '', country = '' }: Draft, columns: Columns): Draft {
  const colon = title.indexOf(': ');
  return {
    ...(colon > 0 && { company: title.slice(0, colon), title: title.slice(colon + 1) }),
    ...columns.readByFormat({ location: '' }, 'region', () => item.first('region')?.text),
    state: undefined,
    country: undefined,
    otherPlaces: country.split(FLAG, MAX_LIST_ITEMS).map((name) => ({ location: name.replace(/(,? and|,) ?$/, '') })),
    workplaceType: 'remote',
  };
}

function refine(draft: Draft, item: XmlElement, columns: Columns, feedIsWeWorkRemotely: boolean): Draft {
  const guid = item.first('guid');
  const isPermalink = guid?.attribute('ispermalink') !== 'false' && /^https?:/i.test(guid?.text ?? '');
  const link = item.first('link')?.text ?? (isPermalink ? guid?.text : undefined);
  const hasItsShape = !draft.company && ['region', 'type', 'expires_at'].every((name) => item.all(name).length > 0);
  const dialect = feedIsWeWorkRemotely || hasItsShape ? weWorkRemotely : wpJobManager;
  const naming = draft.naming && {
    ...draft.naming,
    id: guid?.text ?? draft.naming.id,
    sourceUrl: link ?? draft.naming.sourceUrl,
    company: oneLine(item.first('job_listing:company')?.text) ?? draft.naming.company,
    location: oneLine(item.first('job_listing:location')?.text) ?? draft.naming.location,
    ...dialect(item, draft.naming, columns),
  };
  return { ...draft, sourceUrl: draft.sourceUrl ?? link, ...dialect(item, draft, columns), naming };
}

export const rss: Format = {
  syntax: 'xml',
  names,
  recognises: (head) =>
    /^(rss|rdf:rdf)$/.test(rootName(head) ?? '') && (/<item[\s>]/i.test(head) || !/<job[\s>]/i.test(head)),
  entries(source) {
    const [channel = ''] = source.head.split(/<item[\s>]/i, 1);
    const isWeWorkRemotely = /<link>\s*https?:\/\/weworkremotely\.com\//i.test(channel);
    return xmlRecords(source, 'item', (draft, item) => refine(draft, item, source.columns, isWeWorkRemotely));
  },
};
