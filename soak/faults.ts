import { setTimeout as sleep } from 'node:timers/promises';
import { abuse, killInTakeDown } from './abuse.ts';
import { fillDisk } from './full-disk.ts';
import { LEASE_SECONDS } from './install.ts';
import { OUTAGES } from './outside.ts';
import type { Random } from './random.ts';
import type { Server } from './server.ts';
import { eventually } from './waiting.ts';
import type { World } from './world.ts';

const KILLS_PER_OTHER_FAULT = 8;
const AIMING_MS = 1500;
/** Longer than PostgreSQL lets a transaction idle, and than BullMQ takes to hand a job to another server. */
const CLUSTER_FREEZE_MS = 11_000;

export interface Bounds {
  kills: number;
  /** No fault begins after this time. */
  deadline: number;
}

type Fault = (world: World, random: Random) => Promise<void>;

/** Kills a server `kills` times, with the other faults in turn between, each at least once. */
export async function injectFaults(
  world: World,
  random: Random,
  { kills, deadline }: Bounds,
  ended: AbortSignal,
): Promise<void> {
  const { install, findings } = world;
  const others: Record<string, Fault> = {
    SIGSTOP: freeze,
    'source outage': silenceSites,
    abuse,
    'kill in a take-down': killInTakeDown,
  };
  if (install.postgres) others['database restart'] = restartDatabase;
  if (install.s3) {
    others['bucket restart'] = restartBucket;
    findings.skip('fullDisk', 'because these servers use no disk');
  } else if (install.volume.isMounted) others['full disk'] = fillDisk;
  else findings.skip('fullDisk', 'because this user may not mount a tmpfs');
  const inTurn = Object.entries(others);
  const otherCount = Math.max(inTurn.length, Math.floor(kills / KILLS_PER_OTHER_FAULT));

  const inject = async (name: string, fault: Fault): Promise<void> => {
    // Paced by work and not by time, so that a slow machine gets as much done between two faults as a fast one.
    const written = (): number =>
      findings.countOf('acknowledged posting writes') + findings.countOf('acknowledged file writes');
    const enough = written() + random.between(3, 20);
    await eventually(() => ended.aborted || written() >= enough);
    ended.throwIfAborted();
    await fault(world, random);
    findings.count(`faults: ${name}`);
  };
  let othersDone = 0;
  for (let done = 1; done <= kills; done++) {
    findings.isCutShort = Date.now() > deadline;
    if (findings.isCutShort) return;
    await inject('SIGKILL', kill);
    for (; othersDone < Math.floor((otherCount * done) / kills); othersDone++)
      await inject(...(inTurn[othersDone % inTurn.length] as [string, Fault]));
    if (done % 10 === 0) findings.log(`${done} of ${kills} kills`);
  }
}

/** Half of the time, waits a little for a purge to strike. */
async function aim({ livePurges, findings }: World, random: Random, fault: string): Promise<void> {
  const [isAimed, delayMs, deadline] = [random.oneIn(2), random.between(0, 150), Date.now() + AIMING_MS];
  while (isAimed && livePurges.size === 0 && Date.now() < deadline) await sleep(5);
  await sleep(delayMs);
  if (livePurges.size > 0) findings.count(`faults: ${fault} with a purge under way`);
}

async function kill(world: World, random: Random): Promise<void> {
  const { servers } = world.install;
  const server = random.pick(servers) as Server;
  await aim(world, random, 'SIGKILL');
  await server.stop('SIGKILL');
  await server.start();
}

async function freeze(world: World, random: Random): Promise<void> {
  const { servers, postgres } = world.install;
  const server = random.pick(servers) as Server;
  await aim(world, random, 'SIGSTOP');
  server.freeze();
  await sleep(postgres ? CLUSTER_FREEZE_MS : (LEASE_SECONDS + 1) * 1000);
  server.thaw();
}

async function restartDatabase(world: World, random: Random): Promise<void> {
  const { install, findings } = world;
  await aim(world, random, 'database restart');
  await install.postgres?.stop(random.oneIn(2) ? 'immediate' : 'fast');
  for (const server of install.servers)
    findings.check('answers', !(await server.isReady()), '/readyz said ready without a database');
  await sleep(random.between(0, 3000));
  await install.postgres?.start();
  for (const server of install.servers)
    findings.check(
      'answers',
      Boolean(await eventually(() => server.isReady())),
      'a server did not find its database again',
    );
}

async function restartBucket(world: World, random: Random): Promise<void> {
  const { install, findings } = world;
  await aim(world, random, 'bucket restart');
  await install.s3?.server.stop();
  for (const server of install.servers)
    findings.check('answers', await server.isReady(), '/readyz gave up the postings for want of the bucket');
  await sleep(random.between(0, 3000));
  await install.s3?.server.start();
}

/** One site or all of them. The outage goes on under the faults that follow. */
async function silenceSites({ sites }: World, random: Random): Promise<void> {
  const durationMs = random.between(5000, 15_000);
  for (const site of sites.slice(0, random.oneIn(3) ? sites.length : 1)) {
    site.outage = random.pick(OUTAGES);
    setTimeout(() => {
      site.outage = undefined;
    }, durationMs).unref();
  }
}
