import fc from 'fast-check';
import { execute, parse } from 'graphql';
import { expect, test } from 'vitest';
import { ANONYMOUS } from '../../src/access/actor.ts';
import { ReplyBudget } from '../../src/graphql/reply-budget.ts';
import { schema } from '../../src/graphql/schema.ts';
import { startApp } from '../support/app.ts';

const FRAGMENTS = `
  fragment Shared on JobPosting { title tags }
  fragment A on JobPosting { company ...Shared }
  fragment B on JobPosting { ...Shared proof { state } postedAt }`;

/** Selections of a posting, with aliases, repeats, fragments that share a fragment, and perhaps directives. */
function selections(directives: string[]) {
  const directive = fc.constantFrom('', ...directives);
  const leaf = fc.constantFrom(
    'id',
    'title',
    'name: title',
    '__typename',
    'metadata',
    'salaryMin',
    'jsonLd',
    '...A',
    '...B',
    '...Shared',
  );
  return fc.letrec((tie) => ({
    set: fc.array(tie('one'), { minLength: 1, maxLength: 3 }).map((parts) => `{ ${parts.join(' ')} }`),
    one: fc.oneof(
      { maxDepth: 2 },
      fc.tuple(leaf, directive).map((parts) => parts.join(' ')),
      fc.tuple(fc.constantFrom('...', '... on JobPosting'), directive, tie('set')).map((parts) => parts.join(' ')),
    ),
  })).set;
}

test('generated queries get the same reply from graphql-js, from Yoga once compiled, and from the fast path', async () => {
  const { admin, visitor, services } = await startApp();
  const accountId = await admin.createAccount();
  const { id } = await admin.createJob(accountId, {
    company: 'Fernhill',
    tags: ['a'],
    metadata: { n: [1] },
    salaryMin: 9.5,
  });
  const sets = fc.oneof(selections([]), selections(['@include(if: $s)', '@skip(if: $s)', '@skip(if: true)']));
  const generated = fc.sample(fc.tuple(sets, sets), { seed: 14, numRuns: 25 });
  const skippedFirst = ['{ ...A @include(if: $s) ...B }', '{ id }'];

  for (const [first, second] of [skippedFirst, ...generated]) {
    const body = `job(id: $id) ${first} jobs { nodes ${second} edges { node ${first} } } all: job(id: $id) { ...A ...B }`;
    const query = `query ($id: ID!${body.includes('$s') ? ', $s: Boolean!' : ''}) { ${body} } ${FRAGMENTS}`;
    for (const s of [false, true]) {
      const contextValue = { services, actor: ANONYMOUS, budget: new ReplyBudget({ bytes: 0 }, true), leave() {} };
      const { data } = await execute({ schema, document: parse(query), variableValues: { id, s }, contextValue });
      const expected = JSON.stringify({ data });
      const viaGet = await visitor.fetch(
        `/graphql?${new URLSearchParams({ query, variables: JSON.stringify({ id, s }) })}`,
      );
      expect(await viaGet.text(), query).toBe(expected);
      for (let run = 0; run < 2; run++) {
        const { data, errors } = await visitor.send(query, { id, s });
        expect(JSON.stringify({ errors, data }), query).toBe(expected);
      }
    }
  }
});
