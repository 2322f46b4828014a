import type pg from 'pg';
import { SECOND } from '../../clock.ts';
import { hasErrorCode } from '../../errors.ts';
import { newId } from '../../ids.ts';
import type { LockMode } from '../database.ts';
import { InstallInUseError } from '../failures.ts';
import { SILENCE_LIMIT_MS } from './connection.ts';

const LOCK_NOT_AVAILABLE = '55P03';
const WAIT_MS = SECOND / 2;
/** Long enough for PostgreSQL to end the connection of a holder that has fallen silent. */
const MAX_WAITS = (SILENCE_LIMIT_MS + 3 * SECOND) / WAIT_MS;

/** The modes of the servers that must not run beside one in each mode. */
const RIVALS: Record<LockMode, LockMode[]> = { exclusive: ['exclusive', 'shared'], shared: ['exclusive'] };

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
    const take = this.mode === 'shared' ? 'pg_advisory_lock_shared' : 'pg_advisory_lock';
    let firstHeard: number | undefined;
    await waitForLock(client, take, this.name, onWaiting, async () => {
      const heard = (await client.query<{ at: number | null }>(HOLDERS_LAST_HEARD, [this.name])).rows[0]?.at ?? 0;
      firstHeard ??= heard;
      return heard > firstHeard;
    });
    // A server that lost the lock without noticing can still write on the connections that it had opened before.
    for (const rival of RIVALS[this.mode])
      await waitForLock(client, 'pg_advisory_xact_lock', this.markOf(rival), onWaiting);
    this.proof = newId();
    await client.query('SELECT pg_advisory_lock(hashtextextended($1, 0))', [this.proof]);
  }

  /**
   * Whether this server still has the lock, and so may work on a new connection. PostgreSQL is asked, because after a
   * failover the server may not know yet. The connection is marked first, so whoever takes the lock next waits for it.
   */
  async admits(client: pg.ClientBase): Promise<boolean> {
    await client.query('SELECT pg_advisory_lock_shared(hashtextextended($1, 0))', [this.markOf(this.mode)]);
    const { rows } = await client.query<{ isFree: boolean }>(
      'SELECT pg_try_advisory_xact_lock_shared(hashtextextended($1, 0)) AS "isFree"',
      [this.proof],
    );
    return !rows[0]?.isFree;
  }

  /** The name of the lock that all working connections of servers in `mode` share. */
  private markOf(mode: LockMode): string {
    return `${this.name} connections ${mode}`;
  }
}

/** Calls PostgreSQL's function `take` in short waits, between which `isHopeless` can end them. */
async function waitForLock(
  client: pg.Client,
  take: string,
  name: string,
  onWaiting: () => void,
  isHopeless?: () => Promise<boolean>,
): Promise<void> {
  for (let waits = 0; ; waits++) {
    try {
      await client.query(`SELECT ${take}(hashtextextended($1, 0))`, [name]);
      return;
    } catch (error) {
      if (!hasErrorCode(error, LOCK_NOT_AVAILABLE)) throw error;
    }
    if (waits === MAX_WAITS || (await isHopeless?.())) {
      throw new InstallInUseError(
        'Another StillOpen server or command is already using this database. To run several servers, set QUEUE_DRIVER=bullmq on all of them.',
      );
    }
    if (waits === MAX_WAITS / 2) onWaiting();
  }
}
