import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type App, createApp } from '../src/app.ts';
import { addMs, type Clock, HOUR, systemClock } from '../src/clock.ts';
import { type Board, inventCast, liveLastDay, setUpBoard } from './board.ts';
import { Operator } from './operator.ts';
import { reserveSite } from './site.ts';
import { startWeb } from './web.ts';

export interface Demo {
  operator: Operator;
  board: Board;
  siteUrl: string;
  dataDir: string;
  /** Stops the server and deletes its data. */
  stop(): Promise<void>;
}

/** The real server, with a made-up board. It takes no setting from the environment, so it cannot reach real data. */
export async function startDemo(): Promise<Demo> {
  const cast = inventCast();
  const web = await startWeb([...cast.steady, ...cast.past, cast.moving, cast.guarded]);
  const site = await reserveSite();
  const dataDir = await mkdtemp(join(tmpdir(), 'stillopen-demo-'));
  const env = {
    DATA_DIR: dataDir,
    PORT: '0',
    ADMIN_TOKEN: `demo-${randomBytes(8).toString('hex')}`,
    OUTBOUND_PROXY: web.proxyUrl,
    JOB_PAGE_URL: `${site.url}/jobs/{id}`,
    SOURCE_RECHECK_MINUTES: '5',
    GC_GRACE_MINUTES: '0',
    LOG_LEVEL: 'error',
  };
  let app: App | undefined;
  const serve = async (clock: Clock): Promise<Operator> => {
    await app?.stop();
    app = await createApp({ env, clock });
    return new Operator((await app.start()).url, env.ADMIN_TOKEN);
  };
  const stop = async (): Promise<void> => {
    site.stop();
    await app?.stop();
    web.stop();
    await rm(dataDir, { recursive: true, force: true });
  };

  try {
    let hoursAgo = 0;
    const inThePast = await serve({ ...systemClock, now: () => addMs(new Date(), -hoursAgo * HOUR) });
    const accounts = await liveLastDay(inThePast, cast, (hours) => {
      hoursAgo = hours;
    });
    const operator = await serve(systemClock);
    await site.open(operator);
    return { operator, board: await setUpBoard(operator, cast, accounts), siteUrl: site.url, dataDir, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
