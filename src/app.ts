import { buildCore } from './app/core.ts';
import { listen } from './app/server.ts';
import { buildServices, type Services } from './app/services.ts';
import { type Clock, systemClock } from './clock.ts';
import { type Environment, loadConfig } from './config.ts';
import type { JobPosting } from './db/models.ts';
import { openStorage } from './db/storage.ts';
import { createLogger, type Logger } from './logger.ts';
import type { JobChangeHandler, RemovalCause } from './postings/remover.ts';
import { type JobValidator, rejectPosting } from './postings/validity/validator.ts';
import type { ScheduledJob } from './scheduler/scheduler.ts';

export interface AppOptions {
  /** Settings, under the names of their environment variables. `process.env` unless given. */
  env?: Environment;
  logger?: Logger;
  clock?: Clock;
}

export interface App {
  /** Has `validator` judge every posting of that origin, each time one is served. Throws if it has one already. */
  registerValidator(originType: string, validator: JobValidator): void;
  /** Puts what `wrap` makes of the origin's validator, such as the built-in one of `direct`, in its place. */
  wrapValidator(originType: string, wrap: (current: JobValidator) => JobValidator): void;
  /** Drops the origin's validator. For `direct` that ends expiry, and for `aggregated` all checks of sources. */
  replaceValidator(originType: string, validator: JobValidator): void;
  /** For a validator to return: deletes the posting, relistably, and throws the error that its reader gets. */
  rejectPosting(posting: JobPosting, cause: RemovalCause): Promise<never>;
  registerChangeHandler(handler: JobChangeHandler): void;
  /** Call it before `start`. */
  registerScheduledJob(job: ScheduledJob, intervalMs: number): void;
  /** Resumes unfinished purges, opens the port and starts the scheduler. */
  start(): Promise<{ url: string }>;
  /** Stops intake, lets work reach a safe point and closes the database. */
  stop(): Promise<void>;
  /** The server's inner parts. They can change in any release. */
  readonly services: Services;
}

/** Opens and migrates the database and builds the server, which does nothing until it is started. */
export async function createApp(options: AppOptions = {}): Promise<App> {
  const config = loadConfig(options.env ?? process.env);
  const { clock = systemClock, logger = createLogger(config.LOG_LEVEL) } = options;
  const storage = await openStorage(config, clock, logger);
  const services = await buildCore(config, clock, logger, storage)
    .then(buildServices)
    .catch(async (error: unknown) => {
      await storage.close();
      throw error;
    });
  const { lifecycle, scheduler } = services;

  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => {
    stopped ??= lifecycle.stop().then(() => storage.close());
    return stopped;
  };

  return {
    services,
    registerValidator: (originType, validator) => services.validity.registerValidator(originType, validator),
    wrapValidator: (originType, wrap) => services.validity.wrapValidator(originType, wrap),
    replaceValidator: (originType, validator) => services.validity.replaceValidator(originType, validator),
    rejectPosting: (posting, cause) => rejectPosting(services.remover, posting, cause),
    registerChangeHandler: (handler) => services.remover.registerChangeHandler(handler),
    registerScheduledJob: (job, intervalMs) => scheduler.register(job, intervalMs),
    async start() {
      try {
        await lifecycle.start();
        const { url, close } = await listen(services);
        lifecycle.onStopping(close);
        scheduler.start();
        return { url };
      } catch (error) {
        await stop();
        throw error;
      }
    },
    stop,
  };
}
