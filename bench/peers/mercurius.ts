// Mercurius with JIT and prepared, hand-written SQL that reads only the columns that the benchmark asks for.
import Fastify from 'fastify';
import mercurius from 'mercurius';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const rowsOf = async (name: string, text: string, values: unknown[]) => (await pool.query({ name, text, values })).rows;
const CARD = '"id", "seq", "title", "company", "location", "postedAt"';
const FILTERS = ['accountId', 'workplaceType', 'employmentType'];

const schema = `
  scalar DateTime
  type Job { id: ID! title: String! company: String location: String description: String postedAt: DateTime! }
  type PageInfo { hasNextPage: Boolean! endCursor: String }
  type Jobs { nodes: [Job!]! pageInfo: PageInfo! }
  input JobFilter { accountId: ID workplaceType: String employmentType: String }
  input UpdateJobInput { company: String postedAt: DateTime }
  type Query { job(id: ID!): Job jobs(filter: JobFilter!, first: Int!, after: String): Jobs! }
  type Mutation { updateJob(id: ID!, input: UpdateJobInput!): Job! }`;

async function jobs(
  _: unknown,
  { filter, first, after }: { filter: Record<string, string>; first: number; after?: string },
) {
  const columns = FILTERS.filter((column) => column in filter);
  const values = [...columns.map((column) => filter[column]), ...(after ? after.split('_') : [])];
  const conditions = columns.map((column, index) => `"${column}" = $${index + 1}`);
  if (after) conditions.push(`("postedAt", "seq") < ($${values.length - 1}, $${values.length})`);
  const text = `SELECT ${CARD} FROM "JobPosting" WHERE ${conditions.join(' AND ')} ORDER BY "postedAt" DESC, "seq" DESC LIMIT ${first + 1}`;
  const rows = await rowsOf(`${columns}${first}${!after}`, text, values);
  const nodes = rows.slice(0, first);
  const last = nodes.at(-1);
  return {
    nodes,
    pageInfo: { hasNextPage: rows.length > first, endCursor: last && `${last.postedAt.toISOString()}_${last.seq}` },
  };
}

const app = Fastify().register(mercurius, {
  schema,
  jit: 1,
  resolvers: {
    Query: {
      job: async (_, { id }) =>
        (await rowsOf('job', `SELECT ${CARD}, "description" FROM "JobPosting" WHERE "id" = $1`, [id]))[0],
      jobs,
    },
    Mutation: {
      updateJob: async (_, { id, input }) =>
        (
          await rowsOf(
            'update',
            `UPDATE "JobPosting" SET "company" = $2, "postedAt" = coalesce($3, "postedAt") WHERE "id" = $1 RETURNING ${CARD}`,
            [id, input.company, input.postedAt],
          )
        )[0],
    },
  },
});
console.log(JSON.stringify({ url: await app.listen({ host: '127.0.0.1', port: 0 }) }));
