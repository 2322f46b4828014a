import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { backUp } from '../../src/maintenance/backup.ts';
import { formatErasures, parseErasures, readErasures } from '../../src/maintenance/erasure-list.ts';
import { eraseSubject, pathsIn, serverWithRepository, uploadLink } from '../repositories/people.ts';
import { filesHolding, startApp, temporaryDirectory } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { runCommand } from '../support/process.ts';

test('every kind of erasure since a backup is repeated after its restore, from a list without names', async () => {
  const { admin, account, id, env, services, clock } = await serverWithRepository({ DATABASE_URL: undefined });
  const [aging, left] = [await admin.createRepository(account), await admin.createAccount('Left')];
  clock.advance(-3 * DAY);
  await admin.put(aging, 'wombat-old', 'wombat, too old');
  clock.advance(3 * DAY);
  await admin.put(id, 'returned', 'first');
  await admin.run(ops.EraseFilesDocument, { repositoryId: id, paths: ['returned'] });
  for (const path of ['returned', 'kept', 'folder2/kept']) await admin.put(id, path, 'kept');
  await admin.put(aging, 'young', 'kept');
  for (const path of ['wombat', 'folder/wombat/deleted', 'wombat-named-later'])
    await admin.put(id, path, `${path} text`);
  await admin.createJob(left);
  const link = new URL(await uploadLink(admin, { repositoryId: id, path: 'folder/wombat/pending' })).pathname;
  const directory = temporaryDirectory();
  const [copy, list] = [join(directory, 'copy'), join(directory, 'erasures.txt')];
  // No subject has been named yet, so this backup lacks even the key of their hashes.
  await backUp(services.config, copy);

  await admin.put(id, 'wombat', 'replaced before its erasure');
  await admin.run(ops.EraseFilesDocument, { repositoryId: id, paths: ['wombat'] });
  await admin.fetch(`/repositories/${id}/files/folder/wombat/deleted`, { method: 'DELETE' });
  await admin.run(ops.EraseFilesDocument, { repositoryId: id, folder: 'folder/wombat' });
  await admin.run(
    `mutation { setFileSubject(repositoryId: "${id}", paths: ["wombat-named-later"], subject: "wombat") }`,
  );
  await eraseSubject(admin, 'wombat');
  await admin.run(
    `mutation { setRepositoryRetention(id: "${aging}", days: 2) { id } runScheduledJob(name: "erase-old-files") { name } }`,
  );
  await expect.poll(() => pathsIn(admin, aging)).toEqual(['young']);
  await admin.purge(left);
  await admin.run(`mutation { deleteAccount(accountId: "${left}") { id } }`);
  const { stdout } = await runCommand(['purges', 'export'], env);
  expect(stdout).not.toMatch(/wombat|folder|returned/);
  writeFileSync(list, stdout);

  expect(await runCommand(['purges', 'apply', list], { ...env, DATA_DIR: copy })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Requested 6 of 7'),
  });
  const restored = await startApp({ ...env, DATA_DIR: copy });
  expect([await pathsIn(restored.admin, id), await pathsIn(restored.admin, aging)]).toEqual([
    ['folder2/kept', 'kept', 'returned'],
    ['young'],
  ]);
  await expect.poll(() => filesHolding(copy, 'wombat')).toEqual([]);
  expect((await restored.visitor.fetch(link, { method: 'PUT', body: 'late' })).status).toBe(403);
  expect(await restored.admin.run(`{ account(id: "${left}") { id } }`)).toEqual({ account: null });
  expect((await runCommand(['purges', 'apply', list, '--url', restored.url], env)).stdout).toContain(
    'Requested 0 of 7',
  );
  // The restored install's own list can take the old one's place.
  const ofFiles = (text: string) => text.split('\n').filter((line) => /^(files|subject|retention) /.test(line));
  expect(ofFiles(formatErasures(await readErasures(restored.services.config)))).toEqual(ofFiles(stdout));
});

test('a repeated erasure of a person takes what they had sent before it, and spares what they sent since', async () => {
  const { admin, id, services, db } = await serverWithRepository();
  await admin.put(id, 'a?subject=jane', 'erased');
  const { finishedAt } = await eraseSubject(admin, 'jane');
  const text = formatErasures(await readErasures(services.config));
  expect(text).toContain(finishedAt);
  // As a restore leaves it: no record, and a file that had been deleted before the erasure.
  for (const path of ['before', 'since']) await admin.put(id, `${path}?subject=jane`, path);
  await db.write(async (tx) => {
    await tx.fileErasure.deleteMany();
    await tx.file.updateMany({ where: { path: 'before' }, data: { updatedAt: new Date(finishedAt) } });
  });
  const reply = await admin.fetch('/erasures', { method: 'POST', body: JSON.stringify(parseErasures(text)[0]) });
  expect([await reply.json(), await pathsIn(admin, id)]).toEqual([{ isRepeated: true, files: 1 }, ['since']]);
  expect(() => parseErasures(text.slice(0, -5))).toThrow('Line 1');
});
