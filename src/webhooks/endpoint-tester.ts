import type { Actor } from '../access/actor.ts';
import type { Clock } from '../clock.ts';
import { ClientError } from '../errors.ts';
import { newId } from '../ids.ts';
import type { Attempt } from './delivery.ts';
import type { EndpointService } from './endpoint-service.ts';
import type { WebhookSender } from './sender.ts';

/**
 * Sends an endpoint one made-up event and says how that went. It passes the outbox by, so no other consumer sees it,
 * no backlog holds it up, and it needs no lease.
 */
export class EndpointTester {
  constructor(
    private readonly endpoints: EndpointService,
    private readonly sender: WebhookSender,
    private readonly clock: Clock,
  ) {}

  async test(actor: Actor, endpointId: string): Promise<Attempt> {
    const endpoint = await this.endpoints.change(actor, 'webhook.tested', endpointId, () => ({}));
    const result = await this.sender.send(endpoint, {
      seq: 0,
      id: newId(),
      type: 'webhook.test',
      accountId: null,
      subjectId: endpointId,
      data: { id: endpointId },
      content: null,
      createdAt: this.clock.now(),
    });
    if (!result) throw new ClientError('SHUTTING_DOWN', 'The server is shutting down, which cut the test off.');
    return result.attempt;
  }
}
