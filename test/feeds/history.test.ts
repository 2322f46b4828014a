import { PassThrough } from 'node:stream';
import { describe, expect, it, vi } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { HistoryRetention } from '../../src/events/retention.ts';
import { filesHolding, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { csv, xml } from './board.ts';
import { startFeedBoard } from './feed-board.ts';

const { signal } = new AbortController();
const FIELDS = 'id fileName state error created updated unchanged rejectedCount undoableUntil';
const rows = (count, line) => Array.from({ length: count }, (_, n) => line(n));

async function startHistory() {
  const board = await startFeedBoard();
  const { admin } = board;
  return {
    ...board,
    history: async () => (await admin.run(`{ imports { nodes { ${FIELDS} } } }`)).imports.nodes,
    undo: ({ importId }) => admin.send(`mutation { undoImport(id: "${importId}") { ${FIELDS} } }`),
  };
}

describe('the history', () => {
  it('has each upload that was read, newest first, and no dry run or refused file', async () => {
    const { upload, history, db } = await startHistory();
    const { importId } = await upload(csv('id,title', '1,Baker', '2,'), 'fileName=jobs.csv');
    await upload(csv('id,title', '3,Cook'), 'dryRun=true');
    await upload('<source><job><title>A</title>');
    await upload(csv('id,title', '1,Baker'));
    await upload(xml(...rows(db.bulkLimits.rows + 1, (id) => ({ id: `x${id}`, title: 'Job' }))).slice(0, -20));
    expect(await history()).toMatchObject([
      { state: 'FAILED', created: db.bulkLimits.rows, error: expect.stringContaining('cut off') },
      { state: 'DONE', unchanged: 1, undoableUntil: null },
      { id: importId, fileName: 'jobs.csv', created: 1, rejectedCount: 1, undoableUntil: expect.any(String) },
    ]);
  });

  it('lists what an import created or changed, for its account alone, however far back', async () => {
    const { upload, titles, admin, visitor, accountId } = await startHistory();
    const first = await upload(csv('id,title', '1,Baker', '2,Nurse'));
    const { importId } = await upload(csv('id,title', '1,Head baker', '2,Nurse', '3,Cook'));
    const large = await upload(csv('id,title,date', ...rows(2100, (n) => `x${n},Job,2020-01-01`)));
    await upload(csv('id,title', ...rows(2100, (n) => `y${n},Later`)));
    expect(await titles({ importId }, await admin.asAccount(accountId))).toEqual(['Cook', 'Head baker']);
    expect(await titles({ importId: first.importId, text: 'nurse' })).toEqual(['Nurse']);
    expect(await titles({ importId: large.importId })).toEqual(Array(100).fill('Job'));
    const query = `{ jobs(filter: { importId: "${importId}" }) { nodes { id } } }`;
    const stranger = await admin.asAccount(await admin.createAccount());
    expect([(await visitor.send(query)).code, (await stranger.send(query)).code]).toEqual([
      'UNAUTHENTICATED',
      'FORBIDDEN',
    ]);
  });

  it('ends after 30 days', async () => {
    const { upload, undo, clock, db, services, titles } = await startHistory();
    const report = await upload(csv('title', 'Baker'));
    clock.advance(31 * DAY);
    expect((await undo(report)).message).toContain('30 days');
    await new HistoryRetention(db, clock, services.logger).run(signal);
    expect([await db.read.importRecord.count(), await db.read.importChange.count()]).toEqual([0, 0]);
    expect(await titles()).toEqual(['Baker']);
  });

  it('keeps no text of a deleted posting, and none at all after a purge', async () => {
    const { upload, admin, accountId, db, env, stored, history } = await startHistory();
    await upload(csv('id,title', '1,Baker zebra-marker', '2,Nurse okapi'), 'fileName=zebra-marker.csv');
    await upload(csv('id,title', '1,Baker', '2,Nurse'));
    await admin.run(ops.DeleteJobDocument, { id: (await stored())[1].id });
    expect(JSON.stringify(await db.read.importChange.findMany()).match(/zebra|okapi/g)).toEqual(['zebra']);
    expect(await admin.purge(accountId)).toMatchObject({ state: 'DONE' });
    expect([await history(), await db.read.importChange.count()]).toEqual([[], 0]);
    expect(filesHolding(env.DATA_DIR, 'zebra-marker')).toEqual([]);
  });
});

describe('an undo', () => {
  const ORIGINAL = csv('id,title,location,expires', '1,Baker,Leeds,2090-01-01', '2,Nurse,York,');

  it('removes what was created and restores what was changed, with events, and the files go on as before', async () => {
    const { upload, undo, stored, titles, db, services } = await startHistory();
    await upload(ORIGINAL);
    const before = (await stored()).map(
      ({ revision: _revision, rewrites: _rewrites, updatedAt: _updatedAt, ...rest }) => rest,
    );
    const mistake = csv('id,title,date', '1,Head baker,2020-01-01', '3,Cook,');
    const report = await upload(mistake);
    const seq = await services.events.lastSeq();
    expect((await undo(report)).data.undoImport).toMatchObject({ state: 'UNDONE', undoableUntil: null });
    expect(await stored()).toMatchObject(before);
    expect(await titles({ text: 'head' })).toEqual([]);
    expect(await db.read.event.findMany({ where: { seq: { gt: seq } }, orderBy: { seq: 'asc' } })).toMatchObject([
      { type: 'job.deleted', data: { reason: 'UNDONE' } },
      { type: 'job.updated', subjectId: before[0].id },
    ]);
    expect(await upload(ORIGINAL)).toMatchObject({ unchanged: 2 });
    expect(await upload(mistake)).toMatchObject({ created: 1, updated: 1 });
    await undo(report);
    expect(await titles()).toEqual(['Cook', 'Head baker', 'Nurse']);
  });

  it('keeps edits by hand, and what it removes can be relisted', async () => {
    const { upload, undo, stored, edit, admin } = await startHistory();
    await upload(ORIGINAL);
    const report = await upload(csv('id,title,location', '1,Head baker,Hull', '3,Cook,'));
    const [baker, , cook] = await stored();
    await edit(baker.id, { location: 'Bath' });
    await undo(report);
    await admin.run(`mutation { relistJob(id: "${cook.id}") { id } }`);
    expect(await stored()).toMatchObject([
      { title: 'Baker', location: 'Bath', overridden: { location: 'Leeds' } },
      { title: 'Nurse' },
      { id: cook.id },
    ]);
  });

  it('leaves the text of a later import, whose undo then goes back past both', async () => {
    const { upload, undo, titles } = await startHistory();
    const [first, second, third] = [
      await upload(csv('id,title', '1,Baker')),
      await upload(csv('id,title', '1,Day baker')),
      await upload(csv('id,title', '1,Night baker')),
    ];
    const seen = [];
    for (const report of [second, third, first]) seen.push(await undo(report).then(() => titles()));
    expect(seen).toEqual([['Night baker'], ['Baker'], []]);
  });

  it('brings back a posting that the import gave too early a closing date', async () => {
    const { upload, undo, titles, clock } = await startHistory();
    const tomorrow = new Date(Date.now() + DAY).toISOString();
    await upload(ORIGINAL);
    const report = await upload(csv('id,title,expires', `1,Baker,${tomorrow}`));
    clock.advance(2 * DAY);
    expect(await titles()).toEqual(['Nurse']);
    await undo(report);
    expect(await titles()).toEqual(['Baker', 'Nurse']);
  });

  it('bars a deleted job again that the import had restored', async () => {
    const { upload, undo, stored, admin } = await startHistory();
    await upload(ORIGINAL);
    await admin.run(ops.DeleteJobDocument, { id: (await stored())[0].id });
    await undo(await upload(ORIGINAL, 'restoreDeleted=true'));
    expect(await upload(ORIGINAL)).toMatchObject({ created: 0, heldBack: 1 });
  });

  it('leaves a posting that a feed has taken over', async () => {
    const { upload, undo, addFeed, titles } = await startHistory();
    const url = 'http://jobs.example/1';
    const report = await upload(csv('title,url', `Baker,${url}`));
    await (await addFeed()).read({ title: 'Head baker', url });
    await undo(report);
    expect(await titles()).toEqual(['Head baker']);
  });

  it('stops an import that is under way', async () => {
    const { upload, undo, history, db } = await startHistory();
    const body = new PassThrough();
    const reply = upload(body);
    const lines = (from) => rows(1500, (n) => `${from + n},Job,${'y'.repeat(2000)}\n`).join('');
    body.write(`id,title,description\n${lines(0)}`);
    await expect.poll(() => db.read.jobPosting.count()).toBeGreaterThan(0);
    await undo({ importId: (await history())[0].id });
    body.end(lines(2000));
    expect((await reply).status).toBe(409);
    expect([await db.read.jobPosting.count(), await history()]).toMatchObject([0, [{ state: 'UNDONE' }]]);
  });

  it('is refused behind a gate, and one that was cut short is finished after a restart once no gate stands', async () => {
    const { upload, undo, services, admin, accountId, app, env } = await startHistory();
    const report = await upload(csv('id,title', ...rows(200, (n) => `${n},Job`)));
    const remove = services.remover.remove.bind(services.remover);
    vi.spyOn(services.remover, 'remove').mockImplementationOnce(remove).mockRejectedValue(new Error('Crash'));
    await undo(report);
    await admin.run(ops.SuspendDocument, { accountId });
    expect((await undo(report)).code).toBe('ACCOUNT_LOCKED');
    await app.stop();

    const next = await startApp(env);
    await next.services.bulkChanges.run(signal);
    expect(await next.db.read.jobPosting.count()).toBe(125);
    await next.admin.run(ops.LiftSuspensionDocument, { accountId });
    await next.services.bulkChanges.run(signal);
    expect(await next.db.read.jobPosting.count()).toBe(0);
    expect(await next.db.read.importRecord.findMany()).toMatchObject([{ state: 'UNDONE' }]);
  });
});

describe('another file with the same ids', () => {
  const [FIRST, SECOND] = [
    csv('id,title,city', '1,Baker,Leeds', '2,Nurse,Leeds'),
    csv('id,title,city', '1,Welder,Leeds', '2,Pilot,Leeds'),
  ];
  const warned = [expect.stringContaining('another file')];

  it('replaces nothing, says so, and from then on each file finds its own postings', async () => {
    const { upload, titles } = await startHistory();
    await upload(FIRST);
    expect(await upload(SECOND, 'dryRun=true')).toMatchObject({ created: 2, updated: 0, warnings: warned });
    expect(await upload(SECOND)).toMatchObject({ created: 2, updated: 0, warnings: warned });
    expect(await upload(csv('id,title', '1,Judge', '3,Diver'))).toMatchObject({ created: 2, updated: 0 });
    expect(await upload(FIRST)).toMatchObject({ unchanged: 2, warnings: [] });
    expect(await upload(SECOND.replace('Pilot', 'Captain'))).toMatchObject({ unchanged: 1, updated: 1, warnings: [] });
    expect(await upload(`${FIRST}\n3,Porter,Leeds`)).toMatchObject({ created: 1, updated: 0 });
    expect(await titles()).toEqual(['Baker', 'Captain', 'Diver', 'Judge', 'Nurse', 'Porter', 'Welder']);
  });

  it('replaces not even a row that happens to be alike', async () => {
    const { upload } = await startHistory();
    await upload(`${FIRST}\n3,Cook,Leeds`);
    expect(await upload(`${SECOND}\n3,Cook,York`)).toMatchObject({ created: 3, updated: 0 });
  });

  it('replaces nothing through a careers page that its rows share with a stored job', async () => {
    const { upload } = await startHistory();
    const page = 'http://oxbow.example/careers';
    await upload(csv('id,title,url', `1,Baker,${page}`));
    expect(await upload(csv('id,title,url', `1,Welder,${page}`, `2,Pilot,${page}`))).toMatchObject({
      created: 2,
      updated: 0,
    });
  });

  it('is still found when the first is undone, and its deleted jobs stay out', async () => {
    const { upload, undo, admin, stored } = await startHistory();
    const first = await upload(FIRST);
    await upload(SECOND);
    await undo(first);
    expect(await upload(SECOND)).toMatchObject({ unchanged: 2 });
    for (const { id } of await stored()) await admin.run(ops.DeleteJobDocument, { id });
    expect(await upload(SECOND)).toMatchObject({ heldBack: 2 });
  });

  it('is recognised in whichever batch its ids meet the stored ones', async () => {
    const { upload, db } = await startHistory();
    await upload(FIRST);
    const count = 2 * db.bulkLimits.rows;
    const filler = rows(count, (n) => `x${n},Job,Leeds`);
    const file = csv(
      'id,title,city',
      ...filler.slice(0, count / 2),
      '1,Welder,Leeds',
      '2,Pilot,Leeds',
      ...filler.slice(count / 2),
    );
    expect(await upload(file)).toMatchObject({ created: count + 2, updated: 0 });
    expect(await upload(file)).toMatchObject({ unchanged: count + 2 });
    expect(await upload(csv('id,title,city', ...file.split('\n').slice(1).reverse()))).toMatchObject({
      unchanged: count + 2,
    });
  });

  it.each([
    ['the operator says so', FIRST, SECOND, 'trustIds=true'],
    ['only half of its titles are new', FIRST, FIRST.replace('Baker', 'Welder'), ''],
    [
      'its titles have grown',
      FIRST,
      FIRST.replace('Baker', 'Baker (m/f/d)').replace('Nurse', 'Senior staff nurse'),
      '',
    ],
    [
      'its rows keep their descriptions',
      'id,title,description\n1,Baker,Rye\n2,Nurse,Ward',
      'id,title,description\n1,Bäckerin,Rye\n2,Pfleger,Ward',
      '',
    ],
  ])('is the same file if %s', async (_case, first, second, query) => {
    const { upload } = await startHistory();
    await upload(first);
    expect(await upload(second, query)).toMatchObject({ created: 0, warnings: [] });
  });
});

describe('importing again with more columns mapped', () => {
  const FILE = csv(
    'title,description,c1,c2,c3,c4,c5,c6',
    'Baker,Rye,1,Acme,Leeds,UK,http://jobs.example/1,EUR 20 per hour',
    'Nurse,Days,2,Acme,York,UK,http://jobs.example/2,EUR 21 per hour',
    'Nurse,Nights,3,Acme,York,UK,http://jobs.example/3,EUR 22 per hour',
    'Nurse,Weekends,4,Acme,Hull,UK,http://jobs.example/4,EUR 23 per hour',
  );
  const COLUMNS = { id: 'c1', company: 'c2', city: 'c3', country: 'c4', sourceUrl: 'c5', salary: 'c6' };
  const mapped = (fields) => fields.map((field) => `column.${field}=${COLUMNS[field]}`).join('&');

  it.each([
    'salary company city country id sourceUrl',
    'id company city sourceUrl country salary',
    'city sourceUrl company id country salary',
  ])('makes no twins when they come in the order %s', async (order) => {
    const { upload, stored, clock } = await startHistory();
    await upload(FILE);
    const jobs = async () => (await stored()).map(({ id, description }) => [id, description]);
    const before = await jobs();
    for (const count of [1, 2, 3, 4, 5, 6]) {
      clock.advance(1);
      expect(await upload(FILE, mapped(order.split(' ').slice(0, count)))).toMatchObject({ created: 0, rejected: [] });
    }
    expect(await jobs()).toEqual(before);
    expect((await stored())[3]).toMatchObject({
      location: 'Hull, GB',
      sourceUrl: 'http://jobs.example/4',
      salaryMin: 23,
    });
  });

  it('makes none in a long file, can be undone, and leaves a deleted job out', async () => {
    const { upload, undo, db, admin, stored } = await startHistory();
    const count = 2 * db.bulkLimits.rows + 10;
    const file = csv('title,c1,c2', ...rows(count, (n) => `Job ${n},${n},Acme`));
    await upload(file);
    await admin.run(ops.DeleteJobDocument, { id: (await stored())[0].id });
    const report = await upload(file, mapped(['id', 'company']));
    expect(report).toMatchObject({ created: 0, updated: count - 1, heldBack: 1 });
    await undo(report);
    expect(await upload(file)).toMatchObject({ unchanged: count - 1 });
  });

  it('does not take a different job of the same title', async () => {
    const { upload } = await startHistory();
    await upload(csv('title,description', 'Baker,Rye'));
    expect(await upload(csv('title,description,city', 'Baker,Cakes,York'))).toMatchObject({ created: 1, updated: 0 });
  });
});
