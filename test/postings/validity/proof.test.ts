import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/clock.ts';
import * as ops from '../../support/generated/graphql.ts';
import { html, jobPage, redirect, stoppedSite } from '../../support/sites.ts';
import { startBoard } from './board.ts';
import { LIST, SHELL, startCareerSite, TITLES } from './career-site.ts';

const PAGE_DUE = 6 * HOUR;

describe('proof', () => {
  test.each([
    ['a script-only shell', SHELL],
    ['a redirect to the home page', redirect('/')],
    ['a wall', 403],
  ])('is not given by %s, which is served all the same', async (_, reply) => {
    const { pages, post, read, stored, clock } = await startCareerSite(0);
    pages['/jobs/0'] = reply;
    const id = await post(0);
    expect((await stored(id)).proof).toMatchObject({ state: 'WAITING', endsAt: null });
    expect(await read(id)).toBe('served');
    const { lastProvenOpenAt, proof } = await stored(id);
    expect([lastProvenOpenAt, proof.state]).toEqual([null, 'UNPROVEN']);
    expect(Math.round((Date.parse(proof.endsAt) - clock.now().getTime()) / DAY)).toBe(30);
  });

  test('is moved by a page that shows the job, and not by a HEAD', async () => {
    const { readAfter, stored, site } = await startCareerSite(1);
    const first = await stored();
    expect(first.proof).toMatchObject({ state: 'SHOWN', endsAt: null });
    await readAfter(HOUR);
    expect([await stored(), site.requests.at(-1)]).toEqual([first, 'HEAD /jobs/0']);
    await readAfter(PAGE_DUE);
    const later = await stored();
    expect([later.lastProvenOpenAt > first.lastProvenOpenAt, later.proof.since]).toEqual([true, first.proof.since]);
  });
});

describe('a job that has vanished from its page', () => {
  test('is gone at the second check if a control is as it was, and not before the retry gap', async () => {
    const { pages, readAfter, admin, ids } = await startCareerSite();
    pages['/jobs/0'] = LIST;
    expect(await readAfter(PAGE_DUE)).toBe('served');
    expect((await admin.run(ops.RecheckJobDocument, { id: ids[0] })).recheckJob.outcome).toBe('KEPT');
    expect(await readAfter(MINUTE)).toBe('GONE');
  });

  test('is noticed by the next HEAD if that lands elsewhere', async () => {
    const { pages, readAfter } = await startCareerSite();
    Object.assign(pages, { '/jobs/0': redirect('/jobs'), '/jobs': LIST });
    expect([await readAfter(HOUR), await readAfter(MINUTE)]).toEqual(['served', 'GONE']);
  });

  test('has to stay away for as long as an outage if there is no control', async () => {
    const { pages, readAfter } = await startCareerSite(1);
    pages['/jobs/0'] = LIST;
    const reads = [await readAfter(PAGE_DUE), await readAfter(23 * HOUR), await readAfter(HOUR)];
    expect(reads).toEqual(['served', 'served', 'GONE']);
  });

  test('stays for days if every job has, though the controls are unproven by then too', async () => {
    const { pages, readAll, ids, clock } = await startCareerSite();
    pages['*'] = LIST;
    for (let day = 0; day < 4; day++) {
      clock.advance(DAY);
      expect(await readAll(ids)).toBe(ids.length);
    }
  });

  test("stays if it lost only its markup, and the control was posted in the site's new template", async () => {
    const { pages, post, read, readAfter } = await startCareerSite(1);
    for (const index of [0, 1]) pages[`/jobs/${index}`] = jobPage(TITLES[index], { hasMarkup: false });
    await read(await post(1));
    expect([await readAfter(PAGE_DUE), await readAfter(HOUR), await readAfter(2 * DAY)]).toEqual(
      Array(3).fill('served'),
    );
  });

  test('shares one control with the others that are checked with it', async () => {
    const { pages, ids, readAll, clock, site, readAfter } = await startCareerSite();
    await readAfter(PAGE_DUE, ids[2]);
    Object.assign(pages, { '/jobs/0': LIST, '/jobs/1': LIST });
    site.requests.length = 0;
    clock.advance(SECOND);
    await readAll(ids.slice(0, 2));
    expect(site.requests.toSorted()).toEqual(['GET /jobs/0', 'GET /jobs/1', 'GET /jobs/2']);
  });
});

describe('a 404 on a site that has lately shown other jobs', () => {
  test.each([
    ['one of those is still there', { '/jobs/0': 404, '/jobs/1': 404, '/': 404 }],
    ['its front page is', { '*': 404, '/': html('<h1>Welcome</h1>') }],
  ])('deletes at once if %s', async (_, changes) => {
    const { pages, readAfter } = await startCareerSite();
    Object.assign(pages, changes);
    expect(await readAfter(HOUR)).toBe('GONE');
  });

  test('is an outage if everything is missing', async () => {
    const { pages, readAfter } = await startCareerSite();
    pages['*'] = 404;
    const reads = [await readAfter(HOUR), await readAfter(23 * HOUR), await readAfter(HOUR)];
    expect(reads).toEqual(['served', 'served', 'UNREACHABLE']);
  });
});

describe('a posting that nothing vouches for', () => {
  test('ends after 30 days, relistably', async () => {
    const { pages, readAfter, admin, ids, read } = await startCareerSite(1);
    pages['*'] = 403;
    expect([await readAfter(29 * DAY), await readAfter(2 * DAY)]).toEqual(['served', 'UNPROVEN']);
    await admin.run(ops.RelistJobDocument, { id: ids[0] });
    expect(await read(ids[0])).toBe('served');
  });

  test('ends at its closing date, which a page that shows the job outlasts', async () => {
    const { pages, post, read, readAfter, clock } = await startCareerSite(0);
    pages['/jobs/0'] = SHELL;
    const expiresAt = new Date(clock.now().getTime() + 10 * MINUTE).toISOString();
    const [unproven, shown] = [await post(0, { expiresAt }), await post(1, { expiresAt })];
    expect([await read(unproven), await read(shown)]).toEqual(['served', 'served']);
    expect([await readAfter(10 * MINUTE, unproven), await readAfter(DAY, shown)]).toEqual(['UNPROVEN', 'served']);
  });

  test('does not end on one refusal if it was shown until then', async () => {
    const { pages, readAfter } = await startCareerSite(1);
    pages['*'] = 429;
    expect(await readAfter(40 * DAY)).toBe('served');
    pages['*'] = undefined;
    expect(await readAfter(MINUTE)).toBe('served');
  });

  test('is kept by an import that lists it, and brought back by one', async () => {
    const { pages, site, admin, accountId, visitor, readAfter } = await startCareerSite(0);
    pages['*'] = 403;
    const body = `title,url\nCook,${site.url}/jobs/0`;
    const upload = async () => (await admin.fetch(`/accounts/${accountId}/imports`, { method: 'POST', body })).json();
    await upload();
    const [{ id }] = (await visitor.jobs()).nodes;
    await readAfter(20 * DAY, id);
    expect(await upload()).toMatchObject({ unchanged: 1 });
    expect([await readAfter(20 * DAY, id), await readAfter(11 * DAY, id)]).toEqual(['served', 'UNPROVEN']);
    await upload();
    expect(await readAfter(0, id)).toBe('served');
  });

  test('is not brought nearer its end by the time for which the server was down, or the fault was ours', async () => {
    const { pages, readAfter, app, env, ids } = await startCareerSite(1);
    pages['*'] = 403;
    await readAfter(20 * DAY);
    await app.stop();
    const guarded = await startBoard({ ...env, OUTBOUND_ALLOW: '' }, { startsIn: 100 * DAY });
    guarded.clock.advance(20 * DAY);
    expect(await guarded.read(ids[0])).toBe('served');
    await guarded.app.stop();
    const next = await startBoard(env, { startsIn: 200 * DAY });
    next.clock.advance(9 * DAY);
    expect(await next.read(ids[0])).toBe('served');
    next.clock.advance(2 * DAY);
    expect(await next.read(ids[0])).toBe('UNPROVEN');
  });
});

test('a jump of the system clock during a short outage deletes nothing', async () => {
  const { pages, readAfter, clock } = await startCareerSite(1);
  pages['*'] = 503;
  await readAfter(HOUR);
  clock.set(new Date(clock.now().getTime() + 26 * HOUR).toISOString());
  expect(await readAfter(SECOND)).toBe('served');
});

describe('a second look', () => {
  async function startWithRemoval() {
    const board = await startCareerSite(1);
    board.pages['/jobs/0'] = 404;
    expect(await board.readAfter(HOUR)).toBe('GONE');
    return board;
  }

  test('comes after the retry gap, an hour, a day and a week, and then no more', async () => {
    const { lookAfter, site } = await startWithRemoval();
    const looks = [];
    for (const ms of [50 * SECOND, 10 * SECOND, 50 * MINUTE, 10 * MINUTE, 22 * HOUR, HOUR, 5 * DAY, DAY, 20 * DAY]) {
      site.requests.length = 0;
      await lookAfter(ms);
      looks.push(site.requests.length);
    }
    expect(looks).toEqual([0, 1, 0, 1, 0, 1, 0, 1, 0]);
  });

  test('relists a posting under its id only if it is shown, and is counted', async () => {
    const { pages, lookAfter, read, ids, stored, admin, site } = await startWithRemoval();
    pages['/jobs/0'] = SHELL;
    await lookAfter(MINUTE);
    expect(await read(ids[0])).toBe('absent');
    pages['/jobs/0'] = undefined;
    await lookAfter(HOUR);
    expect([(await stored()).proof.state, await read(ids[0])]).toEqual(['SHOWN', 'served']);
    const proof = { provenShare: 1, removals: 1, reversed: 1, reversedShare: 1 };
    const fields = `proof { ${Object.keys(proof)} }`;
    expect(
      await admin.run(
        `{ overview { ${fields} } sourceSite(site: "${site.url}") { ${fields} } removalLog { nodes { wasReversed } } }`,
      ),
    ).toEqual({ overview: { proof }, sourceSite: { proof }, removalLog: { nodes: [{ wasReversed: true }] } });
  });

  test('waits while a gate stands', async () => {
    const { pages, lookAfter, admin, accountId, count } = await startWithRemoval();
    pages['/jobs/0'] = undefined;
    await admin.run(`mutation { suspendAccount(accountId: "${accountId}", reason: "Unpaid") { id } }`);
    await lookAfter(MINUTE);
    expect(await count()).toBe(0);
    await admin.run(`mutation { liftSuspension(accountId: "${accountId}") { id } }`);
    await lookAfter(HOUR);
    expect(await count()).toBe(1);
  });

  test('asks nothing and brings nothing back after a purge', async () => {
    const { pages, lookAfter, admin, accountId, count, site } = await startWithRemoval();
    pages['/jobs/0'] = undefined;
    await admin.purge(accountId);
    site.requests.length = 0;
    await lookAfter(MINUTE);
    expect([await count(), site.requests]).toEqual([0, []]);
  });

  test('makes no twin of a job that has been posted again', async () => {
    const { pages, lookAfter, post, count } = await startWithRemoval();
    pages['/jobs/0'] = undefined;
    await post(0);
    await lookAfter(MINUTE);
    expect(await count()).toBe(1);
  });
});

test('owners can list, open and edit postings in each state, and the overview counts only what visitors get', async () => {
  const { admin, visitor, accountId, pages, post, read, ids, stored, services } = await startCareerSite(1);
  pages['/jobs/1'] = SHELL;
  const unproven = await post(1);
  const down = await stoppedSite();
  await services.knownSites.add(down);
  const waiting = (await admin.createAggregated(accountId, `${down}/1`)).id;
  await Promise.all([read(unproven), read(waiting)]);
  await admin.createJob(accountId, { expiresAt: '2020-01-01' });

  const owner = await admin.asAccount(accountId);
  const stranger = await admin.asAccount(await admin.createAccount('Oakmere'));
  for (const [state, id] of Object.entries({ SHOWN: ids[0], UNPROVEN: unproven, WAITING: waiting })) {
    const list = `{ storedJobs(state: ${state}) { nodes { id } } }`;
    expect([await owner.run(list), await stranger.run(list)].map(({ storedJobs }) => storedJobs.nodes)).toEqual([
      [{ id }],
      [],
    ]);
    await owner.run(ops.UpdateJobDocument, { id, input: { company: 'Fernhill' } });
    expect((await stored(id, owner)).proof).toMatchObject({ state, evidence: expect.stringContaining('GET') });
    await expect(stored(id, stranger)).rejects.toThrow('FORBIDDEN');
  }
  expect(await admin.run('{ overview { postingCount unprovenCount waitingCount proof { provenShare } } }')).toEqual({
    overview: { postingCount: 2, unprovenCount: 1, waitingCount: 1, proof: { provenShare: 1 / 3 } },
  });
  expect((await visitor.run('{ jobs { nodes { proof { state evidence } } } }')).jobs.nodes).toEqual([
    { proof: { state: 'UNPROVEN', evidence: null } },
    { proof: { state: 'SHOWN', evidence: null } },
  ]);
});
