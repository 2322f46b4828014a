import type { LineEntry, QueueDriver, WorkResult } from './driver.ts';
import type { Order } from './job.ts';

/** A line in this process. It does not outlive the process: what must, such as a purge, is queued again at start-up. */
export class MemoryDriver implements QueueDriver {
  /** By subject, in order of arrival. */
  private readonly orders = new Map<string, Order>();
  private running: Order | undefined;
  private work: ((order: Order) => Promise<WorkResult>) | undefined;
  private worker: Promise<void> | undefined;

  async add(order: Order): Promise<Order> {
    const live = this.orders.get(order.subject);
    if (live) return live;
    this.orders.set(order.subject, order);
    this.wakeWorker();
    return order;
  }

  async line(): Promise<LineEntry[]> {
    return [...this.orders.values()].map((order) => ({ order, isRunning: order === this.running }));
  }

  async withdraw(id: string): Promise<boolean> {
    const order = [...this.orders.values()].find((order) => order.id === id && order !== this.running);
    return order !== undefined && this.orders.delete(order.subject);
  }

  async start(work: (order: Order) => Promise<WorkResult>): Promise<void> {
    this.work = work;
    this.wakeWorker();
  }

  async stop(): Promise<void> {
    this.work = undefined;
    await this.worker;
  }

  private wakeWorker(): void {
    this.worker ??= this.drain();
  }

  private async drain(): Promise<void> {
    // Whoever added the order sees it queued before it starts.
    await new Promise(setImmediate);
    for (const order of this.orders.values()) {
      if (!this.work) break;
      this.running = order;
      const result = await this.work(order);
      this.orders.delete(order.subject);
      if (result.isOver) result.announce();
    }
    this.running = undefined;
    this.worker = undefined;
  }
}
