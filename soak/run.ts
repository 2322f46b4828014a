import { Api } from './api.ts';
import { type Bounds, injectFaults } from './faults.ts';
import { finalAudit } from './final-audit.ts';
import { Findings } from './findings.ts';
import { Install, type Mode } from './install.ts';
import { JobSite, WebhookReceiver } from './outside.ts';
import type { Random } from './random.ts';
import { createAccount, Tenant } from './tenant.ts';
import type { World } from './world.ts';

const SITES = 3;
const PURGED_TENANTS = ['ash', 'birch', 'cedar'];

/** Soaks one mode, and leaves nothing running or mounted however that ends. */
export async function soak(mode: Mode, random: Random, bounds: Bounds, stopped: AbortSignal): Promise<Findings> {
  const findings = new Findings(mode);
  const startedAt = Date.now();
  const install = new Install(mode);
  const ending = new AbortController();
  const ended = AbortSignal.any([stopped, ending.signal]);
  const world: World = {
    install,
    findings,
    api: new Api(install, random.fork('balancer'), findings, ended),
    sites: await Promise.all(Array.from({ length: SITES }, () => new JobSite().listen())),
    receiver: await new WebhookReceiver(findings).listen(),
    livePurges: new Set(),
    deadPostings: new Set(),
    erasedMarkers: new Set(),
  };
  try {
    ended.throwIfAborted();
    await install.start(findings);
    const endpointId = await introduceOutside(world);
    await loadAndBreak(world, random, bounds, ending, ended);
    await finalAudit(world, endpointId);
  } catch (error) {
    findings.check('answers', false, `the run could not be finished: ${error instanceof Error ? error.stack : error}`);
  } finally {
    ending.abort();
    for (const listener of [...world.sites, world.receiver]) listener.close();
    try {
      if (!findings.hasPassed) findings.log(`The servers' logs are in ${install.keepLogs()}`);
    } finally {
      await install.destroy();
    }
  }
  findings.log(`Ended after ${Math.round((Date.now() - startedAt) / 1000)} s`);
  return findings;
}

/** Registers the receiver, and makes the sites known: a site that has never answered gets no benefit of the doubt. */
async function introduceOutside(world: World): Promise<string> {
  const { api, receiver, sites } = world;
  const { endpoint, secret } = await api.ask(
    'mutation($url: String!) { createWebhookEndpoint(input: { url: $url }) { secret endpoint { id } } }',
    { url: receiver.url },
  );
  receiver.secret = secret;
  const rows = sites.map(({ url }) => `Founder,Board,${url}/first\n`).join('');
  const path = `/accounts/${await createAccount(world, 'Board')}/imports?origin=aggregated`;
  await api.insist(() => api.http('POST', path, `title,company,url\n${rows}`));
  return endpoint.id;
}

async function loadAndBreak(
  world: World,
  random: Random,
  bounds: Bounds,
  ending: AbortController,
  ended: AbortSignal,
): Promise<void> {
  let isCalm = false;
  const live = async (name: string, round: (tenant: Tenant) => Promise<void>): Promise<void> => {
    const tenant = new Tenant(world, name, await createAccount(world, name), random.fork(name));
    while (!isCalm) await round(tenant);
    // One more round with no fault about shows that the account is still usable.
    await round(tenant);
    await tenant.content.audit();
  };
  const breaking = injectFaults(world, random.fork('faults'), bounds, ended).then(() => {
    isCalm = true;
    for (const site of world.sites) site.outage = undefined;
  });
  const actors = [
    breaking,
    live('keeper', (tenant) => tenant.roundWithSuspension()),
    ...PURGED_TENANTS.map((name) => live(name, (tenant) => tenant.roundWithPurge())),
  ];
  // The first failure ends the others, and they are awaited so that none starts a server after the clean-up.
  await Promise.all(actors.map((actor) => actor.catch((error: unknown) => ending.abort(error))));
  ended.throwIfAborted();
}
