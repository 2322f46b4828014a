import { Parser } from 'htmlparser2';
import { badInput, ClientError } from '../../../errors.ts';
import { type Draft, RowError } from '../draft.ts';
import type { Entry, Format, Source } from '../format.ts';
import { checkDepth, checkEntryLength, checkEntryParts, MAX_PAGE_POSTINGS, overLimit } from '../limits.ts';
import { hasJsonKey, type Json, jsonPieces, parseJson } from '../syntax/json.ts';
import { rootName } from '../syntax/xml.ts';
import { resolveLink } from '../values/links.ts';
import { joinParts, splitList } from '../values/words.ts';

function nameOf(thing: Json): string | undefined {
  return thing.get('name').text ?? thing.text;
}

function listOf(values: Json): string | undefined {
  return joinParts(values.items.map(nameOf), ', ');
}

function placeOf(place: Json): string | undefined {
  const address = place.get('address').items[0] ?? place;
  const parts = ['addressLocality', 'addressRegion', 'addressCountry'].map((key) => nameOf(address.get(key)));
  return joinParts(parts, ', ') ?? nameOf(address) ?? nameOf(place);
}

/** A value that may be wrapped as `{ "@value": … }`. */
function literal(value: Json): string | undefined {
  return value.get('@value').text ?? value.strictText;
}

function pay(job: Json): Draft {
  const salary = job.get('baseSalary').items[0];
  if (!salary) return {};
  const value = salary.get('value').isObject ? salary.get('value') : salary;
  const exact = value.isObject ? value.get('value').amount : value.amount;
  return {
    salary: typeof exact === 'string' ? exact : undefined,
    salaryMin: value.get('minValue').amount ?? (typeof exact === 'number' ? exact : undefined),
    salaryMax: value.get('maxValue').amount ?? (typeof exact === 'number' ? exact : undefined),
    salaryCurrency: salary.get('currency').text ?? job.get('salaryCurrency').text,
    salaryPeriod: value.get('unitText').text ?? salary.get('unitText').text,
  };
}

function toDraft(job: Json): Draft {
  const identifier = job.get('identifier').items[0];
  const employer = job.get('hiringOrganization').items[0];
  const company = employer && nameOf(employer);
  return {
    id: identifier?.get('value').text ?? identifier?.text,
    // An identifier is the employer's own, even on a site that many employers share.
    idScope: company?.toLowerCase(),
    title: literal(job.get('title')) ?? job.get('name').text,
    company,
    location:
      joinParts(job.get('jobLocation').items.map(placeOf), '; ') ?? listOf(job.get('applicantLocationRequirements')),
    workplaceType: listOf(job.get('jobLocationType')),
    employmentType: listOf(job.get('employmentType')),
    description: literal(job.get('description')),
    sourceUrl: job.get('url').items[0]?.strictText,
    postedAt: literal(job.get('datePosted')),
    expiresAt: literal(job.get('validThrough')),
    tags: splitList(listOf(job.get('occupationalCategory'))),
    ...pay(job),
  };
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

async function* postingsInJson(text: AsyncIterable<string> | Iterable<string>): AsyncGenerator<Found> {
  for await (const piece of jsonPieces(text)) {
    try {
      yield* postingsIn(parseJson(piece.text)).map((job) => () => toDraft(job));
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

async function postingsInPage({ text, context }: Source): Promise<Found[]> {
  const { blocks, canonical = '' } = await readPage(text);
  const found: Found[] = [];
  for (const block of blocks.filter((json) => /JobPosting/i.test(json))) {
    // Some templates wrap the JSON in a comment or CDATA, or end it with a semicolon.
    const json = block.replace(/^[^{]{0,40}<!\[CDATA\[|]]>[^}]{0,40}$/g, '');
    const end = Math.max(json.lastIndexOf('}'), json.lastIndexOf(']')) + 1;
    try {
      for await (const posting of postingsInJson([json.slice(json.search(/[[{]/), end)])) {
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
  return only && found.length === 1 && address ? [() => ({ ...only(), sourceUrl: address })] : found;
}

export const jsonLd: Format = {
  recognises: (head) =>
    hasJsonKey(head, '@type|@context|@graph') ||
    rootName(head) === 'html' ||
    (/^\s*</.test(head) && /<!doctype html|application\/ld\+json/i.test(head)),

  async *entries(source) {
    const isPage = /^\s*</.test(source.head);
    let row = 0;
    for await (const draft of isPage ? await postingsInPage(source) : postingsInJson(source.text)) {
      yield { row: ++row, draft };
    }
    if (row === 0) throw badInput(`The ${isPage ? 'file is a web page that' : 'JSON'} has no schema.org JobPosting.`);
  },
};
