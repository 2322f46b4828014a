import pLimit from 'p-limit';
import pg from 'pg';
import { SECOND, sleep, systemClock } from '../../clock.ts';
import { SetupError } from '../../errors.ts';
import { newId } from '../../ids.ts';
import type { Logger } from '../../logger.ts';
import type { BusTransport } from '../bus.ts';
import type { LockMode, Transaction } from '../database.ts';
import { applySettings, connectionOptions, END_WHEN_SILENT } from './connection.ts';
import { nameWithin, type PostgresInstall } from './install.ts';
import { ServerLock } from './server-lock.ts';

const RECONNECT_MS = SECOND / 2;
/** Together these are well under `SILENCE_LIMIT_MS`, so a server that is cut off stops before it loses its lock. */
const HEARTBEAT_MS = 2 * SECOND;
const ANSWER_WITHIN_MS = 8 * SECOND;

/**
 * This server's one lasting connection, which carries the bus and holds the server's lock. It keeps time by the
 * system's clock, because PostgreSQL counts its silence in real time.
 */
export class PostgresSession implements BusTransport {
  readonly lock: ServerLock;
  private readonly channel: string;
  private readonly serverId = newId();
  private readonly closing = new AbortController();
  private readonly inOrder = pLimit(1);
  private client: pg.Client | undefined;
  private onMessage: (topic: string, message: unknown) => void = () => {};
  private onGap: () => void = () => {};
  private onLost: () => void = () => {};

  constructor(
    private readonly install: PostgresInstall,
    mode: LockMode,
    private readonly logger: Logger,
  ) {
    this.lock = new ServerLock(nameWithin(install, 'servers'), mode);
    this.channel = nameWithin(install, 'stillopen');
  }

  get isConnected(): boolean {
    return this.client !== undefined;
  }

  async connect(): Promise<void> {
    const client = new pg.Client({ ...connectionOptions(this.install.url), query_timeout: ANSWER_WITHIN_MS });
    client.on('error', (error) => this.logger.warn({ err: error }, 'The connection to PostgreSQL was lost'));
    client.on('notification', ({ payload }) => this.receive(payload));
    try {
      await client.connect();
      await applySettings(client, { ...END_WHEN_SILENT, synchronous_commit: 'off' });
      await this.lock.take(client, () =>
        this.logger.info('Waiting for PostgreSQL to end a silent connection that still holds the database'),
      );
      await client.query(`LISTEN ${this.channel}`);
      this.closing.signal.throwIfAborted();
    } catch (error) {
      await client.end();
      throw error;
    }
    client.once('end', () => void this.reconnect());
    this.client = client;
    void this.watch(client);
  }

  /** Calls `listener` each time that the connection, and the lock with it, is lost. */
  whenLost(listener: () => void): void {
    this.onLost = listener;
  }

  listen(onMessage: (topic: string, message: unknown) => void, onGap: () => void): void {
    this.onMessage = onMessage;
    this.onGap = onGap;
  }

  send(topic: string, message: unknown): void {
    this.inOrder(() =>
      this.client?.query('SELECT pg_notify($1, $2)', [this.channel, this.envelope(topic, message)]),
    ).catch((error: unknown) => this.logger.warn({ err: error, topic }, 'Other servers could not be told'));
  }

  async sendOnCommit(tx: Transaction, topic: string, message: unknown): Promise<void> {
    await tx.$executeRaw`SELECT pg_notify(${this.channel}, ${this.envelope(topic, message)})`;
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

  /** Shows PostgreSQL that this server is alive, and finds out when PostgreSQL has vanished without a word. */
  private async watch(client: pg.Client): Promise<void> {
    for (;;) {
      await sleep(systemClock, HEARTBEAT_MS, this.closing.signal);
      if (this.closing.signal.aborted || this.client !== client) return;
      await this.inOrder(() => client.query('SELECT 1')).catch(() => client.connection.stream.destroy());
    }
  }

  private async reconnect(): Promise<void> {
    this.client = undefined;
    this.onLost();
    this.onGap();
    while (!this.closing.signal.aborted) {
      try {
        await this.connect();
        this.logger.info('The connection to PostgreSQL is back');
        return this.onGap();
      } catch (error) {
        if (error instanceof SetupError) this.logger.error(error.message);
        await sleep(systemClock, RECONNECT_MS, this.closing.signal);
      }
    }
  }
}
