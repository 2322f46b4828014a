import pLimit from 'p-limit';
import Papa from 'papaparse';
import { messageOf } from '../../errors.ts';
import { nameKey } from '../reading/field-names.ts';

export interface ListedFeed {
  line: number;
  /** Undefined for a line without exactly one URL. */
  url?: string;
  company?: string;
}

const ADDED_AT_ONCE = 16;
const URL_CELL = /^(https?:\/\/\S+|[\w-]+(\.[\w-]+)+\/\S+)$/i;
const URL_IN_LINE = /(?<![^\s,;|"])(?:https?:\/\/|[\w-]+(?:\.[\w-]+)+\/)[^\s,;|"]+/gi;
const COMPANY_HEADERS = ['company', 'companyname', 'employer', 'name'];
const URL_HEADER = /url$|link$|^(board|feed)$/;

/** A line without a header above it: the URL, and whatever stands before or after it. */
function readLine(text: string): Omit<ListedFeed, 'line'> {
  const [url, ...others] = text.match(URL_IN_LINE) ?? [];
  if (!url || others.length > 0) return {};
  const rest = text
    .replace(`"${url}"`, '')
    .replace(url, '')
    .replace(/^[\s,;|]+|(?<![\s,;|])[\s,;|]+$/g, '');
  return { url, company: rest.replace(/^"(.*)"$/, (_quoted, name: string) => name.replaceAll('""', '"')) || undefined };
}

/**
 * Reads a list of feeds, typed by hand or saved from a spreadsheet. Blank lines, # comments and a title are skipped.
 */
export function readFeedList(text: string): ListedFeed[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: index + 1, text: line }))
    .filter(({ text }) => !/^\s*#|^[\s,;|"]*$/.test(text));
  const first = lines.findIndex(({ text }) => text.match(URL_IN_LINE));
  const header = Papa.parse<string[]>(lines[first - 1]?.text ?? '', { delimitersToGuess: [',', ';', '\t', '|'] });
  const names = header.data[0]?.map(nameKey) ?? [];
  const urlColumns = names.flatMap((name, column) => (URL_HEADER.test(name) ? column : []));
  const urlColumn = urlColumns.find((column) => /board|feed|job|career/.test(names[column] ?? '')) ?? urlColumns[0];
  const companyColumn = COMPANY_HEADERS.map((name) => names.indexOf(name)).find((column) => column !== -1);
  // Without a header, a line above the first URL may be a feed with a slip in it, so it is reported.
  return lines.slice(urlColumn === undefined ? 0 : first).map(({ line, text }) => {
    if (urlColumn === undefined) return { line, ...readLine(text.trim()) };
    const [cells = []] = Papa.parse<string[]>(text, { delimiter: header.meta.delimiter }).data;
    const url = cells[urlColumn]?.trim() ?? '';
    return {
      line,
      url: URL_CELL.test(url) ? url : undefined,
      company: cells[companyColumn ?? -1]?.trim() || undefined,
    };
  });
}

/** Adds each feed of a list. `refusals` has, in the list's order, why one was refused for its own URL or company. */
export async function addEach(
  feeds: readonly Omit<ListedFeed, 'line'>[],
  add: (url: string, company: string | undefined) => Promise<{ id: string }>,
): Promise<{ count: number; refusals: (string | undefined)[] }> {
  const limit = pLimit(ADDED_AT_ONCE);
  const ids = new Set<string>();
  const refusals = await limit.map(feeds, async ({ url, company }) => {
    if (!url) return 'it needs exactly one URL';
    try {
      ids.add((await add(url, company)).id);
      return undefined;
    } catch (error) {
      if (/^(url|company):/.test(messageOf(error))) return messageOf(error);
      // A wrong setting or token would only be repeated for every line.
      limit.clearQueue();
      throw error;
    }
  });
  return { count: ids.size, refusals };
}
