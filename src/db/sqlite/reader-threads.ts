import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Sql } from '@prisma/client/runtime/client';
import pLimit from 'p-limit';

const THREADS = 2;

// Given as text, so that it runs the same from the TypeScript sources as from the build.
const THREAD_SOURCE = `
  const { parentPort, workerData } = require('node:worker_threads');
  const db = new (require(workerData.driver))(workerData.path, { fileMustExist: true });
  db.pragma('query_only = ON');
  parentPort.on('message', (query) => {
    if (query) return parentPort.postMessage(db.prepare(query.text).pluck().all(query.values));
    db.close();
    parentPort.close();
  });
  process.on('uncaughtException', ({ message }) => {
    throw new Error(message);
  });`;

/** Runs reads whose cost a visitor decides away from the event loop. A thread starts when it is first needed. */
export class ReaderThreads {
  private readonly slots = pLimit(THREADS);
  private readonly idle: Worker[] = [];
  private isClosed = false;

  constructor(private readonly path: () => string) {}

  /** The first column of each row. */
  column<T>(query: Sql): Promise<T[]> {
    return this.slots(async () => {
      if (this.isClosed) throw new Error('The database is closed.');
      const thread = this.idle.pop() ?? this.start();
      thread.postMessage({ text: query.sql, values: query.values });
      // A thread whose query fails has ended, and is not put back.
      const [values] = await once(thread, 'message');
      this.idle.push(thread);
      return values;
    });
  }

  /** Runs `work` once the reads that came before it are over, and holds later ones back until it ends. */
  whileIdle<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      let held = 0;
      let release: () => void;
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      for (let slot = 0; slot < THREADS; slot++) {
        void this.slots(() => {
          if (++held === THREADS) work().then(resolve, reject).finally(release);
          return released;
        });
      }
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.whileIdle(() =>
      Promise.all(
        this.idle.splice(0).map((thread) => {
          thread.postMessage(null);
          return once(thread, 'exit');
        }),
      ),
    );
  }

  private start(): Worker {
    const driver = createRequire(import.meta.url).resolve('better-sqlite3');
    return new Worker(THREAD_SOURCE, { eval: true, execArgv: [], workerData: { driver, path: this.path() } });
  }
}
