import type { Clock } from '../clock.ts';
import type { Config } from '../config.ts';
import type { Logger } from '../logger.ts';
import type { OutboundClient } from '../outbound/client.ts';
import { CarefulVerifier } from './careful-verifier.ts';
import { PoliteVerifier } from './polite-verifier.ts';
import { StrictVerifier } from './strict-verifier.ts';
import type { SourceVerificationService } from './verification.ts';

export interface SourceVerifierParts {
  config: Pick<Config, 'SOURCE_POLICY' | 'SOURCE_TIMEOUT_MS' | 'SOURCE_CHECKS_PER_SECOND'>;
  outbound: OutboundClient;
  clock: Clock;
  logger: Logger;
}

export function createSourceVerifier(parts: SourceVerifierParts): SourceVerificationService {
  const { config, outbound, clock, logger } = parts;
  if (config.SOURCE_POLICY === 'strict') return new PoliteVerifier(new StrictVerifier(outbound), clock, logger);
  const careful = new CarefulVerifier(outbound, clock, logger, config.SOURCE_TIMEOUT_MS);
  return new PoliteVerifier(careful, clock, logger, config.SOURCE_CHECKS_PER_SECOND);
}
