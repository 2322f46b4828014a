import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { postingContent } from '../../src/postings/content.ts';
import { PAGE_ROW_BUDGET, PAGE_TIME_BUDGET_MS } from '../../src/postings/reader.ts';
import { newPosting } from '../../src/postings/row.ts';
import { startApp } from '../support/app.ts';
import { VirtualClock } from '../support/clocks.ts';
import * as ops from '../support/generated/graphql.ts';
import { latch } from '../support/signals.ts';

type Server = Awaited<ReturnType<typeof startApp>>;

/** Stores postings that all have one date, titled by their number. The last is listed first. */
async function seed(
  { admin, services }: Pick<Server, 'admin' | 'services'>,
  count: number,
  isDead = (_index: number) => false,
) {
  const accountId = await admin.createAccount();
  const now = services.clock.now();
  const rows = Array.from({ length: count }, (_, index) =>
    newPosting(
      postingContent.parse({ title: `${index}`, expiresAt: isDead(index) ? now : null }),
      { accountId, originType: 'direct' },
      now,
    ),
  );
  await services.db.write((tx) => services.store.insert(tx, rows));
}

const titles = ({ nodes }: { nodes: { title: string }[] }) => nodes.map(({ title }) => title);

test('paging visits each valid posting once, filling pages past the dead ones, which it deletes', async () => {
  const server = await startApp();
  await seed(server, 50, (index) => index % 5 !== 0);
  const pages = [];
  for (let after: string | null | undefined, more = true; more; ) {
    const page = await server.visitor.jobs({ first: 4, after });
    pages.push(titles(page));
    [after, more] = [page.pageInfo.endCursor, page.pageInfo.hasNextPage];
  }
  expect(pages).toEqual([
    ['45', '40', '35', '30'],
    ['25', '20', '15', '10'],
    ['5', '0'],
  ]);
  expect(await server.db.read.jobPosting.count()).toBe(10);
});

test('a cursor still leads on after its posting is deleted and newer ones arrive', async () => {
  const server = await startApp();
  await seed(server, 4);
  const { nodes, edges } = await server.visitor.jobs({ first: 3 });
  await server.admin.run(ops.DeleteJobDocument, { id: nodes[1].id });
  await seed(server, 2);
  expect(titles(await server.visitor.jobs({ after: edges[1].cursor }))).toEqual(['1', '0']);
});

test('a page gives up on a long run of dead postings, and its cursor leads on from there', async () => {
  const server = await startApp();
  await seed(server, PAGE_ROW_BUDGET + 500, (index) => index > 0);
  let page = await server.visitor.jobs();
  expect(page).toMatchObject({ nodes: [], pageInfo: { hasNextPage: true } });
  while (page.pageInfo.hasNextPage) page = await server.visitor.jobs({ after: page.pageInfo.endCursor });
  expect(titles(page)).toEqual(['0']);
});

test('when a page’s time runs out it serves what may go unchecked and skips the rest', async () => {
  const clock = new VirtualClock();
  const asked = latch();
  const validator = {
    validate() {
      asked.open();
      return new Promise<never>(() => {});
    },
    isServableUnchecked: ({ title }: { title: string }) => title === 'served before',
  };
  const { admin, visitor } = await startApp({}, { clock, prepare: (app) => app.registerValidator('slow', validator) });
  const account = await admin.createAccount();
  for (const title of ['served before', 'never served']) await admin.createJob(account, { title, originType: 'slow' });
  await admin.createJob(account, { title: 'direct' });
  const page = visitor.jobs();
  await asked.opened;
  await clock.advance(PAGE_TIME_BUDGET_MS);
  expect(titles(await page)).toEqual(['direct', 'served before']);
});

test('a validator that throws hides its own posting from a list, deletes nothing, and is logged', async () => {
  const broken = { validate: () => Promise.reject(new Error('secret detail')) };
  const { admin, visitor, logs, db } = await startApp(
    {},
    { prepare: (app) => app.registerValidator('broken', broken) },
  );
  const account = await admin.createAccount();
  await admin.createJob(account, { title: 'fine' });
  const { id } = await admin.createJob(account, { originType: 'broken' });
  expect(titles(await visitor.jobs())).toEqual(['fine']);
  expect(await visitor.job(id)).toMatchObject({ code: 'INTERNAL_SERVER_ERROR', message: 'Unexpected error.' });
  expect(logs.filter(({ level }) => level === 'error').map(({ err }) => err.message)).toEqual([
    'secret detail',
    'secret detail',
  ]);
  expect(await db.read.jobPosting.count()).toBe(2);
});

test('each filter selects what it says', async () => {
  const { admin, visitor } = await startApp();
  const [accountId, other] = [await admin.createAccount(), await admin.createAccount('Oakmere')];
  const wanted = {
    location: 'São Paulo, 100% hybrid',
    workplaceType: 'HYBRID',
    employmentType: 'CONTRACT',
    salaryMin: 50,
    salaryMax: 90,
    salaryCurrency: 'brl',
    salaryPeriod: 'HOUR',
  } as const;
  const { id } = await admin.createJob(accountId, {
    ...wanted,
    title: 'wanted',
    tags: ['SQL', 'go'],
    postedAt: '2026-12-20',
  });
  await admin.createJob(other, {
    title: 'other',
    originType: 'partner',
    location: 'Leeds 1000',
    tags: ['sql', 'golang'],
    salaryMin: 80,
    postedAt: '2026-12-01',
  });
  const filters: ops.JobFilter[] = [
    { accountId },
    { ids: [id, 'unknown'] },
    { originType: 'direct' },
    { location: 'SAO paulo' },
    { workplaceType: 'HYBRID' },
    { employmentType: 'CONTRACT' },
    { tags: ['sql', 'Go'] },
    { salaryAtLeast: 85, salaryPeriod: 'HOUR' },
    { salaryAtLeast: 180_000 },
    { salaryCurrency: 'BRL' },
    { salaryPeriod: 'HOUR' },
    { postedSince: '2026-12-20' },
  ];
  for (const filter of filters) expect([filter, titles(await visitor.jobs({ filter }))]).toEqual([filter, ['wanted']]);
  for (const filter of [{ ids: [] }, { accountId: '' }, { location: '_' }])
    expect(titles(await visitor.jobs({ filter }))).toEqual([]);
});

test('a malformed cursor or page size is refused', async () => {
  const { visitor } = await startApp();
  const cursors = [
    '%%%',
    'abc',
    ...['accounts:1', 'jobs:1_', 'jobs:99999999999999999999_1', 'jobs:0_1_99999999999'].map((text) =>
      Buffer.from(text).toString('base64url'),
    ),
  ];
  for (const variables of [{ first: -1 }, { first: 101 }, ...cursors.map((after) => ({ after }))]) {
    expect(await visitor.send(ops.JobsDocument, variables)).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(Object.keys(variables)[0]),
    });
  }
});

test('pages that were just served show each later write at once, whatever it does to their order', async () => {
  const { admin, visitor, db } = await startApp();
  const accountId = await admin.createAccount();
  const day = fc.integer({ min: 1, max: 6 }).map((day) => `2026-12-0${day}`);
  const input = fc.record({
    title: fc.constantFrom('a', 'b', 'c'),
    postedAt: day,
    workplaceType: fc.constantFrom('REMOTE', 'HYBRID'),
  });
  const writes = fc.sample(fc.tuple(fc.constantFrom('create', 'create', 'edit', 'edit', 'delete'), fc.nat(), input), {
    seed: 1,
    numRuns: 40,
  });
  const ids: string[] = [];
  for (const [kind, choice, input] of writes) {
    const index = choice % ids.length;
    if (kind === 'create' || ids.length === 0) ids.push((await admin.createJob(accountId, input)).id);
    else if (kind === 'edit') await admin.run(ops.UpdateJobDocument, { id: ids[index], input });
    else await admin.run(ops.DeleteJobDocument, { id: ids.splice(index, 1)[0] });

    for (const filter of [{}, { accountId }, { workplaceType: 'REMOTE' }] as const) {
      let page = await visitor.jobs({ filter, first: 3 });
      const served = [...page.nodes];
      while (page.pageInfo.hasNextPage) {
        page = await visitor.jobs({ filter, first: 3, after: page.pageInfo.endCursor });
        served.push(...page.nodes);
      }
      const orderBy = [{ postedAt: 'desc' }, { seq: 'desc' }] as const;
      expect(served).toEqual(
        await db.read.jobPosting.findMany({ where: filter, orderBy: [...orderBy], select: { id: true, title: true } }),
      );
    }
  }
});

test('a page that was just served is validated again, so a posting that has expired since is left out', async () => {
  const { admin, visitor, clock } = await startApp();
  await admin.createJob(await admin.createAccount(), { expiresAt: new Date(Date.now() + 3_600_000).toISOString() });
  expect((await visitor.jobs()).nodes).toHaveLength(1);
  clock.advance(3_600_000);
  expect((await visitor.jobs()).nodes).toEqual([]);
});

test('a row that was being read while its posting changed is not kept', async () => {
  const { admin, visitor, db } = await startApp();
  const { id } = await admin.createJob(await admin.createAccount(), { title: 'old' });
  const [wasRead, mayAnswer] = [latch(), latch()];
  const select = db.select.bind(db);
  const slow = vi.spyOn(db, 'select').mockImplementation(async (query) => {
    const rows = await select(query);
    if (query.sql.startsWith('SELECT "id", "seq"')) {
      slow.mockRestore();
      wasRead.open();
      await mayAnswer.opened;
    }
    return rows;
  });
  const overtaken = visitor.jobs();
  await wasRead.opened;
  await admin.run(ops.UpdateJobDocument, { id, input: { title: 'new' } });
  mayAnswer.open();
  expect(titles(await overtaken)).toEqual(['old']);
  expect(titles(await visitor.jobs())).toEqual(['new']);
});

test('a list gives each field as `job` does, however the query names it', async () => {
  const { admin } = await startApp({ JOB_PAGE_URL: 'https://board.example/{id}' });
  const { id } = await admin.createJob(await admin.createAccount(), {
    company: 'Fernhill',
    description: '<p>Cook</p>',
    location: 'Leeds',
    externalId: 'a1',
    salaryMin: 12,
    tags: ['kitchen'],
    metadata: { shifts: 2 },
  });
  const { __type } = await admin.run('{ __type(name: "JobPosting") { fields { name } } }');
  for (const { name } of __type.fields) {
    const field =
      {
        account: 'account { name }',
        proof: 'proof { state }',
        feed: 'feed { id }',
        twins: 'twins { id }',
        submission: 'submission { id }',
        places: 'places { city }',
        similar: 'similar { id }',
      }[name] ?? name;
    const { job, plain, nested } = await admin.run(`
      { job(id: "${id}") { ...F }
        plain: jobs { nodes { value: ${field} } }
        nested: jobs { ... on JobPostingConnection { edges { node { ...F } } } } }
      fragment F on JobPosting { value: ${field} }`);
    expect([plain.nodes, nested.edges], name).toEqual([[job], [{ node: job }]]);
  }
});

test("a program's validator sees the whole posting, whatever a list asks for", async () => {
  const { app, admin, visitor } = await startApp();
  const accountId = await admin.createAccount();
  await admin.createJob(accountId, { originType: 'partner', title: 'Open', metadata: { open: true } });
  await admin.createJob(accountId, { originType: 'partner', title: 'Withdrawn', metadata: { open: false } });
  expect(titles(await visitor.jobs())).toEqual(['Withdrawn', 'Open']);
  app.registerValidator('partner', {
    validate: (posting) => (posting.metadata.open ? posting : app.rejectPosting(posting, { reason: 'INVALID' })),
  });
  expect(titles(await visitor.jobs())).toEqual(['Open']);
});
