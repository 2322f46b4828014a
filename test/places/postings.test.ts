import { describe, expect, it, vi } from 'vitest';
import { StoredPlaces } from '../../src/postings/stored-places.ts';
import { csv } from '../feeds/board.ts';
import { startFeedBoard } from '../feeds/feed-board.ts';
import { startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { seedPostings } from '../webhooks/harness.ts';

const PORTER = { id: 1, title: 'Porter', location: 'Cambridge' };
const COOK = { id: 2, title: 'Cook', location: 'Lyon, France' };

/** Each listed posting's countries, by its title. */
async function countries(client) {
  const { jobs } = await client.run('{ jobs { nodes { title places { country } } } }');
  return Object.fromEntries(jobs.nodes.map(({ title, places }) => [title, places.map(({ country }) => country)]));
}

const untilPlaced = (db, basis) =>
  expect
    .poll(() => db.read.placingProgress.findFirst())
    .toMatchObject({ basis: expect.stringMatching(basis), afterSeq: null });

describe("a posting's places", () => {
  it('follow its location, until they are set, and again once that changes', async () => {
    const { admin, visitor, accountId, edit } = await startFeedBoard();
    const { id } = await admin.createJob(accountId, { title: 'Cook', location: 'Köln' });
    const places = async () =>
      (await visitor.run(`{ job(id: "${id}") { places { city country latitude } } }`)).job.places;
    expect(await places()).toEqual([{ city: 'Köln', country: 'DE', latitude: expect.closeTo(50.9, 1) }]);
    await edit(id, {
      places: [
        { city: 'Wien', country: 'Austria' },
        { city: 'Rig 7', country: 'no', latitude: 60, longitude: 2 },
      ],
    });
    await edit(id, { title: 'Head cook', location: 'Köln' });
    expect(await places()).toEqual([
      { city: 'Vienna', country: 'AT', latitude: expect.closeTo(48.2, 1) },
      { city: 'Rig 7', country: 'NO', latitude: 60 },
    ]);
    await edit(id, { places: null });
    expect(await places()).toMatchObject([{ country: 'DE' }]);
    await edit(id, { location: 'Oslo' });
    expect(await places()).toMatchObject([{ country: 'NO' }]);
  });

  it('are refused with the cause', async () => {
    const { admin, accountId } = await startFeedBoard();
    const refusal = async (place) =>
      JSON.stringify(await admin.send(ops.CreateJobDocument, { input: { accountId, title: 'Cook', places: [place] } }));
    expect(await refusal({ country: 'Narnia' })).toContain('is not a country');
    expect(await refusal({ country: 'DE', latitude: 50 })).toContain('both a latitude and a longitude');
  });

  it('outlive a sync once set by hand, and can be handed back', async () => {
    const { addFeed, stored, edit, admin } = await startFeedBoard();
    const feed = await addFeed();
    await feed.read(PORTER);
    const [{ id }] = await stored();
    await edit(id, { places: [{ city: 'Cambridge', country: 'NZ' }] });
    expect(await feed.read({ ...PORTER, title: 'Night porter', country: 'GB' })).toMatchObject({ updated: 1 });
    expect(await countries(admin)).toEqual({ 'Night porter': ['NZ'] });
    await admin.run(`mutation { handBackJobFields(id: "${id}", fields: [LOCATION]) { id } }`);
    expect(await countries(admin)).toEqual({ 'Night porter': ['GB'] });
  });

  it("take the feed's default country before the board's, and a new one changes only the rows that need it", async () => {
    const { addFeed, admin } = await startFeedBoard({ DEFAULT_COUNTRY: 'us' });
    const feed = await addFeed();
    await feed.read(PORTER, COOK);
    expect(await countries(admin)).toEqual({ Porter: ['US'], Cook: ['FR'] });
    await feed.update({ defaultCountry: 'GB' });
    expect(await feed.sync()).toMatchObject({ created: 0, updated: 1, unchanged: 1 });
    expect(await countries(admin)).toEqual({ Porter: ['GB'], Cook: ['FR'] });
  });

  it("follow a change of the board's default country, unless they were given", async () => {
    const { app, env, upload, admin, accountId } = await startFeedBoard({ DEFAULT_COUNTRY: 'US' });
    await upload(csv('title,location', 'Porter,Cambridge'));
    await upload(csv('title,location', 'Baker,Cambridge'), 'defaultCountry=CA');
    await admin.createJob(accountId, { title: 'Cook', places: [{ country: 'FR' }] });
    await app.stop();
    const next = await startApp({ ...env, DEFAULT_COUNTRY: 'GB' });
    await untilPlaced(next.db, 'GB');
    expect(await countries(next.admin)).toEqual({ Porter: ['GB'], Baker: ['CA'], Cook: ['FR'] });
  });
});

describe('postings from before places were stored', () => {
  it('are served with the right ones meanwhile, and get them from a job that goes on where it failed', async () => {
    const { db, services, admin, accountId } = await startFeedBoard();
    await untilPlaced(db, ':$');
    await seedPostings(services, accountId, 150, { location: 'München, BY' });
    await db.write(async (tx) => {
      await tx.$executeRaw`UPDATE "JobPosting" SET "places" = NULL, "gapBits" = NULL`;
      await tx.placingProgress.deleteMany();
    });
    const { jobs } = await admin.run('{ jobs(first: 1) { nodes { places { country } } } }');
    expect(jobs.nodes).toEqual([{ places: [{ country: 'DE' }] }]);

    const { store } = services;
    const placeAnew = store.placeAnew.bind(store);
    const spy = vi.spyOn(store, 'placeAnew').mockImplementationOnce(placeAnew).mockRejectedValueOnce(new Error('cut'));
    const run = () => new StoredPlaces(db, store, undefined).run(new AbortController().signal);
    await expect(run()).rejects.toThrow('cut');
    await run();
    expect(spy.mock.calls.map(([, ids]) => ids.length)).toEqual([100, 50, 50, 0]);
    const rows = await db.read.jobPosting.findMany();
    expect(new Set(rows.map(({ places, revision }) => `${places[0].country} ${revision}`))).toEqual(new Set(['DE 1']));
  });
});

it('says what a posting lacks for Google, counts those, and lists them', async () => {
  const { upload, admin, titles } = await startFeedBoard();
  await upload(
    csv(
      'title,company,location,remote,description',
      'Whole,Quillfern,"Ludlow, Shropshire",yes,Edit manuals.',
      'Area,Quillfern,Europe,yes,Edit manuals.',
      'Office,Quillfern,Europe,no,Edit manuals.',
      'Bare,,Anywhere in the World,yes,Bare',
    ),
  );
  const { jobs, overview } = await admin.run(
    '{ jobs { nodes { title missingForGoogle } } overview { missingForGoogle { postingCount byGap { gap count } } } }',
  );
  expect(Object.fromEntries(jobs.nodes.map(({ title, missingForGoogle }) => [title, missingForGoogle]))).toEqual({
    Whole: [],
    Area: [],
    Office: ['COUNTRY'],
    Bare: ['DESCRIPTION', 'COMPANY', 'COUNTRY'],
  });
  expect(overview.missingForGoogle).toEqual({
    postingCount: 2,
    byGap: [
      { gap: 'DESCRIPTION', count: 1 },
      { gap: 'COMPANY', count: 1 },
      { gap: 'COUNTRY', count: 2 },
    ],
  });
  expect(await titles({ missingForGoogle: 'COUNTRY' })).toEqual(['Bare', 'Office']);
  expect(await titles({ missingForGoogle: 'COMPANY', text: 'bare' })).toEqual(['Bare']);
});

it("publishes a closing day with the board's offset, and an XML feed with a country and no entities", async () => {
  const { upload, visitor } = await startFeedBoard({
    TIME_ZONE: 'America/Panama',
    JOB_PAGE_URL: 'https://board.example/{id}',
  });
  await upload(
    csv('title,closing date,location,description', 'Lifeguard,2097-08-13,"Bombay, MH",<p>Sun &amp; caf&eacute;</p>'),
  );
  const [{ jsonLd }] = (await visitor.run('{ jobs { nodes { jsonLd } } }')).jobs.nodes;
  expect(JSON.parse(jsonLd).validThrough).toBe('2097-08-13T23:59:59.999-05:00');
  const xml = await (await visitor.fetch('/jobs.xml')).text();
  for (const value of ['2097-08-13T23:59:59.999-05:00', 'IN', '<p>Sun & café</p>']) expect(xml).toContain(`[${value}]`);
});

it('finds both places of a page that gives each country as a list', async () => {
  const { upload, admin } = await startFeedBoard();
  const at = (addressLocality, addressRegion) => ({
    '@type': 'Place',
    address: { addressLocality, addressRegion, addressCountry: { '@type': 'Country', name: ['USA', 'USA'] } },
  });
  await upload(
    JSON.stringify({ '@type': 'JobPosting', title: 'Engineer', jobLocation: [at('Reno', 'NV'), at('Tulsa', 'OK')] }),
  );
  expect(await countries(admin)).toEqual({ Engineer: ['US', 'US'] });
});
