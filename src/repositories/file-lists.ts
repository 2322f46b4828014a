import type { Database } from '../db/database.ts';
import type { File } from '../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../db/paging.ts';
import { badField } from '../errors.ts';
import { pathsInFolder } from './file-path.ts';

/** A file or a folder directly inside a folder. */
export interface FolderEntry {
  repositoryId: string;
  /** A folder's ends in "/". */
  path: string;
  file?: File;
}

/** Lists a repository's files, for a caller who has been let in. */
export class FileLists {
  constructor(private readonly db: Database) {}

  list(repositoryId: string, folder: string | null | undefined, request: PageRequest): Promise<Page<File>> {
    const inFolder = folder ? pathsInFolder(folder) : {};
    return pageByKey(request, {
      name: 'files',
      keyOf: (file) => file.path,
      fetch: (after, take) => this.find(repositoryId, { ...inFolder, gt: after }, take),
    });
  }

  /** Each folder is skipped over in the index, so a page costs the same however much lies below it. */
  entries(repositoryId: string, folder: string | null | undefined, request: PageRequest): Promise<Page<FolderEntry>> {
    const { gte: start, lt } = folder ? pathsInFolder(folder) : { gte: '', lt: undefined };
    return pageByKey(request, {
      name: 'entries',
      keyOf: (entry) => entry.path,
      fetch: async (after = start, take) => {
        if (!after.startsWith(start)) throw badField('after', 'is not a cursor of this folder');
        const entries: FolderEntry[] = [];
        while (entries.length < take) {
          const last = entries.at(-1)?.path ?? after;
          const isPastFolder = last !== start && last.endsWith('/');
          const from = isPastFolder ? { gte: pathsInFolder(last).lt } : { gt: last };
          // A folder is often followed by another, of which one file tells all.
          const files = await this.find(repositoryId, { ...from, lt }, isPastFolder ? 1 : take - entries.length);
          if (files.length === 0) break;
          for (const file of files) {
            const slash = file.path.indexOf('/', start.length);
            entries.push(
              slash < 0
                ? { repositoryId, path: file.path, file }
                : { repositoryId, path: file.path.slice(0, slash + 1) },
            );
            if (slash >= 0) break;
          }
        }
        return entries;
      },
    });
  }

  async countIn(repositoryId: string, folder: string): Promise<number> {
    return this.db.read.file.count({ where: { repositoryId, path: pathsInFolder(folder) } });
  }

  private find(
    repositoryId: string,
    path: Partial<Record<'gt' | 'gte' | 'lt', string>>,
    take: number,
  ): Promise<File[]> {
    return this.db.read.file.findMany({ where: { repositoryId, path }, orderBy: { path: 'asc' }, take });
  }
}
