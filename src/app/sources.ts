import { HOUR, MINUTE, SECOND } from '../clock.ts';
import type { PostingRemover } from '../postings/remover.ts';
import { AGGREGATED } from '../postings/row.ts';
import type { PostingStore } from '../postings/store/posting-store.ts';
import { SiteIndex } from '../postings/store/site-index.ts';
import { AggregatedJobValidator } from '../postings/validity/aggregated-validator.ts';
import { CarefulPolicy } from '../postings/validity/careful-policy.ts';
import { DirectJobValidator } from '../postings/validity/direct-validator.ts';
import { KnownSites } from '../postings/validity/known-sites.ts';
import { strictPolicy } from '../postings/validity/policy.ts';
import { RecheckService } from '../postings/validity/recheck.ts';
import { RemovalGuard } from '../postings/validity/removal-guard.ts';
import { SiteHealth } from '../postings/validity/site-health.ts';
import { SiteHolds } from '../postings/validity/site-holds.ts';
import { SourceExaminer } from '../postings/validity/source-examiner.ts';
import { SourceSweep, SWEEP_TICK_MS } from '../postings/validity/source-sweep.ts';
import { JobValidityService } from '../postings/validity/validity-service.ts';
import type { SourceVerificationService } from '../sources/verification.ts';
import { createSourceVerifier } from '../sources/verifier.ts';
import type { Core } from './core.ts';

export interface SourceServices {
  knownSites: KnownSites;
  verifier: SourceVerificationService;
  examiner: SourceExaminer;
  aggregated: AggregatedJobValidator;
  validity: JobValidityService;
  sweep: SourceSweep;
  rechecks: RecheckService;
  siteIndex: SiteIndex;
  siteHolds: SiteHolds;
  siteHealth: SiteHealth;
}

/** The validators, and everything that judges an aggregated posting by its source. */
export function buildSources(parts: Core & { store: PostingStore; remover: PostingRemover }): SourceServices {
  const { config, clock, db, scheduler } = parts;
  const retryMs = config.SOURCE_RETRY_SECONDS * SECOND;
  const outageMs = config.SOURCE_OUTAGE_MINUTES * MINUTE;
  const recheckMs = config.SOURCE_RECHECK_MINUTES * MINUTE;

  const knownSites = new KnownSites(db);
  const siteIndex = new SiteIndex(db);
  const siteHolds = new SiteHolds({ ...parts, brakeMs: Math.max(outageMs, HOUR) });
  const siteHealth = new SiteHealth(siteIndex, siteHolds, clock);
  const verifier = createSourceVerifier(parts);
  const policy =
    config.SOURCE_POLICY === 'strict' ? strictPolicy : new CarefulPolicy(knownSites, retryMs, outageMs, clock.now());
  const examiner = new SourceExaminer({
    ...parts,
    verifier,
    policy,
    guard: new RemovalGuard(siteHolds, siteIndex, clock),
  });
  examiner.onCheck((check, site) => siteHealth.record(check, site));

  const aggregated = new AggregatedJobValidator({ examiner, clock, recheckMs, retryMs: policy.retryMs });
  const validity = new JobValidityService(new DirectJobValidator(parts.remover, clock), aggregated);
  const isJudgedBySource = (): boolean => validity.validatorOf(AGGREGATED) === aggregated;
  const sweep = new SourceSweep({ ...parts, examiner, index: siteIndex, health: siteHealth, isJudgedBySource });
  scheduler.register(sweep, SWEEP_TICK_MS);

  return {
    knownSites,
    verifier,
    examiner,
    aggregated,
    validity,
    sweep,
    rechecks: new RecheckService({ ...parts, examiner, reportGapMs: retryMs, isJudgedBySource }),
    siteIndex,
    siteHolds,
    siteHealth,
  };
}
