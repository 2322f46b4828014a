import { existsSync, linkSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import type { Services } from '../../src/app/services.ts';
import { latch } from './signals.ts';

export function entriesOf(directory: string) {
  return existsSync(directory) ? readdirSync(directory) : [];
}

/** Fills a directory with enough names that unlinking them takes a while. */
export function plantFiles(directory: string, count: number) {
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, '0'), 'x');
  for (let name = 1; name < count; name++) linkSync(join(directory, '0'), join(directory, `${name}`));
}

/** Freezes the first purge or gc that comes to unlink a store, until `resume`. The real code then goes on. */
export function freezeAtUnlink({ disk: { files } }: Services) {
  const [reached, resumed, passed] = [latch(), latch(), latch()];
  const removeStore = files.removeStore.bind(files);
  vi.spyOn(files, 'removeStore').mockImplementationOnce(async (...args) => {
    reached.open();
    await resumed.opened;
    await removeStore(...args).finally(passed.open);
  });
  onTestFinished(() => resumed.open());
  return { reached: reached.opened, resume: resumed.open, passed: passed.opened };
}

/** A request body whose first bytes are sent at once, and its last when the test says. */
export function slowBody() {
  const finish = latch();
  async function* bytes() {
    yield Buffer.from('begun early, ');
    await finish.opened;
    yield Buffer.from('finished late');
  }
  onTestFinished(() => finish.open());
  return { body: bytes() as never, finish: finish.open };
}
