import { setTimeout as sleep } from 'node:timers/promises';
import { latch } from '../test/support/signals.ts';
import { Content } from './content.ts';
import { markerOf } from './markers.ts';
import { awaitPurge, gateHolders, requestPurge, searchFiles } from './purges.ts';
import type { Random } from './random.ts';
import type { World } from './world.ts';

const WORKERS = 2;
/** Enough that a purge lasts until a fault can meet it. */
const MAX_ORPHAN_FILES = 1000;

export async function createAccount({ api }: World, name: string): Promise<string> {
  return (await api.ask('mutation($name: String!) { createAccount(input: { name: $name }) { id } }', { name })).id;
}

/** An account's life, in rounds: it is used, then suspended or purged while it is still in use, then read back. */
export class Tenant {
  readonly content: Content;
  private markersUsed = 0;
  /** Markers that are no longer written, and that the next purge must erase. */
  private readonly retired: string[] = [];

  constructor(
    private readonly world: World,
    private readonly name: string,
    private readonly accountId: string,
    private readonly random: Random,
  ) {
    this.content = new Content(world, accountId);
    this.content.marker = markerOf(name, this.markersUsed++);
  }

  /** A round after which the account keeps all that it has. */
  async roundWithSuspension(): Promise<void> {
    const { api, findings } = this.world;
    const variables = { id: this.accountId };
    await this.work(this.random.between(20, 60));
    await this.whileWorking(async () => {
      await api.ask('mutation($id: ID!) { suspendAccount(accountId: $id, reason: "Unpaid") { id } }', variables);
      for (let probe = 0; probe < 3; probe++) {
        findings.check(
          'gated',
          (await this.content.post()).code !== 'OK',
          `suspended ${this.accountId} took a posting`,
        );
      }
      await api.ask('mutation($id: ID!) { liftSuspension(accountId: $id) { id } }', variables);
    });
    findings.count('suspensions');
    if (this.random.oneIn(4)) await this.content.audit();
  }

  async roundWithPurge(): Promise<void> {
    const { world, content, random } = this;
    await this.work(random.between(5, 30));
    await this.plantOrphan();
    const finishSlowWrites = await this.beginSlowWrites();
    this.retired.push(content.marker);
    content.marker = markerOf(this.name, this.markersUsed++);

    content.isBeingPurged = true;
    // Left alone, a purge outlives a lapsed lease. With writers about, it loses it.
    const purge = await (random.oneIn(2) ? this.whileWorking(() => this.purge(true)) : this.purge(false));
    content.isBeingPurged = false;
    for (const entry of content.entries.values()) entry.notePurge(purge);
    if (purge.isDone) {
      for (const marker of this.retired.splice(0)) world.erasedMarkers.add(marker);
      await searchFiles(world, this.accountId);
    }
    await finishSlowWrites();
    await content.audit();
  }

  private async purge(isProbed: boolean): Promise<{ sentAt: number; answeredAt: number; isDone: boolean }> {
    const { world, accountId } = this;
    const { id, ...times } = await requestPurge(world, accountId);
    if (isProbed) {
      // A write can pass a purge's gate only by removing a lease that has lapsed, and that never comes back.
      const { code } = await this.content.post();
      const isBehindGate = code === 'OK' && (await gateHolders(world, accountId)).includes(id);
      world.findings.check('gated', !isBehindGate, `${accountId} took a posting behind the gate of purge ${id}`);
    }
    return { ...times, isDone: await awaitPurge(world, accountId, id) };
  }

  /** Starts an import and an upload, and returns the function that ends them, after the purge, to be refused. */
  private async beginSlowWrites(): Promise<() => Promise<void>> {
    const api = await this.world.api.pinned();
    const { marker } = this.content;
    const finish = latch();
    async function* body(): AsyncGenerator<Buffer> {
      yield Buffer.from(`id,title,company\nslow,slow ${marker},`);
      await finish.opened;
      yield Buffer.from(`${marker}\n`);
    }
    const repository = this.content.someRepository(this.random);
    const writes = [api.http('POST', `/accounts/${this.accountId}/imports`, body())];
    if (repository) writes.push(api.http('PUT', `/repositories/${repository}/files/${marker}`, body()));
    const replies = Promise.all(writes);
    replies.catch(() => {});
    // By the time that the same server has committed two later writes, it has let these in.
    const isBegun =
      (await this.content.post({}, undefined, api)).code === 'OK' &&
      (await this.content.post({}, undefined, api)).code === 'OK';
    if (!isBegun) {
      finish.open();
      await replies;
      return async () => {};
    }
    return async () => {
      finish.open();
      for (const { code } of await replies)
        this.world.findings.check(
          'gated',
          code !== 'OK',
          `a write begun before a purge of ${this.accountId} committed after it`,
        );
    };
  }

  /** A store that no row tells of, as a database restore leaves. */
  private plantOrphan(): Promise<void> {
    const folder = `accounts/${this.accountId}/orphan-${this.markersUsed}`;
    return this.world.install.plantFiles(folder, this.random.between(1, MAX_ORPHAN_FILES), this.content.marker);
  }

  private async work(operations: number): Promise<void> {
    let left = operations;
    await this.workWhile(() => left-- > 0);
  }

  private async whileWorking<T>(action: () => Promise<T>): Promise<T> {
    let isOver = false;
    const acting = action().finally(() => {
      isOver = true;
    });
    const [result] = await Promise.all([acting, this.workWhile(() => !isOver, 150)]);
    return result;
  }

  private async workWhile(goesOn: () => boolean, longestPauseMs = 30): Promise<void> {
    const worker = async (random: Random): Promise<void> => {
      while (goesOn()) {
        await this.content.doSomething(random);
        await sleep(random.between(0, longestPauseMs));
      }
    };
    await Promise.all(
      Array.from({ length: WORKERS }, () => worker(this.random.fork(`${this.random.between(0, 1e9)}`))),
    );
  }
}
