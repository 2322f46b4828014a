import { accessSync, constants, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ClientError, SetupError } from '../errors.ts';

/** What the server writes to. Other entries, such as a volume's `lost+found`, are not its business. */
const WRITTEN_ENTRY = /^(stillopen\.db(-wal|-shm)?|\w+\.lock|disk-reserve|accounts)$/;

/** Makes `DATA_DIR` if it is missing, and refuses in one line if the server could not write there. */
export function prepareDataDir(dataDir: string): void {
  try {
    if (!existsSync(dataDir)) mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const entries = readdirSync(dataDir).filter((name) => WRITTEN_ENTRY.test(name));
    // A link to a volume that is not there is for the file store to report, while postings are served.
    for (const path of [dataDir, ...entries.map((name) => join(dataDir, name)).filter(existsSync)])
      accessSync(path, constants.R_OK | constants.W_OK);
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    throw new SetupError(
      `Cannot write to DATA_DIR: ${path} gives ${code}. Make it a directory that this user can write to, or choose another DATA_DIR.`,
    );
  }
}

/**
 * Notices when files that this process holds open are removed or replaced. The operating system lets it go on writing
 * to them, and drops all of that when it ends.
 */
export class HeldFiles {
  private readonly identities = new Map<string, string | undefined>();

  /** Call it once the file is open. Until it is closed, no other file can get its identity. */
  add(path: string): void {
    this.identities.set(path, identityOf(path));
  }

  /** What has happened to them, in words for anyone. Undefined if they are in place. */
  problem(): string | undefined {
    for (const [path, identity] of this.identities) {
      if (identityOf(path) !== identity)
        return `DATA_DIR, or ${basename(path)} in it, was removed or replaced under the running server, so what it wrote there would be lost. Put it back, or restart the server.`;
    }
    return undefined;
  }

  requireInPlace(): void {
    const problem = this.problem();
    if (problem) throw new ClientError('STORAGE_UNAVAILABLE', problem);
  }
}

/** It does not wait for a thread, which would take longer than the call itself. */
function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}
