import { defaultFieldResolver, type GraphQLField, type GraphQLSchema, getNullableType, isObjectType } from 'graphql';
import { describeRule } from '../access/rules.ts';
import type { JobPosting } from '../db/models.ts';
import { builder } from './builder.ts';
import type { Context } from './context.ts';
import { ruledFields } from './field-rules.ts';
import { postingBudget } from './posting-budget.ts';
import './scalars.ts';
import './subjects/account-rules.ts';
import './subjects/accounts.ts';
import './subjects/apply-clicks.ts';
import './subjects/audit.ts';
import './subjects/bulk-actions.ts';
import './subjects/edits.ts';
import './subjects/erasures.ts';
import './subjects/featuring.ts';
import './subjects/feeds.ts';
import './subjects/gc.ts';
import './subjects/imports.ts';
import './subjects/links.ts';
import './subjects/overview.ts';
import './subjects/places.ts';
import './subjects/posting-writes.ts';
import './subjects/postings.ts';
import './subjects/proof.ts';
import './subjects/publishing.ts';
import './subjects/purges.ts';
import './subjects/queues.ts';
import './subjects/removals.ts';
import './subjects/reports.ts';
import './subjects/repositories.ts';
import './subjects/schedules.ts';
import './subjects/search.ts';
import './subjects/sites.ts';
import './subjects/sources.ts';
import './subjects/submissions.ts';
import './subjects/tokens.ts';
import './subjects/twins.ts';
import './subjects/webhooks.ts';

export const schema: GraphQLSchema = builder.toSchema();

for (const { field, access } of ruledFields(schema)) field.description += ` Needs ${describeRule(access.rule)}.`;

// A compiled query reads a field that has no resolver straight off the row, several times faster than it calls one.
// A resolver that a plugin has wrapped, as for an access rule, stays.
for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
  for (const field of Object.values(type.getFields())) {
    const { pothosExposedField, pothosOriginalResolve } = field.extensions;
    if (pothosExposedField === field.name && field.resolve === pothosOriginalResolve) field.resolve = undefined;
    // A page has paid for the postings of its edges already.
    const givesPosting = ['JobPosting', 'Node'].includes(String(getNullableType(field.type)));
    if (givesPosting && !type.name.endsWith('Edge')) chargeForPosting(field);
  }
}

/** Counts the posting that a field gives against its reply's size. */
function chargeForPosting(field: GraphQLField<unknown, Context>): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = async (parent, args, context, info) => {
    const posting = (await resolve(parent, args, context, info)) as JobPosting | null;
    if (posting) postingBudget(context, info).take(posting, true);
    return posting;
  };
}
