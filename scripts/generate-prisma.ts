import { deriveSchema, PROVIDERS, prisma } from './prisma-schemas.ts';

for (const provider of PROVIDERS) prisma(['generate', '--schema', deriveSchema(provider)]);
