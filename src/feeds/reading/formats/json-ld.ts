import { Parser } from 'htmlparser2';
import { badInput, ClientError } from '../../../errors.ts';
import { type Draft, RowError } from '../draft.ts';
import type { Entry, Format, Source } from '../format.ts';
import { checkDepth, checkEntryLength, checkEntryParts, MAX_PAGE_POSTINGS, overLimit } from '../limits.ts';
import { cellsOf } from '../records/cells.ts';
import type { Columns } from '../records/columns.ts';
import { draftOf } from '../records/drafts.ts';
import { hasJsonKey, type Json, jsonPieces, parseJson, piecesAtStart } from '../syntax/json.ts';
import type { ListTest } from '../syntax/json-splitter.ts';
import { rootName } from '../syntax/xml.ts';
import { resolveLink } from '../values/links.ts';
import { joinParts } from '../values/words.ts';

const isList: ListTest = ([key = '', ...deeper]) => deeper.length === 0 && /^(jobs|@graph|itemListElement)$/i.test(key);

function nameOf(thing: Json): string | undefined {
  return thing.get('name').text ?? thing.text;
}

function placeOf(place: Json): string | undefined {
  const address = place.get('address').items[0] ?? place;
  const parts = ['addressLocality', 'addressRegion', 'addressCountry'].map((key) => nameOf(address.get(key)));
  return joinParts(parts, ', ') ?? nameOf(address) ?? nameOf(place);
}

/** What tells a posting from the others. */
function namingOf(job: Json): Draft {
  const identifier = job.get('identifier').items[0];
  const employer = job.get('hiringOrganization').items[0];
  const company = employer && nameOf(employer);
  const places = joinParts(job.get('jobLocation').items.map(placeOf), '; ');
  return {
    id: identifier?.get('value').text ?? identifier?.text,
    // An identifier is the employer's own, even on a site that many employers share.
    idScope: company?.toLowerCase(),
    title: job.get('title').get('@value').text ?? job.get('title').text ?? job.get('name').text,
    company,
    location: places ?? joinParts(job.get('applicantLocationRequirements').items.map(nameOf), ', '),
    sourceUrl: job.get('url').items[0]?.text,
  };
}

function toDraft(job: Json, columns: Columns): Draft {
  return { ...draftOf(cellsOf(job.asNode('', false), columns)), naming: namingOf(job) };
}

function postingsIn(node: Json): Json[] {
  if (node.isArray) return node.items.flatMap(postingsIn);
  if (!node.isObject) return [];
  if (node.get('@type').items.some((type) => /(^|[/:])JobPosting$/i.test(type.text ?? ''))) return [node];
  return ['@graph', 'itemListElement', 'item', 'mainEntity'].flatMap((key) => postingsIn(node.get(key)));
}

type Found = Entry['draft'];

function unreadable({ message }: Error): Found {
  return () => {
    throw new RowError(message);
  };
}

async function* postingsInJson(
  text: AsyncIterable<string> | Iterable<string>,
  columns: Columns,
): AsyncGenerator<Found> {
  for await (const piece of jsonPieces(text, isList)) {
    try {
      yield* postingsIn(parseJson(piece.text)).map((job) => () => toDraft(job, columns));
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
      yield unreadable(error);
    }
  }
}

async function readPage(text: AsyncIterable<string>): Promise<{ blocks: string[]; canonical?: string }> {
  const page: { blocks: string[]; canonical?: string } = { blocks: [] };
  let block: string | undefined;
  let depth = 0;
  let attributes = 0;
  const parser = new Parser({
    onattribute() {
      checkEntryParts(++attributes, 'attributes');
    },
    onopentag(name, { type, rel, href }) {
      checkDepth(++depth);
      if (name === 'script' && /^\s*application\/ld\+json/i.test(type ?? '')) block = '';
      if (name === 'link' && rel?.toLowerCase() === 'canonical') page.canonical ??= href;
    },
    ontext(part) {
      if (block !== undefined) block += part;
    },
    onclosetag() {
      depth--;
      if (block !== undefined) page.blocks.push(block);
      block = undefined;
    },
  });
  let length = 0;
  for await (const chunk of text) {
    length += chunk.length;
    checkEntryLength(length);
    parser.write(chunk);
  }
  parser.end();
  return page;
}

async function postingsInPage({ text, context, columns }: Source): Promise<Found[]> {
  const { blocks, canonical = '' } = await readPage(text);
  const found: Found[] = [];
  for (const block of blocks.filter((json) => /JobPosting/i.test(json))) {
    // Some templates wrap the JSON in a comment or CDATA, or end it with a semicolon.
    const json = block.replace(/^[^{]{0,40}<!\[CDATA\[|]]>[^}]{0,40}$/g, '');
    const end = Math.max(json.lastIndexOf('}'), json.lastIndexOf(']')) + 1;
    try {
      for await (const posting of postingsInJson([json.slice(json.search(/[[{]/), end)], columns)) {
        if (found.push(posting) > MAX_PAGE_POSTINGS) break;
      }
    } catch (error) {
      if (!(error instanceof ClientError)) throw error;
      found.push(unreadable(error));
    }
    if (found.length > MAX_PAGE_POSTINGS) throw overLimit('The page', MAX_PAGE_POSTINGS, 'postings');
  }
  const [only] = found;
  const address = resolveLink(canonical, context.url) ?? context.url;
  // A posting's own `url` is often the employer's home page.
  if (!only || found.length > 1 || !address || columns.isMapped('sourceUrl')) return found;
  const atAddress = (draft: Draft): Draft => ({ ...draft, sourceUrl: address });
  return [
    () => {
      const draft = only();
      return { ...atAddress(draft), naming: atAddress(draft.naming ?? draft) };
    },
  ];
}

/** Not so where a posting is just one field of another kind of record. */
function isLinkedData(head: string): boolean {
  if (!hasJsonKey(head, '@type|@context|@graph')) return false;
  const pieces = [...piecesAtStart(head)];
  const isTyped = (json: Json): boolean =>
    ['@type', '@context', '@graph'].some((key) => json.get(key).items.length > 0);
  return (
    /^\s*{\s*"@/.test(head) ||
    pieces.length === 0 ||
    pieces.some(({ path, json }) => (path.length === 0 || isList(path)) && isTyped(json))
  );
}

export const jsonLd: Format = {
  syntax: 'json',
  names: { identifier: 'id', jobLocation: 'location', skills: null },
  recognises: (head) =>
    isLinkedData(head) ||
    rootName(head) === 'html' ||
    (/^\s*</.test(head) && /<!doctype html|application\/ld\+json/i.test(head) && !/<job[\s>]/i.test(head)),

  async *entries(source) {
    const isPage = /^\s*</.test(source.head);
    let row = 0;
    for await (const draft of isPage ? await postingsInPage(source) : postingsInJson(source.text, source.columns)) {
      yield { row: ++row, draft };
    }
    if (row === 0 && !/^\s*\[\s*]\s*$/.test(source.head))
      throw badInput(`The ${isPage ? 'file is a web page that' : 'JSON'} has no schema.org JobPosting.`);
  },
};
