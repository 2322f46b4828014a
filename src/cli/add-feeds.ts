import { text } from 'node:stream/consumers';
import { SetupError } from '../errors.ts';
import { type ListedFeed, readFeedList } from '../feeds/syncing/feed-list.ts';
import { textOf } from '../feeds/syntax/text.ts';
import { columnsOf, keywordsOf, openFile, printable, type SharedFlags } from './import-flags.ts';
import { RefusedError, withServer } from './server-connection.ts';

export interface FeedFlags extends SharedFlags {
  from?: string;
}

const ADD_FEED = 'mutation ($input: AddFeedInput!) { addFeed(input: $input) { id } }';
const SOME_FEEDS_REFUSED = 2;

async function listedIn(path: string): Promise<ListedFeed[]> {
  return readFeedList(await text(textOf((await openFile(path)).createReadStream(), {})));
}

export async function addFeeds(urls: string[], flags: FeedFlags): Promise<void> {
  const { url: serverUrl, account, from, column: _column, ...options } = flags;
  const settings = { ...options, keywords: keywordsOf(flags), columns: columnsOf(flags) };
  const feeds: Partial<ListedFeed>[] = [...urls.map((url) => ({ url })), ...(from ? await listedIn(from) : [])];
  if (feeds.length === 0) throw new SetupError("Give a feed's URL, or --from a file that lists some.");

  await withServer(serverUrl, async (server) => {
    const accountId = await server.accountId(account);
    const ids = new Set<string>();
    const refuse = (where: string, reason: string): void => {
      process.stdout.write(`${printable(`Refused ${where}: ${reason}`)}\n`);
      process.exitCode = SOME_FEEDS_REFUSED;
    };
    for (const { line, url, company = flags.company } of feeds) {
      const where = line ? `line ${line}` : String(url);
      if (!url) {
        refuse(where, 'it needs exactly one URL');
        continue;
      }
      try {
        const input = { ...settings, accountId, url, company };
        ids.add((await server.graphql<{ addFeed: { id: string } }>(ADD_FEED, { input })).addFeed.id);
      } catch (error) {
        // A wrong flag or token would only be repeated for every line.
        if (!(error instanceof RefusedError && /^(url|company):/.test(error.message))) throw error;
        refuse(where, error.message);
      }
    }
    const when = server.isOwn ? 'once you run: stillopen serve' : 'in the background';
    process.stdout.write(`${ids.size} ${ids.size === 1 ? 'feed is' : 'feeds are'} set up, to sync ${when}\n`);
  });
}
