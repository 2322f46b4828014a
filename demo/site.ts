import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveBoard } from '../examples/board/server.ts';
import * as ops from './generated/graphql.ts';
import type { Operator } from './operator.ts';

export interface Site {
  url: string;
  /** Gives the site its account and token, and starts answering. */
  open(operator: Operator): Promise<void>;
  stop(): void;
}

/** The example's public site. It listens before it opens, because the server needs its address to start. */
export async function reserveSite(): Promise<Site> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const open = async (operator: Operator): Promise<void> => {
    const accountId = await operator.createAccount('Posted on the site');
    await operator.run(ops.SetRulesDocument, { accountId, input: { maxDays: 30 } });
    const repositoryId = await operator.createCvStore(accountId);
    const token = (await operator.run(ops.CreateSiteTokenDocument, {})).createStaffToken.secret;
    server.on('request', serveBoard({ apiUrl: operator.url, siteUrl: url, token, accountId, repositoryId }));
  };
  return { url, open, stop: () => server.close().closeAllConnections() };
}
