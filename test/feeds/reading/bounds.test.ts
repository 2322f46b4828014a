import { PassThrough, Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { systemClock } from '../../../src/clock.ts';
import { UPLOADS_PER_ACCOUNT } from '../../../src/feeds/importing/upload-service.ts';
import { FileReader } from '../../../src/feeds/reading/file-reader.ts';
import { ThreadPool } from '../../../src/feeds/reading/thread-pool.ts';
import { csv, startBoard } from '../board.ts';

const MILLIONS = 7_000_000;

describe('a file that is made to be costly', () => {
  it('is refused with the limit that it is over, several at once, and the next file is read', async () => {
    const { upload } = await startBoard();
    const files = [
      [`<source><job>${'<a/>'.repeat(2_000_000)}</job></source>`, '50,000 elements and attributes'],
      [`{"jobs":[{"absolute_url":"x","a":[${'{},'.repeat(2_000_000)}{}]}]}`, '250,000 strings, brackets and commas'],
      [csv('title,company', ','.repeat(MILLIONS)), '1,000,000 separators and quotes'],
      [csv('title,company', '"'.repeat(MILLIONS)), '1,000,000 separators and quotes'],
    ];
    expect(await Promise.all(files.map(([file]) => upload(gzipSync(file, { level: 1 }))))).toMatchObject(
      files.map(([, limit]) => ({ status: 413, error: { message: expect.stringContaining(limit) } })),
    );
    expect(await upload(csv('title', 'Baker'))).toMatchObject({ created: 1 });
  });

  it('loses only the row that has a cell of 7 MB', async () => {
    const { upload } = await startBoard();
    expect(await upload(csv('title,url', `Long,https://${'a.'.repeat(MILLIONS / 2)}example/`, 'Short,'))).toMatchObject(
      {
        created: 1,
        rejected: [{ row: 2, reason: 'sourceUrl: is far too long, at over 20,000 characters' }],
      },
    );
  });

  it('ends only its own thread when that runs out of memory', async () => {
    const reader = new FileReader(systemClock, new ThreadPool(32));
    const count = (text) =>
      reader.read(
        { bytes: Readable.from([Buffer.from(text)]), context: { timeZone: 'UTC' }, owner: 'owner' },
        async ({ rows }) => (await Readable.from(rows).toArray()).length,
      );
    await expect(count(`<source><job>${`<a>${'語'.repeat(150)}</a>`.repeat(49_000)}</job></source>`)).rejects.toThrow(
      'more memory',
    );
    expect(await count(csv('title', 'Baker'))).toBe(1);
  });
});

it('refuses more uploads at once than an account may have, while its others wait for their senders', async () => {
  const { upload } = await startBoard();
  const bodies = Array.from({ length: UPLOADS_PER_ACCOUNT + 1 }, () => new PassThrough());
  const replies = bodies.map((body) => upload(body, 'dryRun'));
  for (const body of bodies) body.write('title\n');
  expect(await Promise.race(replies)).toMatchObject({ status: 429 });
  for (const body of bodies) body.end('Baker');
  expect((await Promise.all(replies)).filter(({ created }) => created === 1)).toHaveLength(UPLOADS_PER_ACCOUNT);
});
