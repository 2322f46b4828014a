import type { App } from '../../../src/app.ts';
import { postingContent } from '../../../src/postings/content.ts';
import { AGGREGATED, newPosting } from '../../../src/postings/row.ts';
import { type Settings, startApp } from '../../support/app.ts';
import { ShiftableClock } from '../../support/clocks.ts';
import * as ops from '../../support/generated/graphql.ts';
import { type SiteReply, startSite } from '../../support/sites.ts';

/** A server with one account. Its scheduler is off unless `sweeps` is set, so that every request is a reader's. */
export async function startBoard(settings: Settings = {}, { sweeps = false, startsIn = 0 } = {}) {
  const clock = new ShiftableClock();
  clock.advance(startsIn);
  const prepare = ({ services }: App) => {
    if (!sweeps) services.scheduler.start = () => [];
  };
  const server = await startApp(settings, { clock, prepare });
  const { services, admin, visitor, db } = server;
  const accountId = await admin.createAccount();

  const add = async (url: string | null) => (await admin.createAggregated(accountId, url)).id;
  const addMany = async (site: string, count: number) => {
    const rows = Array.from({ length: count }, (_, index) => {
      const content = postingContent.parse({ title: 'Cook', sourceUrl: `${site}/jobs/${index}` });
      return newPosting(content, { accountId, originType: AGGREGATED }, clock.now());
    });
    await db.write((tx) => services.store.insert(tx, rows));
    return rows.map(({ id }) => id);
  };
  /** "served", "absent", or the error's reason or code. */
  const read = async (id: string) => {
    const { data, errors, code } = await visitor.job(id);
    return errors?.[0]?.extensions?.reason ?? code ?? (data.job ? 'served' : 'absent');
  };
  /** Reads a hundred at a time, as a visitor's pages would, and counts those served. */
  const readAll = async (ids: string[]) => {
    let served = 0;
    for (let start = 0; start < ids.length; start += 100) {
      const reads = ids.slice(start, start + 100).map((id) => services.reader.get(id).catch(() => null));
      served += (await Promise.all(reads)).filter(Boolean).length;
    }
    return served;
  };
  return {
    ...server,
    accountId,
    add,
    addMany,
    read,
    readAll,
    row: (id: string) => db.read.jobPosting.findUnique({ where: { id } }),
    count: () => db.read.jobPosting.count(),
    siteState: async (site: string) => (await admin.run(ops.SourceSiteDocument, { site })).sourceSite,
    sweepNow: () => services.scheduler.runNow('check-sources'),
  };
}

type Answer = number | SiteReply | undefined;

/** A site whose `answer` a test changes as it goes. Undefined leaves requests hanging. */
export async function startJobSite(answer: Answer | ((path: string) => Answer | Promise<Answer>) = 200) {
  const site = await startSite(({ url = '' }) =>
    typeof state.answer === 'function' ? state.answer(url) : state.answer,
  );
  const state = { ...site, answer, job: `${site.url}/jobs/1` };
  return state;
}
