import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { HOUR } from '../src/clock.ts';
import { inventVacancy, type Vacancy } from './made-up.ts';

interface Reply {
  status: number;
  type?: string;
  body?: string;
}

function page(heading: string, content = ''): Reply {
  return { status: 200, type: 'text/html', body: `<!doctype html><main><h1>${heading}</h1>${content}</main>` };
}

/** The ways in which sites say that a job has closed. */
export const CLOSED = {
  notFound: { status: 404 },
  gone: { status: 410 },
  notice: page('This job is no longer available'),
};

/** An imitated careers site, with a page for each job and a feed of them all. */
export class CareerSite {
  readonly open = new Map<string, Vacancy & { postedAt: Date }>();
  /** Answers every request while it is set. */
  trouble: Reply | undefined;
  private lastJob = 4100;

  constructor(
    readonly company: string,
    readonly host: string,
    private readonly closed: Reply,
  ) {}

  get feedUrl(): string {
    return `http://${this.host}/jobs.json`;
  }

  newJobUrl(): string {
    return `http://${this.host}/jobs/${++this.lastJob}`;
  }

  advertise(count: number): void {
    for (let older = count - 1; older >= 0; older--) {
      const postedAt = new Date(Date.now() - older * 7 * HOUR);
      this.open.set(this.newJobUrl(), { ...inventVacancy(this.company), postedAt });
    }
  }

  closeOldest(): Vacancy | undefined {
    const [[url, vacancy] = ['']] = this.open;
    this.open.delete(url);
    return vacancy;
  }

  answer(url: string): Reply {
    if (this.trouble) return this.trouble;
    if (url === this.feedUrl) return { status: 200, type: 'application/ld+json', body: JSON.stringify(this.feed()) };
    const vacancy = this.open.get(url);
    return vacancy ? page(vacancy.title, vacancy.description) : this.closed;
  }

  private feed(): object[] {
    return [...this.open].map(([url, job]) => ({
      '@context': 'https://schema.org',
      '@type': 'JobPosting',
      url,
      title: job.title,
      description: job.description,
      datePosted: job.postedAt,
      employmentType: job.employmentType,
      hiringOrganization: { name: job.company },
      jobLocation: { address: { addressLocality: job.location } },
      jobLocationType: job.workplaceType === 'REMOTE' ? 'TELECOMMUTE' : undefined,
      baseSalary: {
        currency: job.salaryCurrency,
        value: { minValue: job.salaryMin, maxValue: job.salaryMax, unitText: job.salaryPeriod },
      },
    }));
  }
}

export const WEBHOOK_URL = 'http://board.example/hooks/stillopen';

/** A loopback proxy that plays every site itself, so that no request of the demo leaves this machine. */
export async function startWeb(sites: readonly CareerSite[]): Promise<{ proxyUrl: string; stop(): void }> {
  const server = createServer(({ url = '' }, response) => {
    const site = sites.find(({ host }) => url.startsWith(`http://${host}/`));
    const { status, type = 'text/plain', body } = site?.answer(url) ?? { status: url === WEBHOOK_URL ? 200 : 503 };
    response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    proxyUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
