import type { GraphiQLOptions } from 'graphql-yoga';

// The lines are short because the editor is half a window wide, and does not wrap.
export const EXAMPLE_OPERATIONS = `# Welcome to StillOpen. Press the run button,
# then choose an operation.
#
# Jobs is public. For the others, put the admin
# token after "Bearer " under Headers. Then run
# CreateAccount, and put its id under Variables:
# { "accountId": "…" }

query Jobs {
  jobs(first: 10) {
    nodes { id title company lastProvenOpenAt }
    pageInfo { hasNextPage endCursor }
  }
}

mutation CreateAccount {
  createAccount(input: { name: "Example" }) {
    id
  }
}

mutation CreateJob($accountId: ID!) {
  createJob(
    input: { accountId: $accountId, title: "Baker" }
  ) { id title }
}

mutation RunGc($accountId: ID!) {
  runGc(accountId: $accountId) { id state }
}

# Start this, then run RunGc in another browser tab.
subscription WatchGc {
  laneProgress(lane: GC) {
    id
    state
    progress { phase done total }
  }
}

# What a purge would erase. It changes nothing.
query PreviewPurge($accountId: ID!) {
  purgePreview(accountId: $accountId) {
    postings repositories files bytes
  }
}

# Erases all that the account holds, for good.
mutation PurgeAccount($accountId: ID!) {
  purgeAccount(accountId: $accountId) { id state }
}

# Once it is DONE, its report is the proof.
query PurgeReports($accountId: ID!) {
  purges(accountId: $accountId) {
    nodes {
      state
      report { found { postings files } }
    }
  }
}
`;

export function graphiqlOptions(request: Request): GraphiQLOptions & { query?: string } {
  return {
    title: 'StillOpen',
    // GraphiQL shows a `defaultQuery` on the first visit only. It keeps an edit in the URL, which `query` would hide.
    query: new URL(request.url).searchParams.get('query') ? undefined : EXAMPLE_OPERATIONS,
    defaultHeaders: '{ "Authorization": "Bearer " }',
    // Over a WebSocket, GraphiQL does not send what is in its Headers pane when it connects.
    subscriptionsProtocol: 'SSE',
    shouldPersistHeaders: false,
  };
}

/** The whole page comes from the package, which is large, so it is loaded when someone first opens it. */
export async function renderGraphiQL(options: GraphiQLOptions): Promise<string> {
  return (await import('@graphql-yoga/render-graphiql')).renderGraphiQL(options);
}
