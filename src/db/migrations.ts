import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SetupError } from '../errors.ts';
import type { Database } from './database.ts';

export const CREATE_LEDGER = 'CREATE TABLE IF NOT EXISTS "_Migration" ("name" TEXT PRIMARY KEY)';
export const READ_LEDGER = 'SELECT "name" FROM "_Migration"';

/** Prisma writes the first. The second holds what its models cannot express, such as a change to stored rows. */
const SCRIPTS = ['migration.sql', 'extras.sql'];

function rootOf(provider: Database['provider']): string {
  return fileURLToPath(new URL(`../../prisma/migrations/${provider}`, import.meta.url));
}

export function knownMigrations(provider: Database['provider']): string[] {
  return readdirSync(rootOf(provider))
    .filter((name) => /^\d+_\w+$/.test(name))
    .sort();
}

/** The SQL that brings a database up to date, given the migrations that it has had. Run it in one transaction. */
export function pendingMigrationSql(provider: Database['provider'], applied: readonly string[]): string {
  const known = knownMigrations(provider);
  const unknown = applied.filter((name) => !known.includes(name));
  if (unknown.length > 0) {
    throw new SetupError(
      `The database is newer than this program: it has migration ${unknown.join(', ')}. Upgrade StillOpen.`,
    );
  }
  return known
    .filter((name) => !applied.includes(name))
    .flatMap((name) => [
      ...SCRIPTS.map((script) => join(rootOf(provider), name, script))
        .filter(existsSync)
        .map((path) => readFileSync(path, 'utf8')),
      `INSERT INTO "_Migration" VALUES ('${name}');`,
    ])
    .join('\n');
}
