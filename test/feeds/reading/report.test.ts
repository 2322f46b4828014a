import { expect, it } from 'vitest';
import { csv, startBoard } from '../board.ts';

it('gives a dry run what a mapping screen needs, also without a title', async () => {
  const { upload } = await startBoard();
  const file = csv('Tehtävä,Ort,Gehalt,Deadline,Notes', 'Kokki,Bonn,€40k + bonus,03/04/2099,x');
  const doubts = [{ option: 'dateOrder', choices: ['DMY', 'MDY'] }];
  const first = await upload(file, 'dryRun');
  expect(first).toMatchObject({ status: 200, rejectedCount: 1, doubts });
  expect(first.fields.slice(0, 2)).toEqual([
    { name: 'Tehtävä', samples: ['Kokki'], readAs: null },
    { name: 'Ort', samples: ['Bonn'], readAs: 'location' },
  ]);
  expect(await upload(file, 'dryRun&column.title=Tehtävä&dateOrder=DMY&ignore=Ort')).toMatchObject({
    doubts: [],
    preview: [{ location: null, salaryMin: 40000, salaryText: '€40k + bonus', expiresAt: '2099-04-03T23:59:59.999Z' }],
  });

  expect(await upload(file)).toMatchObject({ status: 400, error: { fields: first.fields } });
  expect(await upload(file, 'column.title=Tehtävä')).toMatchObject({
    status: 400,
    error: { message: expect.stringContaining('All 1 rows were rejected. Row 2: expiresAt'), doubts },
  });
  expect((await upload(Buffer.from('title\nBäcker', 'latin1'), 'dryRun')).error.doubts).toEqual([
    { option: 'encoding', choices: expect.arrayContaining(['windows-1252']) },
  ]);
  expect((await upload(csv('title,status', 'A,closed'))).error.message).toContain('1 rows were skipped');
  expect(await upload(file, 'column.title=Tehtävä&column.expiresAt=')).toMatchObject({ created: 1 });
});

it('counts a direct row that has closed as expired, and closes its posting if there is one', async () => {
  const { upload, stored, admin } = await startBoard();
  await upload(csv('id,title,expires', '1,Stored,2099-01-01'));
  const report = await upload(csv('id,title,expires', '1,Stored,2020-01-01', '2,New,2020-01-01'));
  expect(report).toMatchObject({ status: 200, created: 0, updated: 0, expired: 2 });
  expect((await stored()).map(({ title }) => title)).not.toContain('New');
  expect((await admin.jobs()).nodes).toEqual([]);
});
