import { describe, expect, it } from 'vitest';
import { spellingKeyOf } from '../../src/postings/job-urls.ts';
import * as ops from '../support/generated/graphql.ts';
import { json } from '../support/sites.ts';
import { csv } from './board.ts';
import { startFeedBoard } from './feed-board.ts';

const LEVER_ID = '0a1b2c3d-0000-4000-8000-000000000001';
const LEVER = `http://jobs.lever.co/oxbow/${LEVER_ID}`;
const SPELLINGS = [
  ['Quant Intern', 'https://oxbow.example/careers/41', 'https://www.oxbow.example/careers/41'],
  ['Data Intern', LEVER, `${LEVER}/apply`],
  [
    'Ops Intern',
    'https://boards.greenhouse.io/oxbow/jobs/4400001',
    'https://job-boards.greenhouse.io/oxbow/jobs/4400001',
  ],
  ['Lab Intern', 'https://oxbow.example/careers/42', 'https://oxbow.example/careers/42/'],
  ['Law Intern', 'https://boards.greenhouse.io/oxbow/jobs/4400002', 'https://oxbow.example/jobs?gh_jid=4400002'],
  [
    'Art Intern',
    `https://jobs.ashbyhq.com/oxbow/${LEVER_ID}`,
    `https://jobs.ashbyhq.com/Oxbow/${LEVER_ID}/application`,
  ],
];
const spelt = (column) => csv('title,company,url', ...SPELLINGS.map((row) => `${row[0]},Oxbow,${row[column]}`));
const jobs = (...lines) => csv('title,company,location,url,apply url', ...lines);

async function startTwins(settings) {
  const board = await startFeedBoard(settings);
  const { visitor, replies, addFeed } = board;
  return {
    ...board,
    listed: async (filter = {}) =>
      (
        await visitor.run('query ($filter: JobFilter) { jobs(filter: $filter, first: 100) { nodes { sourceUrl } } }', {
          filter,
        })
      ).jobs.nodes
        .map(({ sourceUrl }) => sourceUrl)
        .sort(),
    addLever() {
      const job = { id: LEVER_ID, text: 'Data Intern', hostedUrl: LEVER, applyUrl: `${LEVER}/apply` };
      replies.set('http://api.lever.co/v0/postings/oxbow?mode=json', json([job]));
      return addFeed('http://jobs.lever.co/oxbow');
    },
  };
}

describe('one job', () => {
  it('is one posting under every spelling of its URL, and stays out under them all once deleted', async () => {
    const { upload, stored, admin } = await startTwins();
    await upload(spelt(1));
    expect(await upload(spelt(2))).toMatchObject({ created: 0 });
    for (const { id } of await stored()) await admin.run(ops.DeleteJobDocument, { id });
    expect(await upload(spelt(1))).toMatchObject({ created: 0, heldBack: SPELLINGS.length });
  });

  const COPIES = {
    'at the same URL': { id: 7, title: 'Summer placement', url: `${LEVER}/apply` },
    'that links to it': {
      id: 7,
      title: 'Summer placement',
      url: 'http://finder.example/7',
      applyurl: `${LEVER}/apply`,
    },
  };

  describe.each(Object.entries(COPIES))("on its employer's board and in a copy %s", (_how, copy) => {
    it.each(['board', 'copy'])("is the board's, under one id, when the %s comes first", async (first) => {
      const { addLever, addFeed, stored } = await startTwins();
      const [board, finder] = [await addLever(), await addFeed('http://finder.example/feed')];
      const reads = { board: board.sync, copy: () => finder.read(copy) };
      await reads[first]();
      const [{ id }] = await stored();
      for (const read of Object.values(reads)) expect(await read()).toMatchObject({ created: 0 });
      for (const read of Object.values(reads)) expect(await read()).toMatchObject({ updated: 0, unchanged: 1 });
      expect(await stored()).toMatchObject([{ id, title: 'Data Intern', sourceUrl: LEVER, feedId: board.id }]);
    });
  });

  it("is its own site's rather than an aggregator's", async () => {
    const { addFeed, stored } = await startTwins();
    const url = 'http://oxbow.example/careers/41';
    await (await addFeed('http://finder.example/feed')).read({ title: 'Copy', url });
    await (await addFeed('http://www.oxbow.example/feed')).read({ title: 'Original', url });
    expect(await stored()).toMatchObject([{ title: 'Original' }]);
  });

  it.each([0, 1000])('is one posting when a file has it and its copy, %i rows apart', async (gap) => {
    const { upload, db, admin } = await startTwins();
    const filler = Array.from({ length: gap }, (_, n) => `Job ${n},,,,`);
    const file = jobs(`Intern,Oxbow plc,,http://finder.example/7,${LEVER}`, ...filler, `Data Intern,Oxbow,,${LEVER},`);
    const { importId } = await upload(file);
    expect(await db.read.jobPosting.findMany({ where: { company: { not: null } } })).toMatchObject([
      { sourceUrl: LEVER },
    ]);
    expect(await upload(file)).toMatchObject({ created: 0, updated: 0 });
    await admin.run(`mutation { undoImport(id: "${importId}") { id } }`);
    expect(await db.read.jobPosting.count()).toBe(0);
  });

  it("is not brought back by a copy while the employer's page is gone", async () => {
    const { upload, replies, listed } = await startTwins();
    await upload(jobs(`Data Intern,Oxbow,,${LEVER},`));
    replies.set(LEVER, 404);
    expect(await listed()).toEqual([]);
    expect(await upload(jobs(`Intern,Oxbow,,http://finder.example/7,${LEVER}`))).toMatchObject({ heldBack: 1 });
  });

  it('folds the further copies that its original finds', async () => {
    const { upload, listed, stored } = await startTwins();
    await upload(jobs(`Intern,A,,http://a.example/1,${LEVER}`, `Data intern (m/f),B,,http://b.example/1,${LEVER}`));
    await upload(jobs(`Data Intern,Oxbow,,${LEVER},`));
    expect([await listed(), (await stored()).length]).toEqual([[LEVER], 2]);
  });

  it('is not every job that links to one careers page', async () => {
    const { upload } = await startTwins();
    const page = 'http://oxbow.example/careers';
    await upload(jobs(`Baker,Oxbow,,http://finder.example/1,${page}`));
    expect(await upload(jobs(`Nurse,Oxbow,,${page},`))).toMatchObject({ created: 1 });
    expect(await upload(jobs(`Pilot,Oxbow,,http://finder.example/2,${page}`))).toMatchObject({ created: 1 });
  });
});

describe('likely twins', () => {
  const [COPY, OTHER_COPY, OWN] = ['http://a.example/1', 'http://b.example/1', 'http://careers.oxbow.example/1'];
  const TWINS = jobs(
    `Data Engineer,Oxbow,"Austin, TX",${COPY},`,
    `DATA-ENGINEER,"Oxbow, Inc.","Austin, TX, US",${OTHER_COPY},`,
  );
  const WITH_OWN = `${TWINS}\nData engineer,Oxbow,"Austin, TX",${OWN},`;

  it('are shown once in lists, searches, documents and counts, and each is served by its id', async () => {
    const { upload, listed, stored, visitor, admin } = await startTwins({ JOB_PAGE_URL: 'https://board.example/{id}' });
    const { importId } = await upload(TWINS, 'origin=direct');
    const [shown, folded] = await stored();
    for (const filter of [{}, { text: 'engineer' }, { location: 'austin' }])
      expect(await listed(filter)).toEqual([COPY]);
    for (const filter of [{ includeTwins: true }, { ids: [shown.id, folded.id] }])
      expect(await listed(filter)).toHaveLength(2);
    expect((await admin.jobs({ filter: { importId } })).nodes).toHaveLength(2);
    for (const path of ['/sitemap.xml', '/jobs.xml']) {
      const text = await (await visitor.fetch(path)).text();
      expect([text.includes(shown.id), text.includes(folded.id)]).toEqual([true, false]);
    }
    expect(
      await admin.run(`{ overview { postingCount } job(id: "${folded.id}") { isFolded twins { id isFolded } } }`),
    ).toEqual({
      overview: { postingCount: 1 },
      job: { isFolded: true, twins: [{ id: shown.id, isFolded: false }] },
    });
  });

  it.each([
    ['title', 'C# Engineer,Oxbow,Austin'],
    ['company', 'C++ Engineer,Quillon,Austin'],
    ['place', 'C++ Engineer,Oxbow,"Austin, MN"'],
  ])('are not jobs that differ in their %s', async (_field, other) => {
    const { upload, listed } = await startTwins();
    await upload(jobs(`C++ Engineer,Oxbow,Austin,${COPY},`, `${other},${OTHER_COPY},`));
    expect(await listed()).toHaveLength(2);
  });

  it('are not those of another account, those without a URL, or those posted through the API', async () => {
    const { upload, admin, accountId, titles } = await startTwins();
    await upload(csv('id,title,company', '1,Cook,Oxbow', '2,Cook,Oxbow'));
    const paid = { title: 'Baker', company: 'Oxbow', applyUrl: 'http://oxbow.example/' };
    for (const owner of [accountId, accountId, await admin.createAccount()]) await admin.createJob(owner, paid);
    await upload(jobs(`Baker,Oxbow,,${COPY},`));
    expect(await titles()).toEqual(['Baker', 'Baker', 'Baker', 'Cook', 'Cook']);
  });

  it("give way to the employer's own page, and to each other when the shown one goes, in that very read", async () => {
    const { upload, listed, replies, admin, stored, db, services } = await startTwins();
    await upload(TWINS);
    await upload(WITH_OWN);
    const [copy] = await stored();
    replies.set(OWN, 404);
    expect(await listed()).toEqual([COPY]);
    const updates = await db.read.event.findMany({ where: { type: 'job.updated' } });
    expect(updates.map(({ subjectId }) => subjectId)).toEqual([copy.id, copy.id]);
    await admin.run(ops.DeleteJobDocument, { id: copy.id });
    expect(await listed()).toEqual([OTHER_COPY]);
    expect(await services.store.count()).toBe(1);
  });

  it('stay twins when one is edited by hand, and not when its file renames it', async () => {
    const { upload, listed, stored, edit } = await startTwins();
    await upload(TWINS);
    await edit((await stored())[0].id, { title: 'Senior data engineer' });
    expect(await listed()).toEqual([COPY]);
    await upload(TWINS.replace('Data Engineer', 'Data Analyst'));
    expect(await listed()).toEqual([COPY, OTHER_COPY]);
  });

  it.each([0, 1])('can be parted by either (%i), for good, and folded again', async (index) => {
    const { upload, listed, stored, admin, accountId } = await startTwins();
    await upload(TWINS);
    const { id } = (await stored())[index];
    const owner = await admin.asAccount(accountId);
    const part = (isParted) => owner.run(`mutation { setJobParted(id: "${id}", isParted: ${isParted}) { isParted } }`);
    expect(await part(true)).toEqual({ setJobParted: { isParted: true } });
    expect(await listed()).toEqual([COPY, OTHER_COPY]);
    await upload(TWINS.replaceAll('Austin', 'Dallas'));
    expect(await listed()).toEqual([COPY, OTHER_COPY]);
    await part(false);
    expect(await listed()).toEqual([COPY]);
  });

  it('have exactly one shown after imports and deletions at once', async () => {
    const { upload, admin, db } = await startTwins();
    const file = (site) =>
      jobs(...Array.from({ length: 20 }, (_, n) => `Job ${n},Oxbow,,http://${site}.example/${n},`));
    await upload(file('a'));
    for (const site of ['b', 'oxbow', 'c']) {
      const shown = await db.read.jobPosting.findMany({ where: { foldedAt: null } });
      await Promise.all([
        upload(file(site)),
        upload(file(`${site}2`)),
        ...shown.map(({ id }) => admin.run(ops.DeleteJobDocument, { id })),
      ]);
      const titles = (await db.read.jobPosting.findMany({ where: { foldedAt: null } })).map(({ title }) => title);
      expect([titles.length, new Set(titles).size]).toEqual([20, 20]);
    }
  });
});

it('twins that were stored before the upgrade are folded, and none is deleted', async () => {
  const { upload, stored, db, services, admin } = await startTwins();
  const urls = [
    ...SPELLINGS.flatMap(([, ...both]) => both),
    'http://finder.example/7',
    'http://a.example/1',
    'http://b.example/1',
  ];
  await upload(
    csv('id,title,company', ...urls.map((_url, n) => `${n},${n < urls.length - 2 ? `Job ${n}` : 'Cook'},Oxbow`)),
  );
  const postings = await stored();
  await db.write(async (tx) => {
    for (const [index, sourceUrl] of urls.entries()) {
      const applyUrl = sourceUrl.includes('finder') ? LEVER : null;
      const data = { sourceUrl, applyUrl, sourceKey: spellingKeyOf(new URL(sourceUrl)) };
      await tx.jobPosting.update({ where: { id: postings[index].id }, data });
    }
    await tx.bulkChange.create({ data: { id: 'upgrade', accountId: '', kind: 'fold-stored-twins', details: {} } });
  });
  await services.bulkChanges.run(new AbortController().signal);
  // The two that differ by a last slash could only have been two rows of one file.
  expect((await admin.jobs({ first: 100 })).nodes).toHaveLength(SPELLINGS.length + 2);
  expect(await stored()).toHaveLength(urls.length);
});
