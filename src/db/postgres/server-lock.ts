import type pg from 'pg';
import { SECOND } from '../../clock.ts';
import { ClientError, hasErrorCode } from '../../errors.ts';
import { newId } from '../../ids.ts';
import type { LockMode } from '../database.ts';
import { InstallInUseError } from '../failures.ts';
import { SILENCE_LIMIT_MS } from './connection.ts';

const LOCK_NOT_AVAILABLE = '55P03';
const WAIT_MS = SECOND / 2;
/** Long enough for PostgreSQL to end the connection of a holder that has fallen silent. */
const MAX_WAITS = (SILENCE_LIMIT_MS + 3 * SECOND) / WAIT_MS;

const HOLDERS_LAST_HEARD = `
  SELECT extract(epoch FROM max(state_change))::float8 AS at FROM pg_locks JOIN pg_stat_activity USING (pid)
  WHERE locktype = 'advisory' AND granted AND datname = current_database()
    AND (classid::bigint << 32) | objid::bigint = hashtextextended($1, 0)`;

/** The lock that says who may use an install: a lone server takes it exclusively, and a cluster's servers share it. */
export class ServerLock {
  /** The name of a second lock, held with the first, by which this server's other connections know who has that. */
  private proof = newId();

  constructor(
    private readonly name: string,
    readonly mode: LockMode,
  ) {}

  /**
   * Holds the lock for as long as `client` is connected. A holder that is heard from meanwhile is a running server.
   * A silent one may be this server's own lost connection, or a dead server's, and is waited out.
   */
  async take(client: pg.Client, onWaiting: () => void): Promise<void> {
    await client.query(`SET lock_timeout = ${WAIT_MS}`);
    let firstHeard: number | undefined;
    for (let waits = 0; !(await this.tryToTake(client)); waits++) {
      const heard = (await client.query<{ at: number | null }>(HOLDERS_LAST_HEARD, [this.name])).rows[0]?.at ?? 0;
      firstHeard ??= heard;
      if (heard > firstHeard || waits === MAX_WAITS) {
        throw new InstallInUseError(
          'Another StillOpen server or command is already using this database. To run several servers, set QUEUE_DRIVER=bullmq on all of them.',
        );
      }
      if (waits === MAX_WAITS / 2) onWaiting();
    }
    this.proof = newId();
    await client.query('SELECT pg_advisory_lock(hashtextextended($1, 0))', [this.proof]);
  }

  /** Asks PostgreSQL, on another connection, because after a failover this server may not know yet that it has lost it. */
  async requireHeld(client: pg.ClientBase): Promise<void> {
    const { rows } = await client.query<{ isFree: boolean }>(
      'SELECT pg_try_advisory_xact_lock_shared(hashtextextended($1, 0)) AS "isFree"',
      [this.proof],
    );
    if (rows[0]?.isFree)
      throw new ClientError(
        'DATABASE_UNAVAILABLE',
        'This server has lost its lock on the database. Try again shortly.',
      );
  }

  private tryToTake(client: pg.Client): Promise<boolean> {
    const take = this.mode === 'shared' ? 'pg_advisory_lock_shared' : 'pg_advisory_lock';
    return client.query(`SELECT ${take}(hashtextextended($1, 0))`, [this.name]).then(
      () => true,
      (error: unknown) => (hasErrorCode(error, LOCK_NOT_AVAILABLE) ? false : Promise.reject(error)),
    );
  }
}
