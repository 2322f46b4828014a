import { hash, randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { DAY, HOUR } from '../../src/clock.ts';
import { newId } from '../../src/ids.ts';
import { type Settings, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { latch } from '../support/signals.ts';
import { slowBody } from '../support/stores.ts';

/** An empty place for contents, and a view of it that does not go through the server. Paths begin at an account's id. */
export interface Place {
  settings: Settings;
  /** One entry for all that is stored, finished or not. */
  entries(path: string): Promise<string[]>;
  holds(text: string): boolean;
  plant(path: string, text: string): Promise<void>;
  lose(path: string): Promise<void>;
}

/** What every file store promises, checked through a real server. */
export function describeFileStore(newPlace: () => Promise<Place>) {
  async function setUp(settings: Settings = {}) {
    const place = await newPlace();
    const server = await startApp({ ...place.settings, ...settings });
    const { admin } = server;
    const account = await admin.createAccount();
    const id = await admin.createRepository(account);
    return {
      ...server,
      place,
      account,
      id,
      stored: () => place.entries(account),
      read: async (path: string) => (await admin.download(id, path)).text(),
      gc: async () => (await admin.gc(account)).gcReport,
    };
  }

  test('a content of any size is read back whole or by range, and is stored once', async () => {
    const { admin, services, account, id, stored } = await setUp();
    const read = async (bytes: Buffer, range?: { start: number; end: number }) => {
      const stream = await services.files.readContent({ id, accountId: account }, hash('sha256', bytes), range);
      return stream && hash('sha256', await buffer(stream));
    };
    const contents = [0, 1, 5 * 2 ** 20, 10 * 2 ** 20 + 1].map((size) => randomBytes(size));
    for (const [index, bytes] of contents.entries()) {
      const replies = await Promise.all(['a', 'b'].map((folder) => admin.put(id, `${folder}/${index}`, bytes)));
      expect(replies.map(({ status }) => status)).toEqual([201, 201]);
      expect(await read(bytes)).toBe(hash('sha256', bytes));
    }
    const large = contents[3];
    for (const [start, end] of [
      [0, 0],
      [5_000_000, 6_000_000],
      [large.length - 1, large.length - 1],
    ])
      expect(await read(large, { start, end })).toBe(hash('sha256', large.subarray(start, end + 1)));
    expect(await read(Buffer.from('never stored'))).toBeUndefined();
    expect((await admin.fetch(`/repositories/${id}/files/a/3`, { method: 'HEAD' })).status).toBe(200);
    expect(await stored()).toHaveLength(contents.length);
  });

  test('an upload that is too large or abandoned leaves nothing', async () => {
    const { admin, id, stored, logs } = await setUp({ UPLOAD_MAX_MB: '6' });
    expect((await admin.put(id, 'big', new Blob([randomBytes(7 * 2 ** 20)]).stream())).status).toBe(413);
    expect(await stored()).toEqual([]);
    const abandon = new AbortController();
    const init = { method: 'PUT', body: slowBody().body, signal: abandon.signal };
    const upload = admin.fetch(`/repositories/${id}/files/cv`, init);
    await expect.poll(stored).toHaveLength(1);
    abandon.abort();
    await expect(upload).rejects.toThrow();
    await expect.poll(stored).toEqual([]);
    expect(logs.filter(({ level }) => level !== 'info')).toEqual([]);
  });

  test('a content that the store has lost answers 503, and is mended by sending it again', async () => {
    const { admin, place, id, stored, read } = await setUp();
    await admin.put(id, 'cv', 'A CV');
    const [lost] = await stored();
    await admin.put(id, 'logo', 'A logo');
    await place.lose(lost);
    expect((await admin.download(id, 'cv')).status).toBe(503);
    await admin.put(id, 'copy', 'A CV');
    expect([await read('cv'), await read('copy')]).toEqual(['A CV', 'A CV']);
  });

  test('a file that came by a link is served in part, and goes with its subject', async () => {
    const { admin, visitor, place, id, stored } = await setUp();
    const { createUploadLink } = await admin.run(
      'mutation($id: ID!) { createUploadLink(input: { repositoryId: $id, path: "cv.txt", subject: "4417" }) { url } }',
      { id },
    );
    const { pathname } = new URL(createUploadLink.url, 'http://board.test');
    expect((await visitor.fetch(pathname, { method: 'PUT', body: 'A dunnart’s CV' })).status).toBe(201);
    const part = await admin.fetch(`/repositories/${id}/files/cv.txt`, { headers: { range: 'bytes=2-8' } });
    expect([part.status, await part.text()]).toEqual([206, 'dunnart']);
    await admin.run('mutation { eraseSubject(subject: "4417") { files } }');
    expect([await stored(), place.holds('dunnart')]).toEqual([[], false]);
  });

  test('gc keeps to the grace and the restore window, and reports an orphan and leaves it', async () => {
    const { admin, clock, place, account, id, gc, read, stored } = await setUp();
    await admin.put(id, 'cv', 'quokka');
    await admin.put(id, 'cv', 'new');
    await place.plant(`${account}/orphan/${newId()}`, 'the only copy');
    expect(await gc()).toMatchObject({ contentsRemoved: 0, orphanStores: ['orphan'] });
    clock.advance(HOUR);
    expect(await gc()).toMatchObject({ contentsRemoved: 1, bytesReclaimed: 6 });
    expect([place.holds('quokka'), await read('cv')]).toEqual([false, 'new']);
    await admin.run(ops.DeleteRepositoryDocument, { id });
    clock.advance(30 * DAY);
    expect(await gc()).toMatchObject({ tombstonesRemoved: 1, orphanStores: ['orphan'] });
    expect(await stored()).toEqual([expect.stringContaining('/orphan/')]);
  });

  test('content with no row is spared within the grace, and goes with an erasure, unlike a stranger’s file', async () => {
    const { admin, place, account, id, gc, stored } = await setUp();
    await admin.put(id, 'cv', 'wombat draft');
    await admin.put(id, 'cv', 'wombat final');
    await place.plant(`${account}/${id}/${newId()}`, 'wombat, from a crash');
    await place.plant(`${account}/${id}/notes.txt`, 'not ours');
    expect(await gc()).toMatchObject({ contentsRemoved: 0 });
    const { eraseFiles } = await admin.run(ops.EraseFilesDocument, { repositoryId: id, paths: ['cv'] });
    expect(eraseFiles).toMatchObject({ files: 1, bytes: 44 });
    expect([await stored(), place.holds('wombat')]).toEqual([[`${account}/${id}/notes.txt`], false]);
  });

  test('with no grace, gc racing uploads of the same few contents never removes one that a file refers to', async () => {
    const { admin, id, gc, read, stored } = await setUp({ GC_GRACE_MINUTES: '0' });
    const { body, finish } = slowBody();
    const slow = admin.put(id, 'slow', body);
    let isUploading = true;
    let reclaimed = 0;
    const collecting = (async () => {
      while (isUploading) reclaimed += (await gc()).contentsRemoved;
    })();
    await Promise.all(
      ['a', 'b', 'c'].map(async (name) => {
        for (let round = 0; round < 30; round++) {
          await admin.put(id, name, `content ${round % 5}`);
          expect(await read(name)).toBe(`content ${round % 5}`);
        }
      }),
    ).finally(() => {
      isUploading = false;
    });
    await collecting;
    finish();
    expect([(await slow).status, await read('slow')]).toEqual([201, 'begun early, finished late']);
    expect(reclaimed).toBeGreaterThan(0);
    await gc();
    expect(await stored()).toHaveLength(2);
  });

  test('a gc that freezes after its commit cannot remove the same content when it is uploaded again', async () => {
    const { admin, services, id, gc, read } = await setUp({ GC_GRACE_MINUTES: '0' });
    await admin.put(id, 'cv', 'old');
    await admin.put(id, 'cv', 'new');
    const [frozen, thawed] = [latch(), latch()];
    const writeLocked = services.gates.writeLocked.bind(services.gates);
    vi.spyOn(services.gates, 'writeLocked').mockImplementationOnce(async (...args) => {
      await writeLocked(...args);
      frozen.open();
      await thawed.opened;
    });
    const collecting = gc();
    await frozen.opened;
    await admin.put(id, 'again', 'old');
    thawed.open();
    expect([(await collecting).contentsRemoved, await read('again')]).toEqual([1, 'old']);
  });

  test('an upload that a gc took for abandoned just before its commit is refused, and no file refers to it', async () => {
    const { admin, services, id, gc, stored } = await setUp({ GC_GRACE_MINUTES: '0' });
    const { files } = services.disk;
    const begin = files.begin.bind(files);
    // Under another id the gc takes it for the upload of a server that has died.
    vi.spyOn(files, 'begin').mockImplementationOnce(async (store, _id, write) => {
      const draft = await begin(store, newId(), write);
      const finish = draft.finish.bind(draft);
      draft.finish = async (sha256) => {
        const name = await finish(sha256);
        expect(await gc()).toMatchObject({ uploadsRemoved: 1, bytesReclaimed: 4 });
        return name;
      };
      return draft;
    });
    expect((await admin.put(id, 'cv', 'A CV')).status).toBe(503);
    expect([(await admin.download(id, 'cv')).status, await stored()]).toEqual([404, []]);
  });

  test('a purge removes live stores, tombstones and orphans of any name, and nothing of a neighbour’s', async () => {
    const { admin, place, account, id, stored } = await setUp();
    const neighbour = await admin.createRepository(await admin.createAccount('Oakmere'));
    const tombstone = await admin.createRepository(account);
    await admin.put(neighbour, 'logo', 'kept');
    await admin.put(id, 'cv', 'quokka 1');
    await admin.put(tombstone, 'cv', 'quokka 2');
    await admin.run(ops.DeleteRepositoryDocument, { id: tombstone });
    for (const path of ['stray', 'stray-2/deep/er', 'Müller & <Söhne>/a b+c%20(1)\r.pdf'])
      await place.plant(`${account}/${path}`, 'quokka 3');
    expect((await admin.send(ops.DeleteAccountDocument, { accountId: account })).code).toBe('CONFLICT');

    const found = { repositories: 1, tombstones: 1, orphans: 3, files: 5, bytes: 40 };
    expect(await admin.purge(account)).toMatchObject({
      state: 'DONE',
      purgeReport: { found, reclaimed: found, storesStillOnDisk: [], gateReleased: true },
    });
    expect([await stored(), place.holds('quokka')]).toEqual([[], false]);
    expect(await (await admin.download(neighbour, 'logo')).text()).toBe('kept');
    await admin.run(ops.DeleteAccountDocument, { accountId: account });
  });

  test('an upload that began before a purge is gone when the purge is done, and is refused after it', async () => {
    const { admin, db, place, account, id, stored } = await setUp();
    const finish = latch();
    async function* body() {
      yield Buffer.alloc(6 * 2 ** 20, 'numbat ');
      await finish.opened;
      yield Buffer.from('numbat');
    }
    const upload = admin.put(id, 'cv', body() as never);
    await expect.poll(() => place.holds('numbat')).toBe(true);
    expect(await admin.purge(account)).toMatchObject({ state: 'DONE' });
    expect([await stored(), place.holds('numbat')]).toEqual([[], false]);
    finish.open();
    expect((await upload).status).toBe(423);
    expect([await stored(), place.holds('numbat'), await db.read.file.count()]).toEqual([[], false, 0]);
  });
}
