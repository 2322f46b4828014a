import pg from 'pg';
import { ClientError } from '../../errors.ts';
import type { Logger } from '../../logger.ts';
import { applySettings, END_WHEN_SILENT, ignoreErrorEvents, poolOptions, type Settings } from './connection.ts';
import { inSchema, type PostgresInstall } from './install.ts';
import type { PostgresSession } from './session.ts';

/**
 * Opens pools whose connections last only while this server holds its lock. So a server that has lost the lock does
 * nothing beside the one that took it, and no request waits on a connection that fell silent with the session's.
 */
export class Pools {
  private readonly clients = new Set<pg.Client>();

  constructor(
    private readonly install: PostgresInstall,
    private readonly session: PostgresSession,
    private readonly logger: Logger,
  ) {
    session.whenLost(() => {
      for (const client of this.clients) client.connection.stream.destroy();
    });
  }

  open(size: number, queryTimeoutMs: number, settings: Settings = {}): pg.Pool {
    const pool = new pg.Pool({
      ...poolOptions(this.install.url),
      max: size,
      query_timeout: queryTimeoutMs,
      onConnect: (client) => this.prepare(client as pg.Client, settings),
    });
    pool.on('error', (error) => this.logger.debug({ err: error }, 'An idle database connection was lost'));
    return pool;
  }

  private async prepare(client: pg.Client, settings: Settings): Promise<void> {
    ignoreErrorEvents(client);
    this.clients.add(client);
    client.once('end', () => this.clients.delete(client));
    await applySettings(client, { ...END_WHEN_SILENT, ...inSchema(this.install.schema), ...settings });
    // A session that this server has given up can still hold the lock, but PostgreSQL may end it at any moment.
    if (!this.session.isConnected || !(await this.session.lock.admits(client)))
      throw new ClientError(
        'DATABASE_UNAVAILABLE',
        'This server has lost its lock on the database. Try again shortly.',
      );
  }
}
