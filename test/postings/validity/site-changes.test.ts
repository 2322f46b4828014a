import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/clock.ts';
import { type ScriptedReply, startSite } from '../../support/sites.ts';
import { startBoard } from './board.ts';

const file = JSON.parse(
  readFileSync(new URL('../../sources/fixtures/site-changes.json', import.meta.url), 'utf8').replaceAll(
    'https://',
    'http://',
  ),
);

test.each(file.cases ?? file)('$name: $truth', async ({ jobs, before, after, truth }) => {
  let replies: ScriptedReply[] = before;
  const proxy = await startSite(({ url = '', method }) => {
    const isAt = (pattern: string) =>
      pattern.endsWith('*')
        ? url.startsWith(pattern.slice(0, -1))
        : pattern === (pattern.includes('?') ? url : url.split('?')[0]);
    const reply = replies.find((candidate) => isAt(candidate.url) && (candidate.method ?? method) === method);
    if (reply?.once) replies = replies.filter((other) => other !== reply);
    return reply ?? 503;
  });
  const { admin, accountId, clock, read } = await startBoard({ OUTBOUND_PROXY: proxy.url });
  const ids: string[] = [];
  for (const { title, url } of jobs) ids.push((await admin.createAggregated(accountId, url, { title })).id);
  const readEach = async () => {
    const results = [];
    for (const id of ids) results.push(await read(id));
    return results;
  };
  expect(await readEach()).toEqual(ids.map(() => 'served'));

  replies = after;
  const reads = [];
  for (const ms of [6 * HOUR, MINUTE, MINUTE, 6 * HOUR]) {
    clock.advance(ms);
    reads.push(await readEach());
  }
  expect(reads.map(([first]) => first).includes('GONE')).toBe(truth === 'closed');
  expect(reads.at(-1)).toEqual([truth === 'closed' ? 'absent' : 'served', ...ids.slice(1).map(() => 'served')]);
});
