import { LRUCache } from 'lru-cache';
import type { Draft } from '../draft.ts';
import { type Field, locateFields } from '../field-names.ts';
import type { XmlElement } from '../syntax/xml.ts';
import { joinParts, splitList } from '../values/words.ts';

// A feed's jobs have few different lists of elements, and matching names is the costly part of reading one.
const layouts = new LRUCache<string, Map<Field, number[]>>({
  maxSize: 100_000,
  sizeCalculation: (_layout, names) => names.length + 1,
  memoMethod: (names) => locateFields(names.split(' ')),
});

/** An element's text, or its children's as a list: `<location><city>…</city><country>…</country></location>`. */
function listText(element: XmlElement): string | undefined {
  const parts = element.children.map((child) => child.text);
  return parts.length > 0 ? joinParts(parts, ', ') : element.text;
}

/** The fields that the children of `job` hold under any of their usual names. Nothing else of it is read. */
export function namedFields(job: XmlElement): Draft {
  const elements = job.children.filter((child) => !child.isBlank);
  const draft: Draft = {};
  for (const [field, positions] of layouts.memo(elements.map((element) => element.name).join(' '))) {
    const found = positions.flatMap((position) => elements[position] ?? []);
    const [element] = found;
    if (!element) continue;
    if (field === 'tags') draft.tags = found.flatMap((list) => splitList(listText(list)));
    else if (field === 'description') draft.description = element.markup;
    else if (field === 'company') draft.company = (element.first('name') ?? element).text;
    else draft[field] = field === 'location' ? listText(element) : element.text;
  }
  return draft;
}
