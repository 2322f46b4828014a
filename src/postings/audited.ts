import type { AuditedAction } from '../access/audit-log.ts';
import type { PostingRow } from '../db/models.ts';

/** An audit entry about a posting. */
export function auditedJob(
  action: `job.${string}`,
  { id, accountId, title }: Pick<PostingRow, 'id' | 'accountId' | 'title'>,
  detail?: string | null,
): AuditedAction {
  return { action, accountId, subjectId: id, subjectName: title, detail };
}
