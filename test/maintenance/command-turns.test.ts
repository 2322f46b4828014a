import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newInstall, temporaryDirectory } from '../support/app.ts';
import { runCommand } from '../support/process.ts';

test('two imports at once, with no server running, take turns', async () => {
  const env = await newInstall();
  const file = join(temporaryDirectory(), 'jobs.csv');
  writeFileSync(file, 'id,title\n1,Cook');
  const results = await Promise.all([1, 2].map(() => runCommand(['import', file, '--json'], env)));
  expect(results.map(({ stdout }) => JSON.parse(stdout).created).sort()).toEqual([0, 1]);
  expect(results.map(({ stderr }) => stderr).join('')).toContain('Waiting for another stillopen command');
});
