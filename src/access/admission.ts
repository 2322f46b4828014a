import { LRUCache } from 'lru-cache';
import { type Clock, SECOND } from '../clock.ts';
import { ClientError } from '../errors.ts';

/** A request that has waited this long shows that the server is overloaded, and is refused. */
export const LONGEST_WAIT_MS = 2 * SECOND;
const MAX_WAITING_PER_CLIENT = 1000;
const RETRY_AFTER_SECONDS = 2;
/** After this long in one turn of the event loop, no more requests start in it, so that all other work gets its turn. */
const SLICE_MS = 25;
/** A request that takes longer is a sign that too many run at once. */
const SLOW_MS = 250;
/** Few at first, since a server may start into a flood. A hundred quick requests treble them. */
const PLACES = { least: 4, first: 8, most: 128 };
/** Requests start after this many, so that a stream of connections cannot stop them. */
export const CONNECTIONS_IN_A_ROW = 256;
const COST_HALF_LIFE_MS = 10 * SECOND;

export function overloaded(): ClientError {
  return new ClientError('OVERLOADED', 'The server is overloaded. Try again shortly.', {
    retryAfterSeconds: RETRY_AFTER_SECONDS,
  });
}

/** Whom a request counts against. */
export interface Caller {
  /** An account's id, or an anonymous client's address. */
  key: string;
  hasToken: boolean;
}

interface Client extends Caller {
  /** The time that its requests have taken, with older ones counting for less. */
  costMs: number;
  costAtMs: number;
  waiting: Set<() => void>;
}

/**
 * Runs only as many requests at once as the server answers quickly. The rest wait, and the client that has lately cost
 * least goes first. So under overload it is the costliest client whose requests wait too long and are refused.
 */
export class Admission {
  private readonly clients = new LRUCache<string, Client>({ max: 20_000 });
  private readonly waitingClients = new Set<Client>();
  private places: number = PLACES.first;
  private running = 0;
  private waiting = 0;
  private scheduledStarts = 0;
  private shrunkAtMs = -Infinity;
  private sliceEndMs: number | undefined;
  private connectionsInARow = 0;

  constructor(private readonly clock: Clock) {}

  /** `work` can call `leave` to give its place up early, when it goes on to wait for something outside this server. */
  async run<T>(caller: Caller, work: (leave: () => void) => Promise<T>): Promise<T> {
    const client = this.clientFor(caller);
    if (this.waiting === 0 && this.hasRoom()) this.running++;
    else await this.waitForPlace(client);
    const startMs = this.clock.elapsedMs();
    let hasLeft = false;
    const leave = (): void => {
      if (!hasLeft) this.release(client, startMs);
      hasLeft = true;
    };
    try {
      return await work(leave);
    } finally {
      leave();
    }
  }

  /**
   * Node.js accepts one connection in each turn of the event loop. If turns were spent on work, the rest would wait where
   * nothing can put them in order or refuse them. So no request starts until a turn has brought no new connection.
   */
  noteConnection(): void {
    const count = ++this.connectionsInARow;
    const endRow = (): void => {
      if (this.connectionsInARow === count) this.connectionsInARow = 0;
    };
    setImmediate(() => setImmediate(endRow));
  }

  private clientFor(caller: Caller): Client {
    const known = this.clients.get(caller.key);
    if (known) return known;
    const client = { ...caller, costMs: 0, costAtMs: 0, waiting: new Set<() => void>() };
    this.clients.set(caller.key, client);
    return client;
  }

  private hasRoom(): boolean {
    if (this.running >= this.places || this.connectionsInARow % CONNECTIONS_IN_A_ROW > 0) return false;
    if (this.sliceEndMs === undefined) {
      this.sliceEndMs = this.clock.elapsedMs() + SLICE_MS;
      setImmediate(() => {
        this.sliceEndMs = undefined;
      });
    }
    return this.clock.elapsedMs() < this.sliceEndMs;
  }

  private waitForPlace(client: Client): Promise<void> {
    if (client.waiting.size >= MAX_WAITING_PER_CLIENT) return Promise.reject(overloaded());
    return new Promise((resolve, reject) => {
      const leaveLine = (): void => {
        cancelRefusal();
        this.waiting--;
        client.waiting.delete(start);
        if (client.waiting.size === 0) this.waitingClients.delete(client);
      };
      const start = (): void => {
        leaveLine();
        this.running++;
        resolve();
      };
      const cancelRefusal = this.clock.after(LONGEST_WAIT_MS, () => {
        leaveLine();
        reject(overloaded());
      });
      this.waiting++;
      this.waitingClients.add(client);
      client.waiting.add(start);
      this.scheduleStarts();
    });
  }

  private release(client: Client, startMs: number): void {
    const nowMs = this.clock.elapsedMs();
    client.costMs = this.costOf(client, nowMs) + nowMs - startMs;
    client.costAtMs = nowMs;
    if (nowMs - startMs <= SLOW_MS) {
      if (this.running >= this.places) this.places = Math.min(PLACES.most, this.places + 1 / this.places ** 0.5);
    } else if (startMs > this.shrunkAtMs) {
      // Requests that began before the last cut say nothing about whether it was enough.
      this.places = Math.max(PLACES.least, this.places / 2);
      this.shrunkAtMs = nowMs;
    }
    this.running--;
    this.scheduleStarts();
  }

  /** Each start has a callback of its own, so that the request before it has done its first work when the slice is checked. */
  private scheduleStarts(): void {
    for (; this.scheduledStarts < Math.min(this.places - this.running, this.waiting); this.scheduledStarts++) {
      setImmediate(() => {
        this.scheduledStarts--;
        if (this.waiting > 0 && this.hasRoom()) this.startCheapest();
        this.scheduleStarts();
      });
    }
  }

  private startCheapest(): void {
    const nowMs = this.clock.elapsedMs();
    const isBefore = (a: Client, b: Client): boolean =>
      a.hasToken === b.hasToken ? this.costOf(a, nowMs) < this.costOf(b, nowMs) : a.hasToken;
    const client = [...this.waitingClients].reduce((best, other) => (isBefore(other, best) ? other : best));
    const [start] = client.waiting;
    start?.();
  }

  private costOf({ costMs, costAtMs }: Client, nowMs: number): number {
    return costMs && costMs * 0.5 ** ((nowMs - costAtMs) / COST_HALF_LIFE_MS);
  }
}
