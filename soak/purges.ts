import type { Data } from './api.ts';
import { markersIn } from './markers.ts';
import { eventually } from './waiting.ts';
import type { World } from './world.ts';

/** The ways in which the faults may make a purge fail. */
const EXCUSES =
  /lost its lease|crashed 3 times|(?<=STORAGE_URL.*|Store .*)(ECONN[A-Z]+|EPIPE|UND_ERR_SOCKET|ServerNotInitialized)/;

/** Asks until a purge is accepted. The times are those of the call that was answered. */
export async function requestPurge(
  { api, livePurges }: World,
  accountId: string,
): Promise<{ id: string; sentAt: number; answeredAt: number }> {
  let sentAt = 0;
  const { data } = await api.insist(() => {
    sentAt = performance.now();
    return api.graphql('mutation($accountId: ID!) { purgeAccount(accountId: $accountId) { id } }', { accountId });
  });
  livePurges.add(data.id);
  return { id: data.id, sentAt, answeredAt: performance.now() };
}

/** Follows a purge to its end, and says whether that was DONE. */
export async function awaitPurge(world: World, accountId: string, id: string): Promise<boolean> {
  const { api, findings, livePurges } = world;
  const ending = await eventually<Data>(async () => {
    const job = await api.ask('query($id: ID!) { purgeStatus(id: $id) { state error } }', { id });
    return job?.state !== 'QUEUED' && job?.state !== 'RUNNING' && job;
  });
  livePurges.delete(id);
  const isDone = ending?.state === 'DONE';
  findings.check(
    'purgeEnds',
    isDone || EXCUSES.test(ending?.error),
    `purge ${id} is ${JSON.stringify(ending) ?? 'still live'}`,
  );
  findings.count(isDone ? 'purges DONE' : `purges FAILED: ${EXCUSES.exec(ending?.error)?.[0] ?? 'otherwise'}`);
  const holders = await gateHolders(world, accountId);
  findings.check('unlocked', holders.length === 0, `after purge ${id} its account is held by ${holders}`);
  return isDone;
}

export async function gateHolders({ api }: World, id: string): Promise<string[]> {
  const { gates } = await api.ask('query($id: ID!) { account(id: $id) { gates { heldBy } } }', { id });
  return gates.map(({ heldBy }: Data) => heldBy);
}

/** Looks for erased markers under DATA_DIR and in the bucket, while the servers run or after. */
export async function searchFiles({ install, findings, erasedMarkers }: World, accountId?: string): Promise<void> {
  const finds: string[] = [];
  for await (const { path, bytes } of install.files(accountId)) {
    const marker = markersIn(bytes.toString('latin1')).find((marker) => erasedMarkers.has(marker));
    if (marker) finds.push(`${marker} is in ${path}`);
  }
  findings.check('erased', finds.length === 0, finds.slice(0, 3).join(', '));
}
