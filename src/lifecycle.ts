import type { Logger } from './logger.ts';

type Step = () => Promise<unknown> | unknown;

/** What has to happen when the server starts and stops, gathered while its parts are built. */
export class Lifecycle {
  private readonly starts: Step[] = [];
  private readonly stops = new Set<Step>();
  private stopped: Promise<unknown> | undefined;

  constructor(private readonly logger: Logger) {}

  get isStopping(): boolean {
    return this.stopped !== undefined;
  }

  /** Steps run in order, before the port opens. */
  onStart(step: Step): void {
    this.starts.push(step);
  }

  /** Steps run together, while the database is still open. Returns the function that takes the step back. */
  onStopping(step: Step): () => void {
    this.stops.add(step);
    return () => this.stops.delete(step);
  }

  async start(): Promise<void> {
    for (const step of this.starts) await step();
  }

  async stop(): Promise<void> {
    this.stopped ??= Promise.all(
      [...this.stops].map((step) =>
        Promise.resolve()
          .then(step)
          .catch((error: unknown) => this.logger.warn({ err: error }, 'A part of the server did not stop cleanly')),
      ),
    );
    await this.stopped;
  }
}
