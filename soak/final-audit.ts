import { hash } from 'node:crypto';
import { markersIn } from './markers.ts';
import { searchFiles } from './purges.ts';
import { eventually } from './waiting.ts';
import type { World } from './world.ts';

/** Once the faults and the workload are over: lets the servers finish, stops them, and reads what they left. */
export async function finalAudit(world: World, endpointId: string): Promise<void> {
  const { api, install, findings } = world;
  // A posting that a background check removed after the last webhook would look unannounced.
  await api.ask('mutation { pauseRemovals { id } }');
  const lanesAreIdle = await eventually(async () =>
    (await api.ask('{ lanes { live { id } } }')).every(({ live }: { live: unknown[] }) => live.length === 0),
  );
  findings.check('purgeEnds', Boolean(lanesAreIdle), 'a lane never came to rest');
  const pending = 'query($id: ID!) { webhookEndpoint(id: $id) { pendingCount } }';
  const isDrained = await eventually(async () => (await api.ask(pending, { id: endpointId })).pendingCount === 0);
  findings.check('announced', Boolean(isDrained), 'webhooks were still pending');
  for (const code of await Promise.all(install.servers.map((server) => server.stop('SIGTERM'))))
    findings.check('answers', code === 0, `after SIGTERM a server ended with ${code}`);

  await auditPurges(world);
  await auditFiles(world);
  for (const { state } of await install.select<{ state: string }>('SELECT "state" FROM "GcRecord"'))
    findings.count(`gcs stored as ${state}`);
  await auditDeletions(world);
  await searchFiles(world);
  if (install.postgres) return searchRows(world);
  const [{ integrity_check: verdict = '' } = {}] =
    await install.select<Record<string, string>>('PRAGMA integrity_check');
  findings.check('durable', verdict === 'ok', `the database is damaged: ${verdict}`);
}

async function auditPurges({ install, findings }: World): Promise<void> {
  const gates = await install.select('SELECT "accountId", "heldBy" FROM "Gate"');
  findings.check('unlocked', gates.length === 0, `gates remain: ${JSON.stringify(gates)}`);
  // These include the purges whose acceptance no client heard of.
  for (const { id, state, error } of await install.select<Record<string, string>>('SELECT * FROM "PurgeRecord"'))
    findings.check(
      'purgeEnds',
      state === 'DONE' || (state === 'FAILED' && !!error),
      `purge ${id} is stored as ${state}`,
    );
}

async function auditFiles({ install, findings }: World): Promise<void> {
  const files = await install.select<Record<string, string>>(
    `SELECT "accountId", "repositoryId", "sha256", coalesce("Content"."name", "sha256") AS "name"
     FROM "File" JOIN "Repository" ON "id" = "repositoryId" LEFT JOIN "Content" USING ("repositoryId", "sha256")`,
  );
  for (const { accountId, repositoryId, sha256, name } of files) {
    const path = `accounts/${accountId}/${repositoryId}/${name}`;
    const found = await install.readContent(path).then((bytes) => hash('sha256', bytes), String);
    findings.check('filesPresent', found === sha256, `${path}: ${found}`);
  }
}

async function auditDeletions({ install, findings, receiver, deadPostings }: World): Promise<void> {
  const stored = new Set((await install.select<{ id: string }>('SELECT "id" FROM "JobPosting"')).map(({ id }) => id));
  const removals = await install.select<{ postingId: string; reason: string }>(
    'SELECT "postingId", "reason" FROM "JobRemoval"',
  );
  for (const id of new Set([...receiver.created, ...removals.map(({ postingId }) => postingId)])) {
    const complaint = `posting ${id} is ${stored.has(id) ? 'stored, and was' : 'gone, and was not'} announced as deleted`;
    findings.check('announced', stored.has(id) !== receiver.deleted.has(id), complaint);
  }
  for (const { postingId, reason } of removals) {
    findings.count(`postings removed as ${reason}`);
    // The ledger answers for the other reasons: it misses any posting that went without being asked to.
    const isDue =
      ['DELETED', 'PURGED', 'EXPIRED', 'SUSPENDED'].includes(reason) ||
      (reason === 'GONE' && deadPostings.has(postingId));
    findings.check('liveKept', isDue, `open posting ${postingId} was removed as ${reason}`);
  }
}

/** PostgreSQL's files are not under DATA_DIR, and keep dead rows until it vacuums. Its live rows must be clean. */
async function searchRows({ install, findings, erasedMarkers }: World): Promise<void> {
  const tables = await install.select<{ name: string }>(
    `SELECT format('%I.%I', schemaname, relname) AS name FROM pg_stat_user_tables`,
  );
  for (const { name } of tables) {
    const rows = await install.select<{ text: string }>(`SELECT line::text AS text FROM ${name} AS line`);
    const marker = rows.flatMap(({ text }) => markersIn(text)).find((marker) => erasedMarkers.has(marker));
    findings.check('erased', !marker, `${marker} is in table ${name}`);
  }
}
