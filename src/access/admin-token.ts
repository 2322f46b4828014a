import { existsSync } from 'node:fs';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Config, needsDataDir } from '../config.ts';
import { prepareDataDir } from '../db/data-dir.ts';
import { hasErrorCode, SetupError } from '../errors.ts';
import { newId } from '../ids.ts';
import { newSecret } from './tokens.ts';

export function adminTokenPath(dataDir: string): string {
  return join(dataDir, 'admin-token');
}

/** The setting, or else the token in `DATA_DIR`, which the first start makes. */
export async function loadAdminToken(config: Config): Promise<string> {
  const { ADMIN_TOKEN, DATA_DIR } = config;
  if (ADMIN_TOKEN) return ADMIN_TOKEN;
  const path = adminTokenPath(DATA_DIR);
  if (!existsSync(path)) {
    if (!needsDataDir(config) && config.QUEUE_DRIVER === 'bullmq')
      throw new SetupError('Set ADMIN_TOKEN. Servers that share no DATA_DIR would each make a token of their own.');
    prepareDataDir(DATA_DIR);
    await createOnce(path, `${newSecret('admin')}\n`);
  }
  const token = (await readFile(path, 'utf8')).trim();
  if (!token) throw new SetupError(`${path} is empty. Delete it to have a new admin token made.`);
  return token;
}

/** Servers that start together on one volume must all see one whole token, so it is linked into place. */
async function createOnce(path: string, text: string): Promise<void> {
  const draft = `${path}.${newId()}`;
  try {
    await writeFile(draft, text, { mode: 0o600, flush: true });
    await link(draft, path);
  } catch (error) {
    if (!hasErrorCode(error, 'EEXIST')) throw error;
  } finally {
    await rm(draft, { force: true });
  }
}
