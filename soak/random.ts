import { createHash } from 'node:crypto';

/** A seeded stream of choices. Each actor has its own, so that its choices do not depend on the others' timing. */
export class Random {
  private drawn = 0;

  constructor(private readonly seed: string) {}

  fork(name: string): Random {
    return new Random(`${this.seed}/${name}`);
  }

  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number {
    const bits = createHash('sha256')
      .update(`${this.seed}#${this.drawn++}`)
      .digest()
      .readUInt32BE();
    return least + (bits % (most - least + 1));
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.between(0, Math.max(0, items.length - 1))];
  }
}
