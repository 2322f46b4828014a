import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { ADMIN } from '../../src/access/actor.ts';
import { SUSPENSION, type WriteTicket } from '../../src/access/gates.ts';
import type { Services } from '../../src/app/services.ts';
import { createApp } from '../../src/app.ts';
import { HOUR } from '../../src/clock.ts';
import { newId } from '../../src/ids.ts';
import type { PurgeOrder } from '../../src/purge/purge-queue.ts';
import { MAX_CRASHES, PurgeRecords } from '../../src/purge/purge-records.ts';
import { newInstall } from '../support/app.ts';
import { recordingLogger } from '../support/signals.ts';

interface Purge {
  order: PurgeOrder;
  lease: 'standing' | 'lapsed' | 'gone';
  attempts: number;
  ending?: 'DONE' | 'FAILED';
}

/** One account's gates as their rules describe them. */
class Model {
  isSuspended = false;
  readonly purges: Purge[] = [];
  /** Writes that were let in and have not committed. Each request for a purge voids those before it. */
  readonly tickets: { ticket: WriteTicket; isVoid: boolean }[] = [];

  get live() {
    return this.purges.find(({ ending }) => !ending);
  }

  get holders() {
    const lease = this.live?.lease === 'standing' ? [this.live.order.id] : [];
    return [...lease, ...(this.isSuspended ? [SUSPENSION] : [])];
  }

  /** False if the lease is gone. */
  renew(purge: Purge) {
    if (purge.lease === 'lapsed') purge.lease = 'standing';
    return purge.lease === 'standing';
  }
}

type Real = Services & { records: PurgeRecords; accountId: string };

const succeeds = (work: Promise<unknown>) =>
  work.then(
    () => true,
    (error) => {
      expect(error.message).toMatch(/locked|lost its lease|taken the purge over|already ended|crashed/);
      return false;
    },
  );

function command(label: string, act: (model: Model, real: Real) => Promise<unknown>): fc.AsyncCommand<Model, Real> {
  return {
    check: () => true,
    toString: () => label,
    async run(model, real) {
      await act(model, real);
      const { db, gates, accountId } = real;
      expect((await gates.standing(accountId)).map(({ heldBy }) => heldBy).sort()).toEqual(model.holders);
      const records = await db.read.purgeRecord.findMany({ where: { accountId }, orderBy: { id: 'asc' } });
      expect(records.map(({ state, finishedAt }) => (finishedAt ? state : undefined))).toEqual(
        model.purges.map(({ ending }) => ending),
      );
    },
  };
}

/** By the latest purge or the one before it, and by its latest attempt or the one before that, which froze. */
function purgeCommand(
  label: string,
  act: (model: Model, real: Real, purge: Purge, attempt: number) => Promise<unknown>,
) {
  const age = fc.constantFrom(0, 0, 0, 1);
  return fc.tuple(age, age).map(([purgeAge, attemptAge]) =>
    command(`${label} (purge -${purgeAge}, attempt -${attemptAge})`, async (model, real) => {
      const purge = model.purges.at(-1 - purgeAge);
      if (purge) await act(model, real, purge, purge.attempts - attemptAge);
    }),
  );
}

const suspension = fc.constantFrom(true, false, false).map((isOn) =>
  command(isOn ? 'suspend' : 'lift', async (model, { accounts, accountId }) => {
    model.isSuspended = isOn;
    if (isOn) await accounts.suspend(ADMIN, accountId, { reason: 'Unpaid', takeDownPostings: false });
    else await accounts.liftSuspension(ADMIN, accountId);
  }),
);

const admit = command('admit', async (model, { gates, accountId }) => {
  const admitted = gates.admit(accountId).then((ticket) => model.tickets.push({ ticket, isVoid: false }));
  expect(await succeeds(admitted)).toBe(model.holders.length === 0);
});

const commit = command('commit', async (model, { gates }) => {
  const write = model.tickets.pop();
  if (!write) return;
  const isLetThrough = model.holders.length === 0 && !write.isVoid;
  expect(await succeeds(gates.write(write.ticket, async () => {}))).toBe(isLetThrough);
  if (isLetThrough && model.live) model.live.lease = 'gone';
});

const writeNow = command('write now', async (model, { gates, accountId }) => {
  const isLetThrough = model.holders.length === 0;
  expect(await succeeds(gates.writeNow(accountId, async () => {}))).toBe(isLetThrough);
  if (isLetThrough && model.live) model.live.lease = 'gone';
});

const adminDeletes = command('admin deletes', async (_model, { gates, accountId }) => {
  expect(await succeeds(gates.writeAsActor(ADMIN, accountId, async () => {}))).toBe(true);
});

const requestPurge = command('request purge', async (model, { records, accountId }) => {
  const order = { id: newId(), subject: accountId, queuedAt: 0 };
  const { id } = await records.accept(ADMIN, accountId, order.id);
  for (const write of model.tickets) write.isVoid = true;
  if (model.live && !model.renew(model.live)) model.live.ending = 'FAILED';
  if (!model.live) model.purges.push({ order, lease: 'standing', attempts: 0 });
  expect(id).toBe(model.live?.order.id);
});

const lapse = command('lease lapses', async (model, { db, accountId }) => {
  const where = { accountId, deadline: { not: null } };
  await db.write((tx) => tx.gate.updateMany({ where, data: { deadline: new Date(0) } }));
  if (model.live?.lease === 'standing') model.live.lease = 'lapsed';
});

const renew = purgeCommand('renew', async (model, { records }, purge) => {
  expect(await records.renew(purge.order)).toBe(model.renew(purge));
});

const begin = purgeCommand('begin', async (model, { records }, purge) => {
  const mayBegin = purge.attempts < MAX_CRASHES && model.renew(purge);
  expect(await succeeds(records.begin(purge.order))).toBe(mayBegin);
  if (mayBegin) purge.attempts++;
});

const erase = purgeCommand('erase', async (model, { records }, purge, attempt) => {
  const mayErase = attempt === purge.attempts && model.renew(purge);
  expect(await succeeds(records.writeUnderLease(purge.order, attempt, async () => {}))).toBe(mayErase);
});

const finish = purgeCommand('finish', async (_model, { records }, purge, attempt) => {
  const finished = records.finish(purge.order, attempt, { state: 'DONE' }, undefined);
  if (!purge.ending && attempt === purge.attempts) Object.assign(purge, { ending: 'DONE', lease: 'gone' });
  expect(await succeeds(finished)).toBe(purge.ending !== undefined);
  if (purge.ending) expect((await finished).state).toBe(purge.ending);
});

test('under any order of writes, suspensions, purges and lapses, gates do what their rules say', async () => {
  // Never started, so that no worker renews or runs the purges behind the model's back.
  const app = await createApp({ env: await newInstall(), logger: recordingLogger().logger });
  onTestFinished(() => app.stop());
  const { services } = app;
  const records = new PurgeRecords({ ...services, leaseMs: HOUR });
  const plain = [admit, commit, writeNow, adminDeletes, requestPurge, lapse, lapse].map((step) => fc.constant(step));
  const commands = fc.commands([...plain, suspension, renew, begin, erase, finish], { maxCommands: 50, size: 'max' });
  await fc.assert(
    fc.asyncProperty(commands, async (steps) => {
      const { id: accountId } = await services.accounts.create(ADMIN, { name: 'Fernhill' });
      await fc.asyncModelRun(() => ({ model: new Model(), real: { ...services, records, accountId } }), steps);
    }),
    { seed: 7, numRuns: 40 },
  );
});
