import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type Sqlite from 'better-sqlite3';

/** Prisma's adapter, showing the connection that it opens, so that bulk inserts can join its transactions. */
export class OpenAdapter extends PrismaBetterSqlite3 {
  connection: Sqlite.Database | undefined;

  constructor(path: string) {
    super({ url: `file:${path}` }, { timestampFormat: 'unixepoch-ms' });
  }

  override async connect(): ReturnType<PrismaBetterSqlite3['connect']> {
    const adapter = await super.connect();
    this.connection = (adapter as unknown as { client: Sqlite.Database }).client;
    return adapter;
  }
}
