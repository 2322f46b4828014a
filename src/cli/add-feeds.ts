import { text } from 'node:stream/consumers';
import { SetupError } from '../errors.ts';
import { textOf } from '../feeds/reading/syntax/text.ts';
import { addEach, type ListedFeed, readFeedList } from '../feeds/syncing/feed-list.ts';
import { columnsOf, keywordsOf, openFile, type SharedFlags } from './import-flags.ts';
import { printable } from './printable.ts';
import { withServer } from './server-connection.ts';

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
    const { count, refusals } = await addEach(feeds, async (url, company = flags.company) => {
      const input = { ...settings, accountId, url, company };
      return (await server.graphql<{ addFeed: { id: string } }>(ADD_FEED, { input })).addFeed;
    });
    for (const [index, { line, url }] of feeds.entries()) {
      if (!refusals[index]) continue;
      process.stdout.write(`${printable(`Refused ${line ? `line ${line}` : url}: ${refusals[index]}`)}\n`);
      process.exitCode = SOME_FEEDS_REFUSED;
    }
    const when = server.isOwn ? 'once you run: stillopen serve' : 'in the background';
    process.stdout.write(`${count} ${count === 1 ? 'feed is' : 'feeds are'} set up, to sync ${when}\n`);
  });
}
