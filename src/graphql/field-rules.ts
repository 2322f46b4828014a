import { type GraphQLField, type GraphQLSchema, isObjectType } from 'graphql';
import type { Actor } from '../access/actor.ts';
import { type Access, passes } from '../access/rules.ts';

export interface RuledField {
  /** Such as `Mutation.deleteJob` or `Account.tokens`. */
  coordinate: string;
  field: GraphQLField<unknown, unknown>;
  access: Access;
}

/** Every field that states who may call it. */
export function ruledFields(schema: GraphQLSchema): RuledField[] {
  return Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .flatMap((type) =>
      Object.values(type.getFields()).flatMap((field) => {
        const access = (field.extensions.pothosOptions as { authScopes?: Access } | undefined)?.authScopes;
        return access ? [{ coordinate: `${type.name}.${field.name}`, field, access }] : [];
      }),
    );
}

export function refusedFields(schema: GraphQLSchema, actor: Actor): string[] {
  return ruledFields(schema)
    .filter(({ access }) => !passes(actor, access))
    .map(({ coordinate }) => coordinate);
}
