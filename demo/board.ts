import { HOUR } from '../src/clock.ts';
import * as ops from './generated/graphql.ts';
import { Operator } from './operator.ts';
import { CareerSite, CLOSED, WEBHOOK_URL } from './web.ts';

export const EMPLOYER = 'Fernhill Foods';
export const LEAVER = 'Larkspur Staffing';
const PAST_EMPLOYERS =
  'Alderwick Bramblecote Corvane Dunmarrow Elmsworthy Farrowgate Glimmerton Harrowmere Inkerwell'.split(' ');

export interface Cast {
  /** They open and close jobs as any company does. */
  steady: CareerSite[];
  /** It answers 404 for everything, which trips the brake. */
  moving: CareerSite;
  /** It turns our checks away, which removes nothing. */
  guarded: CareerSite;
  /** They have no jobs left, and appear only in the removal log. */
  past: CareerSite[];
}

export interface Accounts {
  gathered: string;
  employer: string;
  leaver: string;
  debtor: string;
}

export interface Board extends Accounts {
  feeds: { id: string; site: CareerSite }[];
  cvStore: string;
}

export function inventCast(): Cast {
  return {
    steady: [
      new CareerSite('Quillon Robotics', 'careers.quillon.example', CLOSED.notFound),
      new CareerSite('Tidewrack Energy', 'jobs.tidewrack.example', CLOSED.gone),
      new CareerSite('Mossgate Health', 'work.mossgate.example', CLOSED.gone),
    ],
    moving: new CareerSite('Brindle Freight', 'jobs.brindle.example', CLOSED.notFound),
    guarded: new CareerSite('Saltmarsh Bank', 'careers.saltmarsh.example', CLOSED.notFound),
    past: PAST_EMPLOYERS.map((name) => new CareerSite(name, `jobs.${name.toLowerCase()}.example`, CLOSED.notice)),
  };
}

/** Lives through the last day on a clock that was set back, so that the chart and the logs have a past. */
export async function liveLastDay(
  operator: Operator,
  cast: Cast,
  setHoursAgo: (hours: number) => void,
): Promise<Accounts> {
  setHoursAgo(7 * 24);
  const accounts = {
    debtor: await operator.createAccount('Pennywhistle Media'),
    leaver: await operator.createAccount(LEAVER),
    employer: await operator.createAccount(EMPLOYER),
    gathered: await operator.createAccount('Gathered from the web'),
  };
  const gather = (company: string, sourceUrl: string): Promise<string> =>
    operator.post(accounts.gathered, company, { originType: 'aggregated', sourceUrl });
  for (let hoursAgo = 23; hoursAgo > 0; hoursAgo--) {
    setHoursAgo(hoursAgo);
    // From 0 to 1 and back in a day, with a little noise.
    const bustle = Math.sin(hoursAgo / 7.6) ** 2 * 0.7 + ((hoursAgo * 7) % 5) * 0.075;
    const closers = cast.past.filter((_, index) => (index + 4 * hoursAgo) % cast.past.length < 2 + 7 * bustle);
    const expiresAt = new Date(Date.now() - (hoursAgo + 0.1) * HOUR).toISOString();
    const ids = await Promise.all([
      ...closers.map((site) => gather(site.company, site.newJobUrl())),
      ...Array.from({ length: 1 + 4 * bustle }, () => operator.post(accounts.employer, EMPLOYER, { expiresAt })),
      ...(hoursAgo % 5 === 0 ? [gather('Vesper Labs', `http://vesper-${hoursAgo}.example/jobs/1`)] : []),
    ]);
    // Reading them is what removes them.
    await operator.run(ops.ReadJobsDocument, { filter: { ids } });
  }
  return accounts;
}

/** Today's board: open jobs, files, feeds, and a few things that need attention. */
export async function setUpBoard(operator: Operator, cast: Cast, accounts: Accounts): Promise<Board> {
  const { employer, debtor, gathered } = accounts;
  const [ad = ''] = await operator.postAds(employer, EMPLOYER, 14);
  const [scam = ''] = await operator.postAds(debtor, 'Pennywhistle Media', 4);
  const cvStore = await operator.createCvStore(employer);
  await operator.uploadCvs(cvStore, 24);
  const { secret } = (await operator.run(ops.CreateTokenDocument, { accountId: employer })).createToken;
  await operator.run(ops.SetRulesDocument, { accountId: employer, input: { needsApproval: true, maxDays: 60 } });
  await new Operator(operator.url, secret).postAds(employer, EMPLOYER, 3);
  await operator.run(ops.SuspendDocument, { accountId: debtor, reason: 'Two invoices are unpaid.' });
  await operator.run(ops.ReportDocument, {
    input: { jobId: scam, reason: 'SCAM', message: 'They asked me for a fee.' },
  });
  await operator.run(ops.ReportDocument, { input: { jobId: ad, reason: 'INCORRECT', message: 'It is not hybrid.' } });

  const follow = async (site: CareerSite): Promise<Board['feeds'][number]> => {
    site.advertise(site === cast.guarded ? 9 : 36);
    const { id } = (await operator.run(ops.AddFeedDocument, { accountId: gathered, url: site.feedUrl })).addFeed;
    await operator.run(ops.SyncFeedDocument, { id });
    return { id, site };
  };
  await follow(cast.moving);
  cast.moving.open.clear();
  const guarded = await follow(cast.guarded);
  cast.guarded.trouble = { status: 403 };
  await operator.run(ops.SyncFeedDocument, { id: guarded.id });
  const feeds = await Promise.all(cast.steady.map(follow));
  await operator.run(ops.ReadJobsDocument, { filter: { text: cast.moving.company } });
  await operator.run(ops.AddWebhookDocument, { url: WEBHOOK_URL });
  return { ...accounts, feeds, cvStore };
}
