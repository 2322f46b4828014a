import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { ADMIN_TOKEN, newInstall, temporaryDirectory } from './support/app.ts';
import { Client } from './support/client.ts';

/** The package's own files in a project elsewhere, with its declared dependencies in reach and no others. */
function installedCopy() {
  const project = temporaryDirectory();
  const { files, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const file of [...files, 'package.json'])
    cpSync(file, join(project, 'node_modules/stillopen', file), { recursive: true });
  for (const name of [...Object.keys(dependencies), '@types/node']) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link);
  }
  return project;
}

test('the manual’s program type-checks against the installed package, and its additions take effect', async () => {
  const cwd = installedCopy();
  writeFileSync(join(cwd, 'main.mts'), /```ts\n(.*?)```/s.exec(readFileSync('docs/extending.md', 'utf8'))?.[1] ?? '');
  await promisify(execFile)(
    resolve('node_modules/.bin/tsc'),
    ['--strict', '--skipLibCheck', '--module', 'nodenext', '--types', 'node', 'main.mts'],
    { cwd },
  );

  const program = spawn(process.execPath, ['main.mjs'], {
    cwd,
    env: await newInstall(),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void program.kill('SIGKILL'));
  const lines: string[] = [];
  createInterface(program.stdout).on('line', (line) => lines.push(line));
  const url = () => lines.find((line) => line.startsWith('listening at '))?.split(' ')[2];
  await expect.poll(url).toBeDefined();

  const admin = new Client(url() ?? '', ADMIN_TOKEN);
  const { id } = await admin.createJob(await admin.createAccount(), {
    originType: 'partner',
    metadata: { withdrawn: true },
  });
  expect((await admin.job(id)).code).toBe('JOB_INVALID');
  await expect.poll(() => lines).toEqual(expect.arrayContaining(['heartbeat', 'deleted: Data engineer (INVALID)']));
  expect(await (await admin.fetch('/console')).text()).toContain('/console/assets/');
  program.kill('SIGTERM');
  expect(await once(program, 'exit')).toEqual([0, null]);
});
