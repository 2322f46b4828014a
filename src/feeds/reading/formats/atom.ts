import type { Draft } from '../draft.ts';
import type { Format, Source } from '../format.ts';
import { rootName, type XmlElement } from '../syntax/xml.ts';
import { textToHtml } from '../values/description.ts';
import { resolveLink } from '../values/links.ts';
import { xmlRecords } from './xml-records.ts';

const names = {
  published: 'postedAt',
  updated: 'postedAt',
  content: 'description',
  summary: 'description',
  link: null,
} as const;

function pageUrl(entry: XmlElement, base: string | undefined): string | undefined {
  const link = entry.all('link').find((each) => (each.attribute('rel') ?? 'alternate').toLowerCase() === 'alternate');
  const href = link?.attribute('href') ?? link?.text;
  return href && (resolveLink(href, entry.attribute('xml:base') ?? base) ?? href);
}

/** Atom says in an attribute whether an element holds text or HTML. */
function refine(draft: Draft, entry: XmlElement, { context, columns }: Source): Draft {
  const { title, description, naming } = draft;
  const isText = entry.first('content', 'summary')?.attribute('type') === 'text' && !columns.isMapped('description');
  const link = columns.readByFormat({ sourceUrl: 'href' }, 'link', () => pageUrl(entry, context.url));
  const plainTitle =
    entry.first('title')?.attribute('type') === 'html' ? title?.replace(/<\/?[a-z][^<>]*>/gi, '') : title;
  return {
    ...draft,
    ...link,
    title: plainTitle,
    description: isText && description ? textToHtml(description) : description,
    naming: naming && { ...naming, title: plainTitle, sourceUrl: link.sourceUrl },
  };
}

export const atom: Format = {
  syntax: 'xml',
  names,
  recognises: (head) => rootName(head) === 'feed' && (/<entry[\s>]/i.test(head) || !/<job[\s>]/i.test(head)),
  entries: (source) => xmlRecords(source, 'entry', (draft, entry) => refine(draft, entry, source)),
};
