import { startApp } from '../support/app.ts';
import { startSite } from '../support/sites.ts';

/** A server with one account, and short ways to import into it. Unless told otherwise, one site plays all hosts. */
export async function startBoard(settings = {}) {
  const server = await startApp({ OUTBOUND_PROXY: (await startSite()).url, ...settings });
  const accountId = await server.admin.createAccount();
  const upload = async (body, query = '', client = server.admin) => {
    const response = await client.fetch(`/accounts/${accountId}/imports?${query}`, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  };
  const stored = () => server.db.read.jobPosting.findMany({ orderBy: { seq: 'asc' } });
  return { ...server, accountId, upload, stored };
}

export const csv = (...lines) => lines.join('\n');

export const xml = (...jobs) =>
  `<source>${jobs
    .map(
      (job) =>
        `<job>${Object.entries(job)
          .map(([name, value]) => `<${name}>${value}</${name}>`)
          .join('')}</job>`,
    )
    .join('')}</source>`;
