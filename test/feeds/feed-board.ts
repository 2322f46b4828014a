import * as ops from '../support/generated/graphql.ts';
import { html, startSite } from '../support/sites.ts';
import { startBoard, xml } from './board.ts';

/** A board with paused feeds, which are read only when a test says so. One site plays all hosts. */
export async function startFeedBoard(settings = {}) {
  const replies = new Map();
  const site = await startSite(({ url }) => replies.get(url) ?? html('<p>Hello</p>'));
  const board = await startBoard({ OUTBOUND_PROXY: site.url, ...settings });
  const { admin, accountId } = board;
  return {
    ...board,
    replies,
    titles: async (filter = {}, client = admin) =>
      (await client.jobs({ filter, first: 100 })).nodes.map(({ title }) => title).sort(),
    edit: (id, input, client = admin) => client.run(ops.UpdateJobDocument, { id, input }),
    async addFeed(url = 'http://feeds.example/jobs', settings = {}) {
      const input = { accountId, url, isPaused: true, ...settings };
      const { id } = (await admin.run(ops.AddTestFeedDocument, { input })).addFeed;
      const sync = async () => (await admin.run(ops.SyncTestFeedDocument, { id })).syncFeed.lastReport;
      return {
        id,
        sync,
        /** Serves these jobs and syncs. */
        read(...jobs) {
          replies.set(url, { status: 200, body: xml(...jobs) });
          return sync();
        },
        update: (input) => admin.send(ops.UpdateTestFeedDocument, { id, input }),
        remove: (deletePostings) => admin.run(ops.RemoveTestFeedDocument, { id, deletePostings }),
      };
    },
  };
}
