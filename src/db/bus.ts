import type { Logger } from '../logger.ts';
import type { Database, Transaction } from './database.ts';

/** Carries messages to the other servers of a cluster. They must be JSON, and under 8,000 bytes. */
export interface BusTransport {
  send(topic: string, message: unknown): void;
  sendOnCommit(tx: Transaction, topic: string, message: unknown): Promise<void>;
  /** `onGap` is called when messages may have been missed. */
  listen(onMessage: (topic: string, message: unknown) => void, onGap: () => void): void;
}

export interface Topic<Message> {
  publish(message: Message): void;
  publishOnCommit(tx: Transaction, message: Message): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (message: Message) => void): () => void;
}

const GAP = 'gap';

/** Tells listeners on every server of a change. This server's are told at once, and none can break the sender. */
export class Bus {
  private readonly listeners = new Map<string, Set<(message: never) => void>>();

  constructor(
    private readonly db: Pick<Database, 'beforeCommit' | 'afterCommit'>,
    private readonly logger: Logger,
    private readonly transport?: BusTransport,
  ) {
    transport?.listen(
      (topic, message) => this.deliver(topic, message),
      () => this.deliver(GAP, null),
    );
  }

  topic<Message>(name: string): Topic<Message> {
    const { db, transport } = this;
    return {
      publish: (message) => {
        this.deliver(name, message);
        transport?.send(name, message);
      },
      publishOnCommit: (tx, message) => {
        if (transport) db.beforeCommit(tx, () => transport.sendOnCommit(tx, name, message));
        db.afterCommit(tx, () => this.deliver(name, message));
      },
      subscribe: (listener) => {
        const listeners = this.listeners.get(name) ?? new Set();
        this.listeners.set(name, listeners.add(listener));
        return () => listeners.delete(listener);
      },
    };
  }

  /** Calls `listener` when messages from other servers may have been missed, so that it can read afresh. */
  onGap(listener: () => void): () => void {
    return this.topic(GAP).subscribe(listener);
  }

  private deliver(topic: string, message: unknown): void {
    for (const listener of this.listeners.get(topic) ?? []) {
      try {
        listener(message as never);
      } catch (error) {
        this.logger.error({ err: error, topic }, 'A listener failed');
      }
    }
  }
}
