import type { EnumRef } from '@pothos/core';
import { builder } from './builder.ts';
import type { Types } from './connections.ts';

/** An enum over a union of strings. The compiler insists on a description for each member. */
export function describedEnum<Value extends string>(
  name: string,
  description: string,
  members: Record<Value, string>,
): EnumRef<Types, Value> {
  const values = Object.fromEntries(
    Object.entries<string>(members).map(([value, description]) => [value, { value, description }]),
  );
  return builder.enumType(name, { description, values }) as unknown as EnumRef<Types, Value>;
}
