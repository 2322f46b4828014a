import pLimit from 'p-limit';

/** Postings that were written and have not been looked at since. They are taken in rounds, one round at a time. */
export class Backlog {
  private readonly seqs = new Set<number>();
  private readonly inTurn = pLimit(1);
  /** The round that was queued last, until it has ended. */
  private round: Promise<void> | undefined;
  private isRoundWaiting = false;

  constructor(private readonly lookAt: (seqs: number[]) => Promise<void>) {}

  add(seqs: readonly number[]): void {
    for (const seq of seqs) this.seqs.add(seq);
    this.resume();
  }

  /** Works on without being waited for. What fails stays to be done, and whoever waits next hears of it. */
  resume(): void {
    this.cleared()?.catch(() => {});
  }

  /** Resolves when all that has been added so far has been looked at. */
  cleared(): Promise<void> | undefined {
    if (this.seqs.size > 0 && !this.isRoundWaiting) {
      this.isRoundWaiting = true;
      const round = this.inTurn(() => this.takeRound()).finally(() => {
        if (this.round === round) this.round = undefined;
      });
      this.round = round;
    }
    return this.round;
  }

  private async takeRound(): Promise<void> {
    const seqs = [...this.seqs];
    this.seqs.clear();
    this.isRoundWaiting = false;
    await this.lookAt(seqs).catch((error: unknown) => {
      for (const seq of seqs) this.seqs.add(seq);
      throw error;
    });
  }
}
