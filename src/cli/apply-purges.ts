import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout as wait } from 'node:timers/promises';
import { messageOf, SetupError } from '../errors.ts';
import { textOf } from '../feeds/reading/syntax/text.ts';
import {
  type AccountErasure,
  countsAsErasure,
  type Erasure,
  isOfAccount,
  parseErasures,
} from '../maintenance/erasure-list.ts';
import { type ServerConnection, withServer } from './server-connection.ts';

interface Purge {
  id: string;
  state: string;
  error: string | null;
}

const POLL_MS = 200;

export async function applyPurges(file: string, { url }: { url?: string }): Promise<void> {
  const list = await text(textOf(createReadStream(file), {})).catch((error: unknown) => {
    throw new SetupError(`Cannot read the list: ${messageOf(error)}`);
  });
  const erasures = parseErasures(list);
  // Files go first, since they cannot be erased from a store that a purge has begun to remove. Deletions wait, so they go last.
  const turnOf = ({ kind }: Erasure): number => ['PURGE', 'DELETION'].indexOf(kind);
  await withServer(url, async (server) => {
    const repeated: Erasure[] = [];
    const failures: string[] = [];
    for (const erasure of erasures.toSorted((a, b) => turnOf(a) - turnOf(b))) {
      try {
        if (await repeat(server, erasure)) repeated.push(erasure);
      } catch (error) {
        // One store that fails must not keep the rest of the list from being applied.
        failures.push(`${erasure.id}: ${messageOf(error)}`);
      }
    }
    const hasWaited = repeated.some(({ kind }) => kind === 'DELETION');
    const when = server.isOwn ? 'The purges run when the server starts.' : 'The purges are running now.';
    const rest = failures.length > 0 ? '.' : '; the rest need no repeating.';
    const arePending = !hasWaited && repeated.some(({ kind }) => kind === 'PURGE');
    process.stdout.write(
      `Requested ${repeated.length} of ${erasures.length} erasures${rest}${arePending ? ` ${when}` : ''}\n`,
    );
    if (failures.length > 0)
      throw new SetupError(
        `${failures.length} erasures failed. Mend the cause and apply the list again. The first was ${failures[0]}`,
      );
  });
}

/** False if this database has seen the erasure, or has nothing that it could apply to. */
async function repeat(server: ServerConnection, erasure: Erasure): Promise<boolean> {
  if (!isOfAccount(erasure))
    return (await server.post<{ isRepeated: boolean }>('/erasures', JSON.stringify(erasure), 'application/json'))
      .isRepeated;
  if (!(await isOutstanding(server, erasure))) return false;
  const { purgeAccount } = await server.graphql<{ purgeAccount: Purge }>(
    'mutation ($accountId: ID!) { purgeAccount(accountId: $accountId) { id state error } }',
    erasure,
  );
  if (erasure.kind === 'DELETION') {
    await finish(server, purgeAccount);
    await server.graphql('mutation ($accountId: ID!) { deleteAccount(accountId: $accountId) { id } }', erasure);
  }
  return true;
}

/** Ids sort by time. If this database knows that purge or a later one, the account's content is newer, and must stay. */
async function isOutstanding(server: ServerConnection, { kind, id, accountId }: AccountErasure): Promise<boolean> {
  const { account, purges } = await server.graphql<{ account: object | null; purges: { nodes: Purge[] } }>(
    'query ($accountId: ID!) { account(id: $accountId) { id } purges(accountId: $accountId, first: 100) { nodes { id state error } } }',
    { accountId },
  );
  return (
    account !== null && (kind === 'DELETION' || !purges.nodes.some((purge) => purge.id >= id && countsAsErasure(purge)))
  );
}

async function finish(server: ServerConnection, purge: Purge): Promise<void> {
  await server.runPurges();
  for (let { state, error } = purge; state !== 'DONE'; ) {
    if (state === 'FAILED') throw new SetupError(`The account's purge failed. ${error}`);
    await wait(POLL_MS);
    const query = 'query ($id: ID!) { purgeStatus(id: $id) { id state error } }';
    ({ state, error } = (await server.graphql<{ purgeStatus: Purge }>(query, purge)).purgeStatus);
  }
}
