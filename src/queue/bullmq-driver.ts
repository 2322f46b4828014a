import { createPostgresBackend, type Job, type PostgresPoolConfig, WaitingError, withBackend } from 'bullmq';
import type pg from 'pg';
import { SECOND } from '../clock.ts';
import { applySettings, END_WHEN_SILENT, ignoreErrorEvents, poolOptions } from '../db/postgres/connection.ts';
import { findInstall, inSchema, NO_PRIVILEGE, nameWithin } from '../db/postgres/install.ts';
import { hasErrorCode, SetupError } from '../errors.ts';
import type { Logger } from '../logger.ts';
import type { LineEntry, QueueDriver, WorkResult } from './driver.ts';
import type { Order } from './job.ts';

const { Queue, Worker } = withBackend(createPostgresBackend);

/** BullMQ's 30 s defaults would outlast a purge's lease. With these, a dead server's job moves on in 5 to 10 s. */
const STALL_OPTIONS = { lockDuration: 5 * SECOND, stalledInterval: 2 * SECOND, maxStalledCount: 10 };

/**
 * BullMQ would send its search path in the start-up parameter `options`, which PgBouncer refuses. The driver lets the
 * URL's own value win, even an empty one.
 */
function withoutStartupOptions(url: string): string {
  return /[?&]options=/.test(url) ? url : `${url}${url.includes('?') ? '&' : '?'}options=`;
}

/** A line that the servers of a cluster share. Claiming, stalls and retries are BullMQ's. It keeps live orders only. */
export class BullMqDriver implements QueueDriver {
  private worker: InstanceType<typeof Worker<Order, void>> | undefined;
  private announce: (() => void) | undefined;

  private constructor(
    private readonly queue: InstanceType<typeof Queue<Order>>,
    private readonly connection: PostgresPoolConfig,
    private readonly logger: Logger,
  ) {}

  static async open(name: string, url: string, logger: Logger): Promise<BullMqDriver> {
    const schema = nameWithin(await findInstall(url), 'bullmq');
    const connection = {
      ...poolOptions(withoutStartupOptions(url)),
      max: 1,
      query_timeout: 8 * SECOND,
      schema,
      migrate: true,
      onConnect: (client: pg.ClientBase) => {
        ignoreErrorEvents(client);
        return applySettings(client, { ...END_WHEN_SILENT, ...inSchema(schema) });
      },
    } as PostgresPoolConfig;
    const queue = new Queue<Order>(name, {
      connection,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    queue.on('error', (error) => logger.debug({ err: error, lane: name }, 'The queue lost a connection'));
    try {
      await queue.waitUntilReady();
      await queue.setGlobalConcurrency(1);
    } catch (error) {
      await queue.close();
      if (!hasErrorCode(error, NO_PRIVILEGE)) throw error;
      throw new SetupError(
        `QUEUE_DRIVER=bullmq keeps its queues in the schema "${schema}", which the user in DATABASE_URL may not create. Grant it CREATE on the database.`,
      );
    }
    return new BullMqDriver(queue, connection, logger);
  }

  async add(order: Order): Promise<Order> {
    for (;;) {
      const { id } = await this.queue.add(this.queue.name, order, {
        jobId: order.id,
        deduplication: { id: order.subject },
      });
      if (id === order.id) return order;
      // The subject's live order may have ended this very moment, and then there is room for ours.
      const live = await this.queue.getJob(id ?? '');
      if (live) return live.data;
    }
  }

  async line(): Promise<LineEntry[]> {
    // In this order, a job that starts between the two reads is seen twice rather than not at all.
    const waiting = await this.queue.getWaiting();
    const active = await this.queue.getActive();
    return [
      ...active.map(({ data }) => ({ order: data, isRunning: true })),
      ...waiting
        .filter(({ id }) => !active.some((job) => job.id === id))
        .map(({ data }) => ({ order: data, isRunning: false })),
    ];
  }

  async withdraw(id: string): Promise<boolean> {
    return (await this.queue.getJobState(id)) === 'waiting' && (await this.queue.remove(id)) === 1;
  }

  async start(work: (order: Order) => Promise<WorkResult>): Promise<void> {
    const process = async (job: Job<Order>, token?: string): Promise<void> => {
      const result = await work(job.data);
      if (result.isOver) {
        this.announce = result.announce;
        return;
      }
      await job.moveToWait(token);
      throw new WaitingError();
    };
    this.worker = new Worker<Order, void>(this.queue.name, process, {
      connection: this.connection,
      runRetryDelay: SECOND,
      ...STALL_OPTIONS,
    });
    this.worker.on('completed', () => this.announce?.());
    this.worker.on('error', (error) =>
      this.logger.warn({ err: error, lane: this.queue.name }, 'The queue worker met an error'),
    );
    await this.worker.waitUntilReady();
  }

  async stop(): Promise<void> {
    await this.worker?.close();
    await this.queue.close();
  }
}
