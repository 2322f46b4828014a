import type { LookupFunction } from 'node:net';
import { Agent, type Dispatcher } from 'undici';
import type { AddressGuard } from './addresses.ts';
import { refusedByGuard } from './failure.ts';
import type { Resolver } from './resolver.ts';
import { CONNECTION_OPTIONS, type ConnectorBuilder, type Route, type RouteRequest } from './route.ts';

export class DirectRoute implements Route {
  private readonly agent: Agent;

  constructor(
    guard: AddressGuard,
    private readonly resolver: Resolver,
    connectTimeoutMs: number,
    buildConnector: ConnectorBuilder,
  ) {
    // The socket gets the very addresses that were vetted, so a name cannot change its answer in between.
    const lookup: LookupFunction = (hostname, _options, callback) => {
      resolver.resolve(hostname).then(
        (addresses) => {
          const permitted = addresses.filter(({ address }) => guard.permits(address));
          callback(permitted.length > 0 ? null : refusedByGuard(`the address of ${hostname}`), permitted);
        },
        (error) => callback(error, []),
      );
    };
    this.agent = new Agent({
      ...CONNECTION_OPTIONS,
      connect: buildConnector({
        lookup,
        timeout: connectTimeoutMs,
        autoSelectFamily: true,
        autoSelectFamilyAttemptTimeout: 1000,
      }),
    });
  }

  send(url: URL, request: RouteRequest): Promise<Dispatcher.ResponseData> {
    return this.agent.request({ ...request, origin: url.origin, path: url.pathname + url.search });
  }

  waitingFor(url: URL): string | undefined {
    return this.resolver.isResolving(url.hostname) ? 'the resolver' : undefined;
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }
}
