export interface Tick {
  startedAt: Date;
  /** Null while it runs. */
  finishedAt: Date | null;
  error: string | null;
}

export type FinishTick = (error: string | null) => Promise<void>;

/** Decides whether this server runs a tick, and remembers each job's latest. */
export interface TickLedger {
  /** Undefined if the job is running elsewhere, or last started less than `minGapMs` ago. */
  claim(name: string, minGapMs: number): Promise<FinishTick | undefined>;
  latest(name: string): Promise<Tick | null>;
}

/** A lone server runs every tick, and needs no row for it. */
export function localTickLedger(now: () => Date): TickLedger {
  const ticks = new Map<string, Tick>();
  return {
    async claim(name) {
      const startedAt = now();
      ticks.set(name, { startedAt, finishedAt: null, error: null });
      return async (error) => void ticks.set(name, { startedAt, finishedAt: now(), error });
    },
    latest: async (name) => ticks.get(name) ?? null,
  };
}
