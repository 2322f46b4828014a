// PostGraphile 5 on StillOpen's tables, with its recommended preset and Node adaptor.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { postgraphile } from 'postgraphile';
import { makePgService } from 'postgraphile/adaptors/pg';
import { grafserv } from 'postgraphile/grafserv/node';
import { PostGraphileAmberPreset } from 'postgraphile/presets/amber';
import { jsonPgSmartTags } from 'postgraphile/utils';

const instance = postgraphile({
  extends: [PostGraphileAmberPreset],
  // It finds keys by constraints, and Prisma makes unique indexes.
  plugins: [jsonPgSmartTags({ version: 1, config: { class: { JobPosting: { tags: { unique: 'id' } } } } })],
  // Lets it filter by columns without an index of their own, as the others do. Its node id would take the name `id`.
  disablePlugins: ['PgIndexBehaviorsPlugin', 'NodePlugin'],
  pgServices: [makePgService({ connectionString: process.env.DATABASE_URL, schemas: ['public'], pubsub: false })],
});
const server = createServer();
await instance.createServ(grafserv).addTo(server);
await instance.getSchema();
server.listen(0, '127.0.0.1', () =>
  console.log(JSON.stringify({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` })),
);
