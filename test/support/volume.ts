import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasErrorCode } from '../../src/errors.ts';

/** A temporary directory that is a small file system of its own, where this user may mount one. */
export function createVolume(megabytes: number) {
  const path = mkdtempSync(join(tmpdir(), 'stillopen-volume-'));
  const filler = join(path, 'filler');
  const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', path]).status === 0;
  return {
    path,
    isMounted,
    /** Takes every free byte, as another program might. */
    fill() {
      if (!isMounted) throw new Error('Only a file system of its own may be filled.');
      const file = openSync(filler, 'a');
      const chunk = Buffer.alloc(1024 * 1024, 1);
      try {
        for (;;) writeSync(file, chunk);
      } catch (error) {
        if (!hasErrorCode(error, 'ENOSPC')) throw error;
      } finally {
        closeSync(file);
      }
    },
    makeRoom: () => rmSync(filler, { force: true }),
    destroy() {
      if (isMounted) execFileSync('umount', ['--lazy', path]);
      rmSync(path, { recursive: true, force: true });
    },
  };
}

export function mayMount() {
  const volume = createVolume(1);
  volume.destroy();
  return volume.isMounted;
}
