import { DAY } from '../../../src/clock.ts';
import { startFeedBoard } from '../../feeds/feed-board.ts';
import type { Client } from '../../support/client.ts';

const AD = `{ id title company tags postedAt expiresAt publicationState
  submission { state version rejectionReason changedFields job { title } } }`;
const RESULT = '{ count doneCount failedCount failures { id code message } }';

/** Arguments as GraphQL literals. A string in capitals is an enum's value. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join()}]`;
  if (typeof value === 'string' && /^[A-Z_]{4,}$/.test(value)) return value;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${literal(field)}`);
  return `{${fields.join()}}`;
}

/** Calls one field. Gives its value, or the code and message of its error. */
async function call(client: Client, kind: string, field: string, args: object, selection: string) {
  const { data, code, message } = await client.send(`${kind} { ${field}(${literal(args).slice(1, -1)}) ${selection} }`);
  return code ? { code, message } : data[field];
}

/** What one caller can do with an account's ads. */
function adsOf(client: Client, accountId: string) {
  const mutate = (field: string, args: object, selection = AD) => call(client, 'mutation', field, args, selection);
  return {
    client,
    mutate,
    create: (input = {}) => mutate('createJob', { input: { accountId, title: 'Baker', ...input } }),
    update: (id: string, input: object) => mutate('updateJob', { id, input }),
    relist: (id: string, args = {}) => mutate('relistJob', { id, ...args }),
    approve: (id: string, args = {}) => mutate('approveJob', { id, ...args }),
    reject: (id: string, reason = 'No pay is given') => mutate('rejectJob', { id, reason }),
    bulk: (field: string, args: object) => mutate(field, args, RESULT),
    read: (id: string, field = 'job') => call(client, 'query', field, { id }, AD),
    queue: async (args = {}) =>
      (await call(client, 'query', 'submissions', { first: 100, ...args }, '{ nodes { id state job { title } } }'))
        .nodes,
  };
}

/** A board with one employer, whose account has these rules. */
export async function startAdBoard(rules = {}, settings = {}) {
  const board = await startFeedBoard(settings);
  const { admin, visitor, accountId, clock, db } = board;
  const staff = adsOf(admin, accountId);
  const setRules = (input: object) => staff.mutate('setAccountRules', { accountId, input }, '{ id }');
  await setRules(rules);
  return {
    ...board,
    staff,
    setRules,
    employer: adsOf(await admin.asAccount(accountId), accountId),
    anyone: adsOf(visitor, accountId),
    adsOf: (client: Client) => adsOf(client, accountId),
    listed: () => board.titles({}, visitor),
    inDays: (days: number) => new Date(clock.now().getTime() + days * DAY).toISOString(),
    /** Whole days from now until a time. */
    daysTo: (at: string) => Math.round((Date.parse(at) - clock.now().getTime()) / DAY) + 0,
    eventsOf: async (subjectId: string) =>
      (await db.read.event.findMany({ where: { subjectId }, orderBy: { seq: 'asc' } })).map(({ type }) => type),
    async token(scopes: string[], isStaff = false) {
      const [field, args] = isStaff ? ['createStaffToken', { name: 'Mo' }] : ['createToken', { accountId }];
      return adsOf(admin.as((await staff.mutate(field, { ...args, scopes }, '{ secret }')).secret), accountId);
    },
  };
}
