import { z } from 'zod';
import { type Actor, hasScope, requireAccess } from '../../access/actor.ts';
import { ClientError, parseInput } from '../../errors.ts';
import { authorOf } from '../../postings/publication/intake.ts';
import { DIRECT } from '../../postings/row.ts';
import { requiredText } from '../../text.ts';
import { checkFileSize } from '../reading/limits.ts';
import { runRecorded } from './history/recording.ts';
import { importOptions } from './options.ts';
import type { ImportParts } from './order.ts';
import type { UploadReport } from './report.ts';

const flag = z.stringbool({ truthy: ['true', '1', 'yes', ''], error: 'must be true or false' }).optional();
const uploadOptions = importOptions.extend({
  dryRun: flag,
  restoreDeleted: flag,
  trustIds: flag,
  fileName: requiredText(500).optional(),
  source: requiredText(200).optional(),
});

/** Each may hold a block of its file in memory while it waits to be read. */
export const UPLOADS_PER_ACCOUNT = 32;

export interface Upload {
  bytes: AsyncIterable<Uint8Array>;
  declaredSize: number;
  charset: string | undefined;
}

export class UploadService {
  private readonly underWay = new Set<{ owner: string }>();

  constructor(private readonly parts: ImportParts) {}

  async import(actor: Actor, accountId: string, upload: Upload, given: unknown): Promise<UploadReport> {
    requireAccess(actor, accountId);
    const options = parseInput(uploadOptions, given);
    const isAdmin = hasScope(actor, 'SOURCES');
    if (!isAdmin && (options.origin ?? DIRECT) !== DIRECT) {
      throw new ClientError('FORBIDDEN', 'Without the staff scope SOURCES, a token can only import direct postings.');
    }
    checkFileSize(upload.declaredSize);
    const ticket = await this.parts.gates.admit(accountId);
    const { TIME_ZONE: timeZone, DEFAULT_COUNTRY: boardCountry } = this.parts.config;
    const context = { ...options, charset: upload.charset, timeZone, boardCountry };
    const incoming = { bytes: upload.bytes, context, owner: accountId };
    this.refuseIfCrowded(accountId);
    this.underWay.add(incoming);
    return this.parts.fileReader
      .read(incoming, async (file) => {
        const report = await runRecorded(
          this.parts,
          actor,
          { ...options, ticket, isAdmin, author: authorOf(actor) },
          file,
        );
        return { ...report, fields: file.fields, doubts: file.doubts, timeZone: context.timeZone };
      })
      .finally(() => this.underWay.delete(incoming));
  }

  private refuseIfCrowded(accountId: string): void {
    if ([...this.underWay].filter(({ owner }) => owner === accountId).length < UPLOADS_PER_ACCOUNT) return;
    const message = `The account already has ${UPLOADS_PER_ACCOUNT} imports under way. Wait for one to end.`;
    throw new ClientError('RATE_LIMITED', message, { retryAfterSeconds: 10 });
  }
}
