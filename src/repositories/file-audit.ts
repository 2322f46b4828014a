import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Actor } from '../access/actor.ts';
import type { AuditedAction, AuditLog } from '../access/audit-log.ts';
import { type Clock, MINUTE } from '../clock.ts';
import type { Database } from '../db/database.ts';
import type { AuditEntry, File } from '../db/models.ts';

// A path can be a person's name, so the audit log holds none. It holds a mark by which the file is found while it
// exists, and however a file is erased, nothing about it is left to clear.

/** A PDF viewer fetches one file in many ranges, which are one download. */
const SAME_DOWNLOAD_MS = MINUTE;

/** The file's time, which an index finds, and just enough of a digest to tell files of one moment apart. */
function markOf({ updatedAt, path, sha256 }: File): string {
  return `${updatedAt.getTime()}:${hash('sha256', `${sha256}${path}`).slice(0, 8)}`;
}

export function auditedFile(action: `files.${string}`, accountId: string, file: File): AuditedAction {
  return { action, accountId, subjectId: file.repositoryId, fileMark: markOf(file) };
}

export class FileAudit {
  private readonly recent = new LRUCache<string, { at: number; stored: Promise<void> }>({ max: 10_000 });

  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  /** Call it before the first byte is sent, so that no private file leaves unrecorded. */
  async recordDownload(actor: Actor, accountId: string, file: File, isByLink: boolean): Promise<void> {
    const entry = auditedFile(isByLink ? 'files.downloadedByLink' : 'files.downloaded', accountId, file);
    const key = JSON.stringify(['tokenId' in actor && actor.tokenId, entry]);
    const at = this.clock.elapsedMs();
    const last = this.recent.get(key);
    if (last && at - last.at < SAME_DOWNLOAD_MS) return last.stored;
    // With the room that is kept for erasing, so that a full disk does not stop downloads.
    const stored = this.db.write((tx) => this.audit.record(tx, actor, entry), 'erase');
    this.recent.set(key, { at, stored });
    stored.catch(() => this.recent.delete(key));
    return stored;
  }

  /** Null if the entry is not about a file, or that file has been replaced or removed since. */
  async pathOf({ subjectId, fileMark }: AuditEntry): Promise<string | null> {
    if (!subjectId || !fileMark) return null;
    const where = { repositoryId: subjectId, updatedAt: new Date(Number.parseInt(fileMark, 10)) };
    return (await this.db.read.file.findMany({ where })).find((file) => markOf(file) === fileMark)?.path ?? null;
  }
}
