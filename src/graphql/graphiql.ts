import type { GraphiQLOptions } from 'graphql-yoga';

export const EXAMPLE_OPERATIONS = `# Welcome to StillOpen. Press the run button and choose an operation.
#
# "Jobs" is public. For the others, open Headers below and put the admin token after "Bearer ".
# Then run CreateAccount, and put its id under Variables as { "accountId": "…" }.

query Jobs {
  jobs(first: 10) {
    nodes { id title company location lastProvenOpenAt }
    pageInfo { hasNextPage endCursor }
  }
}

mutation CreateAccount {
  createAccount(input: { name: "Example employer" }) { id name }
}

mutation CreateJob($accountId: ID!) {
  createJob(input: { accountId: $accountId, title: "Data engineer", location: "Leeds" }) { id title }
}

mutation RunGc($accountId: ID!) {
  runGc(accountId: $accountId) { id state }
}

# Start this, then run RunGc in another browser tab.
subscription WatchGc {
  laneProgress(lane: GC) { id state progress { phase done total } }
}
`;

export const graphiqlOptions: GraphiQLOptions = {
  title: 'StillOpen',
  defaultQuery: EXAMPLE_OPERATIONS,
  defaultHeaders: '{ "Authorization": "Bearer " }',
  subscriptionsProtocol: 'WS',
  shouldPersistHeaders: false,
};

/** The whole page comes from the package, which is large, so it is loaded when someone first opens it. */
export async function renderGraphiQL(options: GraphiQLOptions): Promise<string> {
  return (await import('@graphql-yoga/render-graphiql')).renderGraphiQL(options);
}
