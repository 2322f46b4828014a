import { describe, expect, it } from 'vitest';
import { filesHolding } from '../support/app.ts';
import { csv } from './board.ts';
import { startFeedBoard } from './feed-board.ts';

const BAKER = { id: 1, title: 'Baker', category: 'food', salary: 'EUR 20 - 30 per hour', description: 'Rye' };
const handBack = (id, fields = 'null') =>
  `mutation { handBackJobFields(id: "${id}", fields: ${fields}) { title tags salaryMin salaryMax editedFields } }`;

async function startEdited(input, job = BAKER) {
  const board = await startFeedBoard();
  const feed = await board.addFeed();
  await feed.read(job);
  const [{ id }] = await board.stored();
  await board.edit(id, input);
  return { ...board, feed, id };
}

describe('a field that was edited by hand', () => {
  it('outlives a sync, which changes the others, and is what a search finds', async () => {
    const edits = { tags: ['pastry'], workplaceType: 'HYBRID', metadata: { featured: true }, title: 'Head cook' };
    const { feed, stored, titles, admin, visitor, id } = await startEdited({ ...edits, description: 'Rye' });
    expect(await feed.read({ ...BAKER, description: 'Spelt' })).toMatchObject({ updated: 1 });
    expect(await stored()).toMatchObject([{ ...edits, description: 'Spelt' }]);
    expect([await titles({ text: 'cook pastry spelt' }), await titles({ text: 'baker' })]).toEqual([['Head cook'], []]);
    expect(await feed.sync()).toMatchObject({ updated: 0, unchanged: 1 });

    const query = `{ job(id: "${id}") { editedFields } }`;
    expect((await admin.run(query)).job.editedFields).toEqual(['TITLE', 'WORKPLACE_TYPE', 'TAGS', 'METADATA']);
    expect((await visitor.run(query)).job.editedFields).toBeNull();
  });

  it("takes the feed's latest value when it is handed back, and follows the feed again", async () => {
    const { feed, admin, id, stored } = await startEdited({ title: 'Cook', tags: [], postedAt: '2020-01-01' });
    await feed.read({ ...BAKER, title: 'Night baker' });
    expect((await admin.run(handBack(id, '[TITLE]'))).handBackJobFields).toMatchObject({
      title: 'Night baker',
      tags: [],
      editedFields: ['POSTED_AT', 'TAGS'],
    });
    await feed.read({ ...BAKER, title: 'Day baker' });
    await admin.run(handBack(id));
    const [posting] = await stored();
    expect(posting).toMatchObject({
      title: 'Day baker',
      tags: ['food'],
      postedAt: posting.createdAt,
      overridden: null,
    });
  });

  it('holds the whole pay, so that no amount changes its currency', async () => {
    const { feed, stored } = await startEdited({ salaryMin: 25 });
    await feed.read({ ...BAKER, salary: 'GBP 10 - 12 per hour' });
    expect(await stored()).toMatchObject([{ salaryMin: 25, salaryMax: 30, salaryCurrency: 'EUR' }]);
  });

  it('outlives an upload too, and the removal of its job', async () => {
    const { upload, stored, edit, clock, admin } = await startFeedBoard();
    await upload(csv('id,title,expires', '1,Baker,2090-01-01'));
    const [{ id }] = await stored();
    await edit(id, { tags: ['featured'] });
    clock.set('2090-01-05');
    expect((await admin.job(id)).code).toBe('JOB_EXPIRED');
    await upload(csv('id,title,expires', '1,Baker,2090-02-01'));
    await upload(csv('id,title,expires', '1,Head baker,2090-02-01'));
    expect(await stored()).toMatchObject([{ id, title: 'Head baker', tags: ['featured'] }]);
  });

  it('ends the job for good if it is a closing date', async () => {
    const { feed, admin, id } = await startEdited({ expiresAt: '2020-01-01' });
    expect((await admin.job(id)).code).toBe('JOB_EXPIRED');
    expect(await feed.sync()).toMatchObject({ created: 0, heldBack: 1 });
  });

  it("cannot be handed back by an account's token if that changes the source", async () => {
    const job = { ...BAKER, url: 'http://jobs.example/1' };
    const { admin, accountId, id } = await startEdited({ originType: 'direct', title: 'Cook' }, job);
    const owner = await admin.asAccount(accountId);
    expect((await owner.send(handBack(id))).code).toBe('FORBIDDEN');
    expect((await owner.run(handBack(id, '[TITLE]'))).handBackJobFields.editedFields).toEqual(['SOURCE']);
  });

  it('is not noted on a posting that no import brought', async () => {
    const { admin, accountId, edit, stored } = await startFeedBoard();
    await edit((await admin.createJob(accountId)).id, { title: 'Cook' });
    expect(await stored()).toMatchObject([{ overridden: null }]);
  });

  it("leaves none of the feed's text after a purge", async () => {
    const { admin, accountId, env } = await startEdited({ title: 'Cook' }, { ...BAKER, title: 'Zebra-marker' });
    expect(await admin.purge(accountId)).toMatchObject({ state: 'DONE' });
    expect(filesHolding(env.DATA_DIR, 'Zebra-marker')).toEqual([]);
  });
});
