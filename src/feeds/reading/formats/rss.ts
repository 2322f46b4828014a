import type { Draft } from '../draft.ts';
import type { Format } from '../format.ts';
import { rootName, type XmlElement, xmlEntries } from '../syntax/xml.ts';
import { joinParts, oneLine, splitList } from '../values/words.ts';
import { namedFields } from './xml-fields.ts';

/** WP Job Manager's namespace is each site's own address, so only its prefix can be matched. */
function wpJobManager(item: XmlElement, draft: Draft): Draft {
  const field = (name: string): string | undefined => oneLine(item.first(`job_listing:${name}`)?.text);
  return {
    company: field('company') ?? draft.company,
    location: field('location') ?? draft.location,
    salary: field('salary') ?? draft.salary,
    // Some sites keep the type in the category.
    employmentType: joinParts([field('job_type'), field('job_category'), draft.employmentType], ', '),
    tags: [...(draft.tags ?? []), ...splitList(field('job_category'))],
  };
}

/** We Work Remotely writes "Company: Role". Its `state` is the head office, not where the work is. */
function weWorkRemotely(item: XmlElement, { title = '' }: Draft): Draft {
  const colon = title.indexOf(': ');
  return {
    ...(colon > 0 && { company: title.slice(0, colon), title: title.slice(colon + 1) }),
    location: item.first('region')?.text,
    state: undefined,
    workplaceType: 'remote',
  };
}

function toDraft(item: XmlElement, feedIsWeWorkRemotely: boolean): Draft {
  const named = namedFields(item);
  const guid = item.first('guid');
  const permalink = guid?.attribute('ispermalink') !== 'false' && /^https?:/i.test(guid?.text ?? '');
  const draft: Draft = {
    ...named,
    id: guid?.text ?? named.id,
    description: item.first('content:encoded')?.markup ?? named.description,
    sourceUrl: item.first('link')?.text ?? (permalink ? guid?.text : named.sourceUrl),
    postedAt: item.first('pubdate', 'dc:date')?.text ?? named.postedAt,
  };
  const hasItsShape = !draft.company && ['region', 'type', 'expires_at'].every((name) => item.all(name).length > 0);
  return { ...draft, ...(feedIsWeWorkRemotely || hasItsShape ? weWorkRemotely : wpJobManager)(item, draft) };
}

export const rss: Format = {
  recognises: (head) => /^(rss|rdf:rdf)$/.test(rootName(head) ?? ''),
  entries({ head, text }) {
    const isWeWorkRemotely = /<link>\s*https?:\/\/weworkremotely\.com\//i.test(head.split(/<item[\s>]/i, 1)[0] ?? '');
    return xmlEntries(text, /^item$/, (item) => toDraft(item, isWeWorkRemotely));
  },
};
