import { linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { SECOND, sleep, systemClock } from '../src/clock.ts';
import { messageOf } from '../src/errors.ts';
import { EMPLOYER, LEAVER } from './board.ts';
import type { Demo } from './demo.ts';
import * as ops from './generated/graphql.ts';

/** Does something to the board, and says what. */
type Scene = (demo: Demo, signal: AbortSignal) => Promise<string>;

const PAUSE_MS = 5 * SECOND;
/** Enough for a purge to take a few seconds. */
const ARCHIVED_FILES = 30_000;

export async function closeJob({ operator, board: { feeds } }: Demo): Promise<string> {
  const feed = feeds.shift();
  if (!feed) throw new Error('The board has no feeds.');
  feeds.push(feed);
  const closed = feed.site.closeOldest();
  feed.site.advertise(1);
  await operator.run(ops.SyncFeedDocument, { id: feed.id });
  return `${feed.site.company} closes "${closed?.title}" on its own site, and opens another job.`;
}

export async function collectGarbage({ operator, board }: Demo): Promise<string> {
  await operator.uploadCvs(board.cvStore, 24);
  await operator.run(ops.RunGcDocument, { accountId: board.employer });
  return `${EMPLOYER} replaces its CVs, and a gc reclaims the old ones.`;
}

async function fillLeaver({ operator, board, dataDir }: Demo, signal: AbortSignal): Promise<string> {
  await operator.postAds(board.leaver, LEAVER, 3);
  await operator.uploadCvs(await operator.createCvStore(board.leaver), 12);
  // A store that no row owns, such as a database restore leaves. A purge must find it too.
  const archive = join(dataDir, 'accounts', board.leaver, 'old-archive');
  mkdirSync(archive);
  const original = join(archive, 'empty');
  writeFileSync(original, '');
  for (let file = 1; file < ARCHIVED_FILES && !signal.aborted; file++) {
    linkSync(original, join(archive, `${file}`));
    if (file % 500 === 0) await setImmediate();
  }
  return `${LEAVER} brings postings, CVs and an old archive of ${ARCHIVED_FILES.toLocaleString('en')} files.`;
}

async function purgeLeaver({ operator, board }: Demo): Promise<string> {
  await operator.run(ops.PurgeDocument, { accountId: board.leaver });
  return `${LEAVER} asks to be erased. Watch the purge under Queues.`;
}

const SCENES: Scene[] = [closeJob, fillLeaver, closeJob, collectGarbage, closeJob, purgeLeaver, closeJob, closeJob];

/** Plays the scenes round and round, about once a minute, until `signal` aborts. */
export async function playStory(demo: Demo, tell: (line: string) => void, signal: AbortSignal): Promise<void> {
  for (;;) {
    for (const scene of SCENES) {
      await sleep(systemClock, PAUSE_MS, signal);
      if (signal.aborted) return;
      // The visitor may have suspended, purged or removed what a scene needs.
      tell(await scene(demo, signal).catch((error: unknown) => `A scene was skipped. ${messageOf(error)}`));
    }
  }
}
