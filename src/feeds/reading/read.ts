import { badInput } from '../../errors.ts';
import type { PostingContent } from '../../postings/content.ts';
import type { TextTerms } from '../../search/ranks.ts';
import { toContent } from './content.ts';
import { RowError } from './draft.ts';
import type { Entry, Format } from './format.ts';
import { ashby } from './formats/ashby.ts';
import { atom } from './formats/atom.ts';
import { csv } from './formats/csv.ts';
import { greenhouse } from './formats/greenhouse.ts';
import { indeedXml } from './formats/indeed-xml.ts';
import { jsonLd } from './formats/json-ld.ts';
import { lever } from './formats/lever.ts';
import { rss } from './formats/rss.ts';
import { fingerprintOf, RowIdentities, readId } from './identity.ts';
import { keywordMatcher } from './keywords.ts';
import { checkFieldLengths, MAX_ROWS, overLimit } from './limits.ts';
import { FORMAT_NAMES, type FormatName, type ReadContext } from './options.ts';
import { peek, textOf } from './syntax/text.ts';
import { oneLine } from './values/words.ts';

const FORMATS: Record<FormatName, Format> = {
  greenhouse,
  lever,
  ashby,
  xml: indeedXml,
  rss,
  atom,
  jsonld: jsonLd,
  csv,
};
const HEAD_LENGTH = 256_000;
const MAX_WARNINGS = 20;

export interface JobRow {
  kind: 'posting';
  row: number;
  /** The same for this job in the next version of the file. */
  key: string;
  /** The id that the file gives it. */
  id?: string;
  content: PostingContent;
  /** Changes when the content does. */
  fingerprint: string;
  /** Its search terms, which the reading thread adds to spare the main one the work. */
  terms?: TextTerms;
}

export type FeedRow =
  | JobRow
  /** `key` is that of the job which the row stands for, if that much can be read. */
  | { kind: 'rejected'; row: number; reason: string; key?: string }
  /** `repeated`: the same job as an earlier row. `skipped`: unlisted, or without any of the keywords. */
  | { kind: 'repeated' | 'skipped'; row: number };

export interface FeedFile {
  format: FormatName;
  /** Throws a `ClientError` where the rest of the file cannot be read, so a cut-off file never looks complete. */
  rows: AsyncIterable<FeedRow>;
  /** Remarks on the file as a whole, complete once `rows` has ended. */
  warnings: readonly string[];
}

/** Some XML feeds stamp every job with the time at which the file was built. */
export function restampsDates(format: FormatName): boolean {
  return format === 'xml';
}

function recognise(head: string, named: FormatName | undefined): FormatName {
  if (!head.trim()) throw badInput('The file is empty.');
  const found = FORMAT_NAMES.find((name) => FORMATS[name].recognises(head));
  if (named && found && syntaxOf(named) !== syntaxOf(found)) {
    throw badInput(`The file was named as ${named}, but looks like ${found}.`);
  }
  const format = named ?? found;
  if (format) return format;
  if (/^[^<[{]/.test(head.trimStart()))
    throw badInput('The file looks like JSON or XML with other text in front of it. Remove that text.');
  throw badInput(`The format was not recognised. Set the format option to one of ${FORMAT_NAMES.join(', ')}.`);
}

/** The boards' replies are told apart only by their keys, so a name may overrule the guess among them. */
function syntaxOf(format: FormatName): string {
  return format === 'greenhouse' || format === 'lever' || format === 'ashby' ? 'board' : format;
}

/** A feed still lists a job whose row has gained a bad date or salary, so that must not count as dropping it. */
function keyOfRejected(entry: Entry, context: ReadContext): string | undefined {
  try {
    const { id, idScope, title, company, location, city, state, country, sourceUrl } = entry.draft();
    const naming = { id, idScope, title: title || '-', company, location, city, state, country, sourceUrl };
    return new RowIdentities().keyOf(naming, toContent(checkFieldLengths(naming), context));
  } catch (error) {
    if (error instanceof RowError) return undefined;
    throw error;
  }
}

async function* rowsOf(
  entries: AsyncIterable<Entry>,
  format: FormatName,
  context: ReadContext,
): AsyncGenerator<FeedRow> {
  const identities = new RowIdentities();
  const isWanted = keywordMatcher(context.keywords);
  const read = (entry: Entry): FeedRow => {
    const { row } = entry;
    try {
      const draft = checkFieldLengths(entry.draft());
      if (draft.unlisted || !isWanted(oneLine(draft.title) ?? '')) return { kind: 'skipped', row };
      const content = toContent(draft, context);
      const key = identities.keyOf(draft, content);
      if (!key) return { kind: 'repeated', row };
      const fingerprint = fingerprintOf(restampsDates(format) ? { ...content, postedAt: null } : content);
      return { kind: 'posting', row, key, id: readId(draft), content, fingerprint };
    } catch (error) {
      if (error instanceof RowError)
        return { kind: 'rejected', row, reason: error.message, key: keyOfRejected(entry, context) };
      throw error;
    }
  };
  let count = 0;
  for await (const entry of entries) {
    if (++count > MAX_ROWS) throw overLimit('The file', MAX_ROWS, 'rows');
    yield read(entry);
  }
}

/** Opens a file of postings in any of the formats. It is read only as fast as `rows` is. */
export async function readFeed(bytes: AsyncIterable<Uint8Array>, context: ReadContext): Promise<FeedFile> {
  const [first, text] = await peek(textOf(bytes, context), HEAD_LENGTH);
  const head = first.join('');
  const format = recognise(head, context.format);
  const warnings: string[] = [];
  const warn = (message: string): void => {
    if (warnings.length < MAX_WARNINGS) warnings.push(message);
  };
  const entries = FORMATS[format].entries({ head, text, context, warn });
  return { format, rows: rowsOf(entries, format, context), warnings };
}
