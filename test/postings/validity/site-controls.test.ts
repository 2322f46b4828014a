import { expect, test } from 'vitest';
import { HOUR } from '../../../src/clock.ts';
import { LEAST_ALLOWANCE } from '../../../src/postings/validity/removal-guard.ts';
import { filesHolding } from '../../support/app.ts';
import type { Client } from '../../support/client.ts';
import { startBoard, startJobSite } from './board.ts';

async function listed(admin: Client, args = 'first: 20') {
  const { sourceSites } = await admin.run(`{ sourceSites(${args}) { nodes { site } } }`);
  return sourceSites.nodes.map(({ site }: { site: string }) => site);
}

test.for([
  ['a released brake', null, 'releaseBrake(site: "SITE")'],
  ["the end of a site's pause", 'pauseRemovals(site: "SITE")', 'resumeRemovals(site: "SITE")'],
  ['the end of the pause on all sites', 'pauseRemovals', 'resumeRemovals'],
] as const)('after %s, what was held goes at once, with no reader', async ([, hold, end]) => {
  const { admin, clock, addMany, readAll, count } = await startBoard({}, { sweeps: true });
  const site = await startJobSite();
  const mutate = (field: string) => admin.run(`mutation { ${field.replace('SITE', site.url)} { id } }`);
  const ids = await addMany(site.url, hold ? 5 : LEAST_ALLOWANCE + 5);
  await readAll(ids);
  if (hold) await mutate(hold);
  site.answer = (path) => (path === '/' ? 200 : 410);
  clock.advance(6 * HOUR);
  expect(await readAll(ids)).toBe(5);
  await mutate(end);
  await expect.poll(count).toBe(0);
});

test('sites are found by part of their host or by a URL, page by page', async () => {
  const { admin, addMany } = await startBoard();
  for (const host of ['jobs.fernhill', 'careers.fernhill', 'jobs.quillon']) await addMany(`https://${host}.example`, 1);
  await admin.run('mutation { pauseRemovals(site: "empty.fernhill.example") { id } }');
  const fernhill = ['careers', 'empty', 'jobs'].map((name) => `https://${name}.fernhill.example`);
  expect(await listed(admin, 'search: " FERN "')).toEqual(fernhill);
  expect(await listed(admin, 'search: "https://jobs.quillon.example/a?b"')).toEqual(['https://jobs.quillon.example']);
  expect(await listed(admin, 'search: "fern", onlyHeld: true')).toEqual([fernhill[1]]);
  expect(await listed(admin, 'search: "%"')).toEqual([]);
  const { sourceSites } = await admin.run('{ sourceSites(search: "fern", first: 2) { pageInfo { endCursor } } }');
  expect(await listed(admin, `search: "fern", after: "${sourceSites.pageInfo.endCursor}"`)).toEqual([fernhill[2]]);
});

test("a pause outlasts its site's postings, and a purge takes only the name of a site that the account used", async () => {
  const { admin, env, addMany, accountId } = await startBoard();
  const [used, other] = ['https://jobs.fernhill.example', 'https://jobs.quillon.example'];
  await addMany(used, 1);
  for (const site of [used, other]) await admin.run(`mutation { pauseRemovals(site: "${site}") { id } }`);
  const unnamed = async () => (await admin.run('{ unnamedPauses { id } }')).unnamedPauses;
  expect([await listed(admin), await unnamed()]).toEqual([[used, other], []]);

  expect((await admin.purge(accountId)).state).toBe('DONE');
  expect(await listed(admin)).toEqual([other]);
  expect(filesHolding(env.DATA_DIR, 'jobs.fernhill')).toEqual([]);
  const state = async () => (await admin.run(`{ sourceSite(site: "${used}") { id pausedAt } }`)).sourceSite;
  const { id, pausedAt } = await state();
  expect([await unnamed(), pausedAt]).toEqual([[{ id }], expect.any(String)]);

  expect((await admin.send('mutation { endUnnamedPause(id: "*") }')).code).toBe('NOT_FOUND');
  await admin.run(`mutation { endUnnamedPause(id: "${id}") }`);
  expect([await unnamed(), (await state()).pausedAt]).toEqual([[], null]);
});
