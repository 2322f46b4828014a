import { SUSPENSION } from '../access/gates.ts';
import { allPages, type Connection, type ListFlags, PAGE_INFO, printList, printResult } from './access-output.ts';
import { withServer } from './server-connection.ts';

interface Account {
  id: string;
  name: string;
  createdAt: string;
  postingCount: number;
  gates: { heldBy: string }[];
}

const CREATE = 'mutation ($name: String!) { account: createAccount(input: { name: $name }) { id name createdAt } }';
const LIST = `query ($name: String, $after: String) {
  accounts(filter: { name: $name }, first: 100, after: $after) {
    nodes { id name createdAt postingCount gates { heldBy } } ${PAGE_INFO}
  }
}`;

export function addAccount(name: string, flags: ListFlags): Promise<void> {
  return withServer(flags.url, async (server) => {
    const { account } = await server.graphql<{ account: Account }>(CREATE, { name });
    const next = `stillopen tokens add --account ${account.id} --name NAME --scopes postings`;
    printResult(flags, account, account.id, `Made the account "${account.name}". To give it a token: ${next}`);
  });
}

export function listAccounts(name: string | undefined, flags: ListFlags): Promise<void> {
  return withServer(flags.url, async (server) => {
    const accounts = await allPages(
      async (after) => (await server.graphql<{ accounts: Connection<Account> }>(LIST, { name, after })).accounts,
    );
    printList(flags, accounts, {
      ID: ({ id }) => id,
      STATE: ({ gates }) =>
        gates.map(({ heldBy }) => (heldBy === SUSPENSION ? 'suspended' : 'purging')).join() || 'active',
      POSTINGS: ({ postingCount }) => String(postingCount),
      NAME: ({ name }) => name,
    });
  });
}
