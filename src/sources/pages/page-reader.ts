import type { OutboundClient } from '../../outbound/client.ts';
import type { OutboundReply } from '../../outbound/reply.ts';
import { NoticeReader } from '../notices/notice-reader.ts';
import type { PageFinding, PageQuestion } from './finding.ts';

/** Says what a page shows of a job. */
export class PageReader {
  private readonly notices: NoticeReader;

  constructor(outbound: OutboundClient) {
    this.notices = new NoticeReader(outbound);
  }

  /** Consumes the body, and rejects if that breaks off. */
  async read(reply: OutboundReply, question: PageQuestion): Promise<PageFinding> {
    const notice = await this.notices.read(reply, question.background);
    if (notice) return { kind: 'closed', remark: `the page says "${notice}"` };
    return { kind: 'inconclusive', remark: 'the page has no closed notice' };
  }
}
