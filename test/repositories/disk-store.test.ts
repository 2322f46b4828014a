import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { filesHolding, temporaryDirectory } from '../support/app.ts';
import { describeFileStore } from './conformance.ts';

describeFileStore(async () => {
  const DATA_DIR = temporaryDirectory();
  const root = join(DATA_DIR, 'accounts');
  return {
    settings: { DATA_DIR },
    entries: async (path) =>
      (existsSync(join(root, path)) ? readdirSync(join(root, path), { recursive: true, withFileTypes: true }) : [])
        .filter((entry) => entry.isFile())
        .map((entry) => relative(root, join(entry.parentPath, entry.name))),
    holds: (text) => filesHolding(root, text).length > 0,
    async plant(path, text) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    },
    lose: async (path) => rmSync(join(root, path)),
  };
});
