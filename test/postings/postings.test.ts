import { expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';

async function setUp(settings = {}) {
  const server = await startApp(settings);
  const accountId = await server.admin.createAccount();
  return { ...server, accountId, owner: await server.admin.asAccount(accountId) };
}

const FULL = {
  title: 'Data engineer',
  company: 'Fernhill & Söhne',
  location: 'Zürich',
  workplaceType: 'HYBRID',
  employmentType: 'FULL_TIME',
  salaryMin: 90_000.5,
  salaryMax: 3_000_000_000,
  salaryCurrency: 'CHF',
  salaryPeriod: 'YEAR',
  description: '<p>Pipelines 🚰</p>',
  applyUrl: 'https://fernhill.example/apply?id=1',
  postedAt: '2026-12-30T09:30:00.123Z',
  expiresAt: '2099-01-01T00:00:00.000Z',
  tags: ['sql', 'c++'],
  metadata: { featured: true, logo: { width: 64 }, when: '2027-01-01T00:00:00.000Z' },
} satisfies Partial<ops.CreateJobInput>;

test('a posting is served as it was stored, without its owner’s id for it', async () => {
  const { owner, visitor, accountId } = await setUp();
  const created = await owner.createJob(accountId, { ...FULL, externalId: 'ad-1' });
  expect(created).toMatchObject({ ...FULL, externalId: 'ad-1', originType: 'direct' });
  expect((await owner.job(created.id)).data.job).toEqual(created);
  expect((await visitor.job(created.id)).data.job).toEqual({ ...created, externalId: null });
  expect(await visitor.run('{ jobs { nodes { account { name } } } }')).toEqual({
    jobs: { nodes: [{ account: null }] },
  });
});

test('a description is sanitised, and other text stays text', async () => {
  const { owner, accountId } = await setUp();
  const description = '<p onclick="x()">Hi<script>x()</script><img src=x onerror=x()></p>';
  expect(await owner.createJob(accountId, { title: "<b>'; DROP TABLE</b>", description })).toMatchObject({
    title: "<b>'; DROP TABLE</b>",
    description: '<p>Hi</p>',
  });
});

test('an update changes what it names, empties what it nulls, and keeps the rest', async () => {
  const { owner, accountId } = await setUp();
  const created = await owner.createJob(accountId, FULL);
  const { updateJob } = await owner.run(ops.UpdateJobDocument, {
    id: created.id,
    input: { title: 'Lead', metadata: null, expiresAt: null },
  });
  expect(updateJob).toEqual({ ...created, title: 'Lead', metadata: null, expiresAt: null });
  expect((await owner.job(created.id)).data.job).toEqual(updateJob);
});

test('concurrent edits of different fields are all kept', async () => {
  const { owner, accountId } = await setUp();
  const { id } = await owner.createJob(accountId);
  const edits = [{ title: 'Lead' }, { company: 'Oakmere' }, { location: 'Leeds' }, { salaryMin: 1 }];
  await Promise.all(edits.map((input) => owner.run(ops.UpdateJobDocument, { id, input })));
  expect((await owner.job(id)).data.job).toMatchObject(Object.assign({}, ...edits));
});

test('retried creates with one externalId make one posting, even at the same moment', async () => {
  const { admin, owner, accountId } = await setUp();
  const twins = await Promise.all(Array.from({ length: 8 }, () => owner.createJob(accountId, { externalId: 'ad-1' })));
  expect(new Set(twins.map(({ id }) => id)).size).toBe(1);
  expect((await admin.createJob(await admin.createAccount('Oakmere'), { externalId: 'ad-1' })).id).not.toBe(
    twins[0].id,
  );
  const { id } = await owner.createJob(accountId);
  expect((await owner.send(ops.UpdateJobDocument, { id, input: { externalId: 'ad-1' } })).code).toBe('CONFLICT');
});

test('an owner’s delete keeps no copy, and an unknown id is plain null to read and NOT_FOUND to change', async () => {
  const { owner, visitor, accountId } = await setUp();
  const { id } = await owner.createJob(accountId);
  await owner.run(ops.DeleteJobDocument, { id });
  expect((await visitor.run(ops.JobRemovalDocument, { id })).jobRemoval?.reason).toBe('DELETED');
  for (const unknown of [id, 'nonsense', '', '\0'])
    expect(await visitor.job(unknown)).toMatchObject({ data: { job: null }, errors: undefined });
  for (const operation of [ops.DeleteJobDocument, ops.RelistJobDocument])
    expect((await owner.send(operation as never, { id })).code).toBe('NOT_FOUND');
});

test('an account’s token makes only direct postings, and cannot re-aim another kind', async () => {
  const { admin, owner, accountId } = await setUp();
  for (const originType of ['aggregated', 'anything']) {
    expect((await owner.send(ops.CreateJobDocument, { input: { accountId, title: 'A', originType } })).code).toBe(
      'FORBIDDEN',
    );
  }
  const direct = await owner.createJob(accountId, { originType: ' Direct ' });
  expect(direct.originType).toBe('direct');
  expect((await owner.send(ops.UpdateJobDocument, { id: direct.id, input: { originType: 'forever' } })).code).toBe(
    'FORBIDDEN',
  );
  const { id } = await admin.createAggregated(accountId, 'http://127.0.0.1:1/a');
  expect((await owner.send(ops.UpdateJobDocument, { id, input: { sourceUrl: 'http://127.0.0.1:1/b' } })).code).toBe(
    'FORBIDDEN',
  );
});

test('bad input is refused with the field’s name, and nothing is stored', async () => {
  const { admin, accountId, db } = await setUp();
  const cases = [
    { title: '  ' },
    { title: 'a\0b' },
    { title: '\ud800' },
    { title: 'x'.repeat(501) },
    { sourceUrl: 'not a url' },
    { applyUrl: 'javascript:alert(1)' },
    { sourceUrl: 'https://user:secret@fernhill.example/' },
    { expiresAt: 'next Friday' },
    { expiresAt: '2027-02-30' },
    { expiresAt: '01/02/2027' },
    { postedAt: '0001-01-01' },
    { salaryMin: 2, salaryMax: 1 },
    { salaryCurrency: 'euros' },
    { description: 'x'.repeat(200_001) },
    { tags: Array(51).fill('a') },
    { metadata: [1] },
    { metadata: { text: 'x'.repeat(40_000) } },
    { metadata: JSON.parse(`${'{"a":'.repeat(500)}1${'}'.repeat(500)}`) },
  ];
  for (const input of cases) {
    const reply = await admin.send(ops.CreateJobDocument, { input: { accountId, title: 'A', ...input } });
    expect(reply).toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringContaining(Object.keys(input)[0]) });
  }
  expect((await admin.send(ops.CreateJobDocument, { input: { accountId: 'nobody', title: 'A' } })).code).toBe(
    'NOT_FOUND',
  );
  expect(await db.read.jobPosting.count()).toBe(0);
});

test('dates without an offset are in TIME_ZONE, and a closing day lasts to its end', async () => {
  const { owner, accountId } = await setUp({ TIME_ZONE: 'America/New_York' });
  expect(await owner.createJob(accountId, { postedAt: '2026-03-07 08:00', expiresAt: '2027-03-14' })).toMatchObject({
    postedAt: '2026-03-07T13:00:00.000Z',
    expiresAt: '2027-03-15T03:59:59.999Z',
  });
});
