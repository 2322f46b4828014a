import type { Clock } from '../clock.ts';
import type { Config } from '../config.ts';
import type { Logger } from '../logger.ts';
import type { OutboundClient } from '../outbound/client.ts';
import { CarefulVerifier } from './careful-verifier.ts';
import { PoliteVerifier } from './polite-verifier.ts';
import { StrictVerifier } from './strict-verifier.ts';
import type { SourceVerificationService } from './verification.ts';

export interface SourceVerifierParts {
  config: Pick<Config, 'SOURCE_POLICY' | 'SOURCE_TIMEOUT_MS'>;
  outbound: OutboundClient;
  clock: Clock;
  logger: Logger;
}

export function createSourceVerifier(parts: SourceVerifierParts): SourceVerificationService {
  const { config, outbound, clock, logger } = parts;
  const policy =
    config.SOURCE_POLICY === 'strict'
      ? new StrictVerifier(outbound)
      : new CarefulVerifier(outbound, clock, logger, config.SOURCE_TIMEOUT_MS);
  return new PoliteVerifier(policy, logger);
}
