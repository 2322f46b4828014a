import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { messageOf, SetupError } from '../errors.ts';
import { textOf } from '../feeds/reading/syntax/text.ts';
import { type Erasure, parseErasures } from '../maintenance/erasure-list.ts';
import { type ServerConnection, withServer } from './server-connection.ts';

interface PurgeHistory {
  account: { id: string } | null;
  purges: { nodes: { id: string; state: string }[] };
}

export async function applyPurges(file: string, { url }: { url?: string }): Promise<void> {
  const list = await text(textOf(createReadStream(file), {})).catch((error: unknown) => {
    throw new SetupError(`Cannot read the list: ${messageOf(error)}`);
  });
  const erasures = parseErasures(list);
  await withServer(url, async (server) => {
    let accepted = 0;
    for (const erasure of erasures) {
      if (!(await isOutstanding(server, erasure))) continue;
      await server.graphql('mutation ($accountId: ID!) { purgeAccount(accountId: $accountId) { id } }', erasure);
      accepted++;
    }
    const when = server.isOwn ? 'They run when the server starts.' : 'They are running now.';
    process.stdout.write(
      `Requested ${accepted} of ${erasures.length} erasures; the rest need no repeating. ${accepted > 0 ? when : ''}\n`,
    );
  });
}

/**
 * Ids sort by time. If this database knows that purge or a later one, the account's content is newer, and must stay.
 */
async function isOutstanding(server: ServerConnection, { purgeId, accountId }: Erasure): Promise<boolean> {
  const { account, purges } = await server.graphql<PurgeHistory>(
    'query ($accountId: ID!) { account(id: $accountId) { id } purges(accountId: $accountId, first: 100) { nodes { id state } } }',
    { accountId },
  );
  return account !== null && !purges.nodes.some(({ id, state }) => id >= purgeId && state !== 'FAILED');
}
