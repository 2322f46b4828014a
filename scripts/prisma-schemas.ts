import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export const PROVIDERS = ['sqlite', 'postgresql'] as const;
export type Provider = (typeof PROVIDERS)[number];

const POTHOS_GENERATOR = `generator pothos {
  provider     = "prisma-pothos-types"
  clientOutput = "./sqlite/client.ts"
  output       = "../../src/db/generated/pothos.ts"
}`;

/** A Prisma schema has one provider, so each provider's schema is derived from the shared models. */
export function deriveSchema(provider: Provider): string {
  const models = readdirSync('prisma/models')
    .sort()
    .map((name) => readFileSync(`prisma/models/${name}`, 'utf8'));
  const header = `datasource db {
  provider = "${provider}"
}
generator client {
  provider            = "prisma-client"
  output              = "../../src/db/generated/${provider}"
  moduleFormat        = "esm"
  importFileExtension = "ts"
  previewFeatures     = ["partialIndexes"]
}`;
  const path = `prisma/generated/${provider}.prisma`;
  mkdirSync('prisma/generated', { recursive: true });
  writeFileSync(path, [header, provider === 'sqlite' ? POTHOS_GENERATOR : '', ...models].join('\n'));
  return path;
}

export function prisma(args: string[], env: Record<string, string> = {}): string {
  const cli = createRequire(import.meta.url).resolve('prisma/build/index.js');
  return execFileSync(process.execPath, [cli, ...args], {
    encoding: 'utf8',
    env: { ...process.env, CHECKPOINT_DISABLE: '1', ...env },
  });
}
