import { DAY, HOUR, MINUTE, SECOND } from '../clock.ts';
import { ProofService } from '../postings/proof-service.ts';
import type { RemovalLog } from '../postings/removal-log.ts';
import type { PostingRemover } from '../postings/remover.ts';
import { AGGREGATED } from '../postings/row.ts';
import type { PostingStore } from '../postings/store/posting-store.ts';
import { SiteIndex } from '../postings/store/site-index.ts';
import { AggregatedJobValidator } from '../postings/validity/aggregated-validator.ts';
import { CarefulPolicy } from '../postings/validity/careful-policy.ts';
import { DirectJobValidator } from '../postings/validity/direct-validator.ts';
import { DroppedPostings } from '../postings/validity/dropped-postings.ts';
import { FeedUrls } from '../postings/validity/feed-urls.ts';
import { KnownSites } from '../postings/validity/known-sites.ts';
import { Neighbours } from '../postings/validity/neighbours.ts';
import { strictPolicy } from '../postings/validity/policy.ts';
import { RecheckService } from '../postings/validity/recheck.ts';
import { RelistingCheck } from '../postings/validity/relisting-check.ts';
import { RemovalGuard } from '../postings/validity/removal-guard.ts';
import { SECOND_LOOK_TICK_MS, SecondLooks } from '../postings/validity/second-looks.ts';
import { SiteControls } from '../postings/validity/site-controls.ts';
import { SiteHealth } from '../postings/validity/site-health.ts';
import { SiteHolds } from '../postings/validity/site-holds.ts';
import { SiteList } from '../postings/validity/site-list.ts';
import { SourceExaminer } from '../postings/validity/source-examiner.ts';
import { SourceSweep, SWEEP_TICK_MS } from '../postings/validity/source-sweep.ts';
import { JobValidityService } from '../postings/validity/validity-service.ts';
import { Vouching } from '../postings/validity/vouching.ts';
import type { SourceVerificationService } from '../sources/verification.ts';
import { createSourceVerifier } from '../sources/verifier.ts';
import type { Core } from './core.ts';

export interface SourceServices {
  vouching: Vouching;
  secondLooks: SecondLooks;
  droppedPostings: DroppedPostings;
  proofs: ProofService;
  knownSites: KnownSites;
  verifier: SourceVerificationService;
  examiner: SourceExaminer;
  aggregated: AggregatedJobValidator;
  validity: JobValidityService;
  sweep: SourceSweep;
  rechecks: RecheckService;
  relistingCheck: RelistingCheck;
  siteIndex: SiteIndex;
  siteHolds: SiteHolds;
  siteHealth: SiteHealth;
  siteList: SiteList;
  siteControls: SiteControls;
}

interface SourceParts extends Core {
  store: PostingStore;
  remover: PostingRemover;
  removalLog: RemovalLog;
}

/** The validators, and everything that judges a posting by its source or its feed. */
export function buildSources(given: SourceParts): SourceServices {
  const { config, clock, db, store, running, scheduler } = given;
  const retryMs = config.SOURCE_RETRY_SECONDS * SECOND;
  const outageMs = config.SOURCE_OUTAGE_MINUTES * MINUTE;
  const recheckMs = config.SOURCE_RECHECK_MINUTES * MINUTE;
  const isCareful = config.SOURCE_POLICY === 'careful';

  const siteIndex = new SiteIndex(db);
  const siteHolds = new SiteHolds({ ...given, brakeMs: Math.max(outageMs, HOUR) });
  const verifier = createSourceVerifier(given);
  const parts = {
    ...given,
    siteIndex,
    verifier,
    knownSites: new KnownSites(db),
    feedUrls: new FeedUrls(db),
    vouching: new Vouching({ unprovenMs: config.SOURCE_UNPROVEN_DAYS * DAY, outageMs }, clock, running),
    neighbours: new Neighbours(store, verifier, clock, retryMs),
    guard: new RemovalGuard(siteHolds, siteIndex, clock),
  };
  const policy = isCareful ? new CarefulPolicy({ ...parts, retryMs, outageMs }) : strictPolicy;
  const examiner = new SourceExaminer({ ...parts, policy });
  const siteHealth = new SiteHealth(clock);
  examiner.onCheck((check, site) => siteHealth.record(check, site));

  const { trustsFeeds } = policy;
  const aggregated = new AggregatedJobValidator({ examiner, clock, recheckMs, retryMs: policy.retryMs, trustsFeeds });
  const validity = new JobValidityService(new DirectJobValidator(parts.remover, clock), aggregated);
  const isJudgedBySource = (): boolean => validity.usesBuiltIn(AGGREGATED);
  const sweep = new SourceSweep({ ...parts, examiner, index: siteIndex, health: siteHealth, isJudgedBySource });
  const secondLooks = new SecondLooks({ ...parts, policy, isJudgedBySource });
  const droppedPostings = new DroppedPostings(parts);
  scheduler.register(sweep, SWEEP_TICK_MS);
  if (isCareful) {
    scheduler.register(secondLooks, SECOND_LOOK_TICK_MS);
    scheduler.register(droppedPostings, Math.min(policy.revisitMs, MINUTE));
  }
  const sweepNow = (): void => {
    for (const { name } of [sweep, droppedPostings]) scheduler.runNow(name)?.catch(() => {});
  };

  return {
    vouching: parts.vouching,
    knownSites: parts.knownSites,
    verifier,
    examiner,
    aggregated,
    validity,
    sweep,
    secondLooks,
    droppedPostings,
    rechecks: new RecheckService({ ...parts, examiner, reportGapMs: retryMs, isJudgedBySource }),
    relistingCheck: new RelistingCheck({ ...parts, policy, isJudgedBySource }),
    proofs: new ProofService({ ...parts, isCareful }),
    siteIndex,
    siteHolds,
    siteHealth,
    siteList: new SiteList(siteIndex, siteHolds, db),
    siteControls: new SiteControls({ ...parts, siteHolds, revisitMs: policy.revisitMs, sweepNow }),
  };
}
