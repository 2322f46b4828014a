import type { OutboundReply } from '../../../outbound/reply.ts';

export async function readClosedNotice(reply: OutboundReply): Promise<string | undefined> {
  reply.discard();
  return undefined;
}
