import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createDatabase, startPostgres } from '../test/support/postgres.ts';
import { deriveSchema, PROVIDERS, type Provider, prisma } from './prisma-schemas.ts';

// `migration.ts NAME` writes each provider's next migration. `migration.ts --check` fails if one is needed.

const [name = ''] = process.argv.slice(2);
if (!/^(--check|\w+)$/.test(name))
  throw new Error('Give a name for the migration, such as add_salary_index, or --check.');

function missingSql(provider: Provider, shadowUrl: string): string {
  const config = `prisma/generated/${provider}.config.ts`;
  const schema = deriveSchema(provider);
  const datasource =
    provider === 'sqlite' ? { url: 'file:unused.db' } : { url: `${shadowUrl}_unused`, shadowDatabaseUrl: shadowUrl };
  writeFileSync(config, `export default ${JSON.stringify({ datasource })};`);
  const from = `prisma/migrations/${provider}`;
  const script = prisma([
    'migrate',
    'diff',
    '--config',
    config,
    '--from-migrations',
    from,
    '--to-schema',
    schema,
    '--script',
  ]);
  if (script.includes('This is an empty migration')) return '';
  // Byte order, as in SQLite: cursors and folder ranges must mean the same on both, whatever the server's locale.
  return provider === 'postgresql' ? script.replace(/(?<=" +)TEXT\b/g, 'TEXT COLLATE "C"') : script;
}

const postgres = await startPostgres({ fsync: 'off' });
try {
  const shadow = await createDatabase(postgres.url);
  for (const provider of PROVIDERS) {
    const script = missingSql(provider, shadow.url);
    if (!script) continue;
    if (name === '--check')
      throw new Error(`The ${provider} migrations lag behind the models. Run "npm run db:migration NAME".\n${script}`);
    const root = `prisma/migrations/${provider}`;
    const number = readdirSync(root).filter((entry) => /^\d/.test(entry)).length + 1;
    const folder = `${root}/${String(number).padStart(4, '0')}_${name}`;
    mkdirSync(folder);
    writeFileSync(`${folder}/migration.sql`, script);
    console.log(`Wrote ${folder}/migration.sql`);
  }
} finally {
  await postgres.destroy();
}
