import SchemaBuilder from '@pothos/core';
import PrismaPlugin from '@pothos/plugin-prisma';
import ScopeAuthPlugin from '@pothos/plugin-scope-auth';
import { requireAdmin, requireSignedIn, requireUnlocked } from '../access/actor.ts';
import { getDatamodel, type PothosTypes, type PrismaClient } from '../db/models.ts';
import type { Context } from './context.ts';

/** Who may call a field at all. Which rows they then reach is for the service to say. */
const CALLERS = {
  /** The admin, or any account's token, even behind a gate. */
  signedIn: requireSignedIn,
  /** The admin, or the token of an account on which no gate stands. */
  unlocked: requireUnlocked,
  admin: requireAdmin,
};

export interface SchemaTypes {
  Context: Context;
  PrismaTypes: PothosTypes;
  AuthScopes: { caller: keyof typeof CALLERS };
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
      caller: (rule) => {
        CALLERS[rule](actor);
        return true;
      },
    }),
  },
});

builder.queryType({ description: 'Reads. Postings are public, and everything else needs a token.' });
builder.mutationType({ description: 'Writes. All but `reportJob` need a token.' });
builder.subscriptionType({ description: 'Live updates, over graphql-ws or server-sent events. All need a token.' });
