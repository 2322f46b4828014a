import type { OutboundClient } from '../outbound/client.ts';
import { asOutboundError } from '../outbound/failure.ts';
import { type SourceCheck, type SourceVerificationService, sourceCheck } from './verification.ts';

/** The plain rule: one HEAD, and only 2xx and 3xx are alive. */
export class StrictVerifier implements SourceVerificationService {
  constructor(private readonly outbound: OutboundClient) {}

  async verify(url: string): Promise<SourceCheck> {
    try {
      // One failure deletes here, so it must not be that of a kept connection which the site has just closed.
      const headers = { connection: 'close' };
      const reply = await this.outbound.request(url, { method: 'HEAD', headers, maxRedirects: 0 });
      reply.discard();
      const { status } = reply;
      const failure = status === 404 || status === 410 ? 'gone' : 'silent';
      return { ...sourceCheck(status < 400 ? 'open' : failure, `HEAD ${status}`, status), siteAnswered: status < 500 };
    } catch (thrown) {
      const { fault, message } = asOutboundError(thrown);
      // A request that we refused to send, or cut off by shutting down, was no check at all.
      const wasNoCheck = fault === 'guard' || this.outbound.closed;
      return sourceCheck(wasNoCheck ? 'ourFault' : 'silent', `HEAD failed: ${message}`);
    }
  }
}
