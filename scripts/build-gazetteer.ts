import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GAZETTEER_FILE } from '../src/places/gazetteer.ts';

// Derives the table of place names, unless it is newer than all that it is made from.

const INPUTS = [
  'package-lock.json',
  'src/places/gazetteer.ts',
  'src/places/name-key.ts',
  'src/text.ts',
  ...readdirSync('scripts/gazetteer').map((name) => `scripts/gazetteer/${name}`),
];
const file = fileURLToPath(GAZETTEER_FILE);
const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (INPUTS.some((input) => changedAt(input) >= changedAt(file))) {
  const { deriveGazetteer } = await import('./gazetteer/derive.ts');
  mkdirSync(dirname(file), { recursive: true });
  // A running server keeps the file that it has open.
  writeFileSync(`${file}.new`, deriveGazetteer());
  renameSync(`${file}.new`, file);
}
