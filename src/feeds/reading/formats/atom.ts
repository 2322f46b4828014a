import type { Draft } from '../draft.ts';
import type { Format } from '../format.ts';
import { rootName, type XmlElement, xmlEntries } from '../syntax/xml.ts';
import { textToHtml } from '../values/description.ts';
import { resolveLink } from '../values/links.ts';
import { namedFields } from './xml-fields.ts';

function pageUrl(entry: XmlElement, base: string | undefined): string | undefined {
  const link = entry.all('link').find((each) => (each.attribute('rel') ?? 'alternate').toLowerCase() === 'alternate');
  const href = link?.attribute('href') ?? link?.text;
  return href && (resolveLink(href, base) ?? href);
}

function toDraft(entry: XmlElement, feedUrl: string | undefined): Draft {
  const content = entry.first('content', 'summary');
  const heading = entry.first('title');
  const title = heading?.text;
  return {
    ...namedFields(entry),
    title: heading?.attribute('type') === 'html' ? title?.replace(/<\/?[a-z][^<>]*>/gi, '') : title,
    description: content?.attribute('type') === 'text' ? textToHtml(content.text) : content?.markup,
    sourceUrl: pageUrl(entry, entry.attribute('xml:base') ?? feedUrl),
    postedAt: entry.first('published', 'updated')?.text,
    tags: entry.all('category').map((category) => category.attribute('label') ?? category.attribute('term')),
  };
}

export const atom: Format = {
  recognises: (head) => rootName(head) === 'feed',
  entries: ({ text, context }) => xmlEntries(text, /^entry$/, (entry) => toDraft(entry, context.url)),
};
