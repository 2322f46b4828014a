import type { Logger } from '../logger.ts';

export const BLACKOUT_SITES = 5;

/** Notices when every site that was asked lately is silent: then the fault is more likely ours than theirs. */
export class BlackoutDetector {
  /** Sites that were silent since the last answer from any site. */
  private readonly silentSites = new Set<string>();

  constructor(private readonly logger: Logger) {}

  get suspected(): boolean {
    return this.silentSites.size >= BLACKOUT_SITES;
  }

  recordSilence(site: string): void {
    if (this.suspected) return;
    this.silentSites.add(site);
    if (this.suspected) this.logger.warn('Every site is silent. Silence removes no posting until one answers');
  }

  recordAnswer(): void {
    if (this.suspected) this.logger.info('A site has answered again');
    this.silentSites.clear();
  }
}
