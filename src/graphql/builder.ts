import SchemaBuilder from '@pothos/core';
import PrismaPlugin from '@pothos/plugin-prisma';
import ScopeAuthPlugin from '@pothos/plugin-scope-auth';
import { type Access, enforce } from '../access/rules.ts';
import { getDatamodel, type PothosTypes, type PrismaClient } from '../db/models.ts';
import type { Context } from './context.ts';

export interface SchemaTypes {
  Context: Context;
  PrismaTypes: PothosTypes;
  AuthScopes: Access;
  DefaultFieldNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    DateTime: { Input: never; Output: Date | number };
    DateInput: { Input: string; Output: never };
    ByteCount: { Input: never; Output: number | bigint };
    JSON: { Input: unknown; Output: unknown };
  };
}

export const builder = new SchemaBuilder<SchemaTypes>({
  plugins: [ScopeAuthPlugin, PrismaPlugin],
  defaultFieldNullability: false,
  prisma: { client: (context) => context.services.db.read as PrismaClient, dmmf: getDatamodel() },
  scopeAuth: {
    authorizeOnSubscribe: true,
    authScopes: ({ actor }) => ({
      rule: (rule) => {
        enforce(actor, { rule });
        return true;
      },
    }),
  },
});

builder.queryType({ description: 'Reads. Postings are public, and everything else needs a token.' });
builder.mutationType({ description: 'Writes. All but `reportJob` need a token.' });
builder.subscriptionType({ description: 'Live updates, over graphql-ws or server-sent events. All need a token.' });
