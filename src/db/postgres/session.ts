import pLimit from 'p-limit';
import pg from 'pg';
import { type Clock, SECOND, sleep } from '../../clock.ts';
import { hasErrorCode, SetupError } from '../../errors.ts';
import { newId } from '../../ids.ts';
import type { Logger } from '../../logger.ts';
import type { BusTransport } from '../bus.ts';
import type { LockMode, Transaction } from '../database.ts';
import { connectionOptions } from './postgres-database.ts';

const CHANNEL = 'stillopen';
const RECONNECT_MS = SECOND / 2;
const HEARTBEAT_MS = 5 * SECOND;
const LOCK_NOT_AVAILABLE = '55P03';

/**
 * This server's one lasting connection. It carries the bus, and holds the lock that says who may share the
 * database: a lone server takes it exclusively, the servers of a cluster share it.
 */
export class PostgresSession implements BusTransport {
  private readonly serverId = newId();
  private readonly closing = new AbortController();
  private readonly inOrder = pLimit(1);
  private client: pg.Client | undefined;
  private onMessage: (topic: string, message: unknown) => void = () => {};
  private onGap: () => void = () => {};

  constructor(
    private readonly url: string,
    private readonly mode: LockMode,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  get isConnected(): boolean {
    return this.client !== undefined;
  }

  async connect(): Promise<void> {
    const client = new pg.Client({ ...connectionOptions(this.url), lock_timeout: SECOND, query_timeout: 8 * SECOND });
    client.on('error', (error) => this.logger.warn({ err: error }, 'The connection to PostgreSQL was lost'));
    client.on('notification', ({ payload }) => this.receive(payload));
    try {
      await client.connect();
      await client.query(
        `SELECT pg_advisory_lock${this.mode === 'shared' ? '_shared' : ''}(hashtextextended('servers', 0))`,
      );
      await client.query(`SET synchronous_commit = off; LISTEN ${CHANNEL}`);
      this.closing.signal.throwIfAborted();
    } catch (error) {
      await client.end();
      if (!hasErrorCode(error, LOCK_NOT_AVAILABLE)) throw error;
      throw new SetupError(
        'Another StillOpen server is already using this database. To run several, set QUEUE_DRIVER=bullmq on all of them.',
      );
    }
    client.once('end', () => void this.reconnect());
    this.client = client;
    void this.watch(client);
  }

  listen(onMessage: (topic: string, message: unknown) => void, onGap: () => void): void {
    this.onMessage = onMessage;
    this.onGap = onGap;
  }

  send(topic: string, message: unknown): void {
    this.inOrder(() => this.client?.query('SELECT pg_notify($1, $2)', [CHANNEL, this.envelope(topic, message)])).catch(
      (error: unknown) => this.logger.warn({ err: error, topic }, 'Other servers could not be told'),
    );
  }

  async sendOnCommit(tx: Transaction, topic: string, message: unknown): Promise<void> {
    await tx.$executeRaw`SELECT pg_notify(${CHANNEL}, ${this.envelope(topic, message)})`;
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.inOrder(() => this.client?.end());
  }

  private envelope(topic: string, message: unknown): string {
    return JSON.stringify([this.serverId, topic, message]);
  }

  private receive(payload = ''): void {
    try {
      const [sender, topic, message] = JSON.parse(payload) as [string, string, unknown];
      if (sender !== this.serverId) this.onMessage(topic, message);
    } catch (error) {
      this.logger.warn({ err: error }, 'A notification from another program was ignored');
    }
  }

  /** A connection that only listens would never learn that the other end has vanished without a word. */
  private async watch(client: pg.Client): Promise<void> {
    for (;;) {
      await sleep(this.clock, HEARTBEAT_MS, this.closing.signal);
      if (this.closing.signal.aborted || this.client !== client) return;
      await this.inOrder(() => client.query('SELECT 1')).catch(() => client.connection.stream.destroy());
    }
  }

  private async reconnect(): Promise<void> {
    this.client = undefined;
    this.onGap();
    while (!this.closing.signal.aborted) {
      try {
        await this.connect();
        this.logger.info('The connection to PostgreSQL is back');
        return this.onGap();
      } catch (error) {
        if (error instanceof SetupError) this.logger.error(error.message);
        await sleep(this.clock, RECONNECT_MS, this.closing.signal);
      }
    }
  }
}
