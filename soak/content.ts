import type { Data, Reply } from './api.ts';
import { Entry, type Value } from './ledger.ts';
import type { Random } from './random.ts';
import type { World } from './world.ts';

export const CREATE_JOB = 'mutation($input: CreateJobInput!) { createJob(input: $input) { id } }';
export const CREATE_REPOSITORY = 'mutation($input: CreateRepositoryInput!) { createRepository(input: $input) { id } }';
const LIST = `query($filter: JobFilter, $after: String) {
  jobs(filter: $filter, first: 100, after: $after) { nodes { id title } pageInfo { hasNextPage endCursor } } }`;

const MAX_POSTINGS = 300;
const MAX_REPOSITORIES = 3;
const PATHS_PER_REPOSITORY = 12;
/** Few, so that content is shared, released and uploaded again while a gc looks at it. */
const DISTINCT_FILES = 6;

/** Errors that asking again would not change. */
const SETTLED_READS = ['NOT_FOUND', 'JOB_UNREACHABLE', 'SOURCE_CHECK_UNAVAILABLE', 'INTERNAL_SERVER_ERROR'];

type Operation = (random: Random) => Promise<unknown>;

/** What one account holds: the reads and writes that change it, each checked against a ledger of the replies. */
export class Content {
  /** Goes into everything that is written. */
  marker = '';
  /** While a purge's outcome is open, anything may have gone. */
  isBeingPurged = false;
  readonly entries = new Map<string, Entry>();
  private readonly sourceUrls = new WeakMap<Entry, string>();
  private serial = 0;

  constructor(
    private readonly world: World,
    private readonly accountId: string,
  ) {}

  async doSomething(random: Random): Promise<void> {
    const weighted: [number, Operation][] = [
      [4, this.createPosting],
      [1, this.importPostings],
      [2, this.editPosting],
      [1, this.deletePosting],
      [1, this.closeAtSource],
      [1, this.postExpired],
      [1, this.createRepository],
      [1, this.leaveTombstone],
      [6, this.upload],
      [2, this.deleteFile],
      [1, this.collectGarbage],
      [1, this.search],
      [6, this.readSomething],
    ];
    const operation = random.pick(weighted.flatMap(([weight, operation]) => Array<Operation>(weight).fill(operation)));
    await operation?.call(this, random);
  }

  /** Reads everything back. Call it while nothing else is going on in the account. */
  async audit(): Promise<void> {
    const { api } = this.world;
    const listed = new Map<string, Data>();
    let page: Data;
    do {
      page = await api.ask(LIST, { filter: { accountId: this.accountId }, after: page?.pageInfo.endCursor });
      for (const node of page.nodes) listed.set(node.title.split(' ')[0], node);
    } while (page.pageInfo.hasNextPage);

    for (const entry of this.entries.values()) {
      const node = listed.get(entry.key);
      entry.id ??= node?.id;
      if (node) this.compare(entry, node.title);
      else if (entry.id === undefined && entry.kind !== 'file') this.compare(entry, null);
      else await api.insist(() => this.read(entry), ...SETTLED_READS);
      if (!entry.mayExist) this.entries.delete(entry.key);
    }
  }

  createRepository(): Promise<Reply> | Promise<undefined> {
    if (this.existing('repository').length >= MAX_REPOSITORIES) return Promise.resolve(undefined);
    const entry = this.add('repository');
    const input = { accountId: this.accountId, namespace: this.marker, name: `${entry.key} ${this.marker}` };
    return this.create(entry, input.name, CREATE_REPOSITORY, input);
  }

  /** The plainest write, for finding out whether the account takes any. */
  post(input: object = {}, entry: Entry = this.add('posting'), api = this.world.api): Promise<Reply> {
    const title = `${entry.key} ${this.marker}`;
    return this.create(entry, title, CREATE_JOB, { accountId: this.accountId, title, ...input }, api);
  }

  someRepository(random: Random): string | undefined {
    return random.pick(this.existing('repository'))?.id;
  }

  private async createPosting(random: Random): Promise<unknown> {
    if (this.existing('posting').length >= MAX_POSTINGS) return this.deletePosting(random);
    const description = `<p>Work on ${this.marker}.</p>`.repeat(random.between(1, random.oneIn(8) ? 700 : 40));
    if (random.oneIn(2)) return this.post({ description, company: this.marker });
    const entry = this.add('posting');
    const sourceUrl = `${random.pick(this.world.sites)?.url}/${this.marker}/${entry.key}`;
    this.sourceUrls.set(entry, sourceUrl);
    return this.post({ description, originType: 'aggregated', sourceUrl }, entry);
  }

  private async importPostings(random: Random): Promise<void> {
    if (this.entries.size >= MAX_POSTINGS) return;
    const { marker } = this;
    const entries = Array.from({ length: random.between(1, 20) }, () => this.add('posting'));
    const rows = entries.map(({ key }) => `${key}-${marker},${key} ${marker},${marker}\n`);
    const sentAt = performance.now();
    const reply = await this.world.api.http(
      'POST',
      `/accounts/${this.accountId}/imports`,
      `id,title,company\n${rows.join('')}`,
    );
    for (const entry of entries) entry.note(`${entry.key} ${marker}`, sentAt, reply);
    if (reply.code === 'OK') this.world.findings.count('acknowledged imports');
  }

  private async editPosting(random: Random): Promise<void> {
    const entry = this.idle(random, 'posting');
    const title = `${entry?.key} ${this.marker} edit ${this.serial++}`;
    const query = 'mutation($id: ID!, $title: String!) { updateJob(id: $id, input: { title: $title }) { id } }';
    if (entry) await this.write(entry, title, () => this.world.api.graphql(query, { id: entry.id, title }));
  }

  private async deletePosting(random: Random): Promise<void> {
    const entry = this.idle(random, 'posting');
    const query = 'mutation($id: ID!) { deleteJob(id: $id) { id } }';
    if (entry) await this.write(entry, null, () => this.world.api.graphql(query, { id: entry.id }));
  }

  private async closeAtSource(random: Random): Promise<void> {
    const entry = this.idle(random, 'posting');
    const url = entry && this.sourceUrls.get(entry);
    if (!url || !entry.id) return;
    this.world.deadPostings.add(entry.id);
    this.world.sites.find((site) => url.startsWith(`${site.url}/`))?.closedUrls.add(url);
  }

  private async postExpired(): Promise<void> {
    const { api, findings } = this.world;
    const input = { accountId: this.accountId, title: `expired ${this.marker}`, expiresAt: '2020-01-01' };
    const { code, data } = await api.graphql(CREATE_JOB, { input });
    if (code !== 'OK') return;
    const read = await api.graphql('query($id: ID!) { job(id: $id) { id } }', data);
    findings.check('deadHidden', read.code !== 'OK' || read.data === null, `posting ${data.id} was served`);
  }

  private async leaveTombstone(): Promise<void> {
    const { api } = this.world;
    const input = { accountId: this.accountId, namespace: this.marker, name: `scratch ${this.serial++}` };
    const { code, data } = await api.graphql(CREATE_REPOSITORY, { input });
    if (code !== 'OK') return;
    await api.http('PUT', `/repositories/${data.id}/files/${input.namespace}`, input.namespace);
    await api.graphql('mutation($id: ID!) { deleteRepository(id: $id) { id } }', data);
  }

  private async upload(random: Random): Promise<unknown> {
    const repository = this.someRepository(random);
    if (!repository) return this.createRepository();
    const entry = this.add(
      'file',
      `/repositories/${repository}/files/cv/${random.between(1, PATHS_PER_REPOSITORY)}.txt`,
    );
    const variant = random.between(1, DISTINCT_FILES);
    const text = `${variant} ${this.marker}\n`.repeat(4 ** variant);
    return entry.isBusy || this.write(entry, text, () => this.world.api.http('PUT', entry.key, text));
  }

  private async deleteFile(random: Random): Promise<void> {
    const entry = this.idle(random, 'file');
    if (entry) await this.write(entry, null, () => this.world.api.http('DELETE', entry.key));
  }

  private async collectGarbage(): Promise<void> {
    const { api, findings } = this.world;
    const { code } = await api.graphql('mutation($id: ID!) { runGc(accountId: $id) { id } }', { id: this.accountId });
    if (code === 'OK') findings.count('gcs queued');
  }

  private async search(): Promise<void> {
    const { api, findings } = this.world;
    const { code, data } = await api.graphql(LIST, { filter: { text: this.marker } });
    if (code !== 'OK') return;
    const expired = data.nodes.find(({ title }: Data) => title.startsWith('expired'));
    findings.check('deadHidden', !expired, `posting ${expired?.id} was listed`);
  }

  private async readSomething(random: Random): Promise<void> {
    const entry = this.idle(random, random.oneIn(2) ? 'posting' : 'file');
    if (entry) await this.read(entry);
  }

  private async read(entry: Entry): Promise<Reply> {
    const { api, findings } = this.world;
    const { kind, key, id } = entry;
    const field = kind === 'posting' ? 'job(id: $id) { value: title }' : 'repository(id: $id) { value: name }';
    entry.isBusy = true;
    const reply = await (kind === 'file' ? api.http('GET', key) : api.graphql(`query($id: ID!) { ${field} }`, { id }));
    entry.isBusy = false;
    if (kind === 'file')
      findings.check('filesPresent', reply.code !== 'INTERNAL_SERVER_ERROR', `${key} cannot be read`);
    if (reply.code === 'OK') this.compare(entry, kind === 'file' ? reply.data : (reply.data?.value ?? null));
    if (reply.code === 'NOT_FOUND' || reply.code === 'JOB_UNREACHABLE') this.compare(entry, null);
    if (reply.code === 'STORAGE_FULL' && !this.isDead(entry))
      findings.check('fullDisk', false, `${kind} ${id} was not served`);
    return reply;
  }

  private compare(entry: Entry, found: Value): void {
    if (found === null && this.isBeingPurged) return;
    const isAllowed = entry.allowed.has(found) || (found === null && this.isDead(entry));
    const shown = (value: Value): string => JSON.stringify(value?.slice(0, 40) ?? null);
    const complaint = `${entry.kind} ${entry.id ?? entry.key} is ${shown(found)}, not ${[...entry.allowed].map(shown).join(' or ')}`;
    this.world.findings.check(entry.mayExist ? 'durable' : 'erased', isAllowed, complaint);
    entry.allowed = new Set([found]);
  }

  private isDead({ id }: Entry): boolean {
    return id !== undefined && this.world.deadPostings.has(id);
  }

  private async create(
    entry: Entry,
    value: string,
    query: string,
    input: object,
    api = this.world.api,
  ): Promise<Reply> {
    const reply = await this.write(entry, value, () => api.graphql(query, { input }));
    if (reply.code === 'OK') entry.id = reply.data.id;
    return reply;
  }

  private async write(entry: Entry, value: Value, request: () => Promise<Reply>): Promise<Reply> {
    const sentAt = performance.now();
    entry.isBusy = true;
    const reply = await request();
    entry.isBusy = false;
    entry.note(value, sentAt, reply);
    if (reply.code === 'OK') this.world.findings.count(`acknowledged ${entry.kind} writes`);
    return reply;
  }

  private add(kind: Entry['kind'], key = `n${this.serial++}`): Entry {
    const entry = this.entries.get(key) ?? new Entry(kind, key);
    this.entries.set(key, entry);
    return entry;
  }

  /** Those that a request can name. */
  private existing(kind: Entry['kind']): Entry[] {
    return [...this.entries.values()].filter(
      (entry) => entry.kind === kind && entry.mayExist && (entry.id || kind === 'file'),
    );
  }

  private idle(random: Random, kind: Entry['kind']): Entry | undefined {
    return random.pick(this.existing(kind).filter(({ isBusy }) => !isBusy));
  }
}
