import { may, needs, SEE_SOURCES } from '../../access/rules.ts';
import type { Feed as FeedRow } from '../../db/models.ts';
import { type FeedOptions, isComplete } from '../../feeds/importing/options.ts';
import type { Rejection } from '../../feeds/importing/report.ts';
import { FORMAT_NAMES } from '../../feeds/reading/options.ts';
import type { AddedFeeds } from '../../feeds/syncing/feed-service.ts';
import { FAILURES_BEFORE_ALERT, type FeedReport } from '../../feeds/syncing/feed-sync.ts';
import { listingFeedOf } from '../../postings/row.ts';
import { boardAt } from '../../sources/hosts/known-hosts.ts';
import { accountOf } from '../account-field.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, type Types } from '../connections.ts';
import { Account } from './accounts.ts';

const ABOUT = {
  company: 'The company for rows that name none.',
  defaultCountry: "The country for rows whose location leaves it open, in place of the board's `DEFAULT_COUNTRY`.",
  keywords:
    'Keeps only jobs whose title has one of these words or phrases, and none of those that begin with a minus sign. None keeps all.',
  intervalMinutes: 'The time between syncs: 30 for a hosted board and 60 otherwise, unless given.',
  isPaused: 'Whether the scheduler leaves it alone.',
  isComplete:
    'Whether it lists every open job, so that one which it drops ends unless it is shown. True but for RSS and Atom, unless given.',
  origin: 'The origin of all its postings. Without one, a row with a source URL is aggregated and any other is direct.',
  format: `One of ${FORMAT_NAMES.join(', ')}. Without one it is recognised from the content.`,
  encoding: 'Its encoding, such as windows-1252, if that is not UTF-8 and it does not say so itself.',
  dateOrder: 'DMY or MDY, for dates such as 03/04/2027.',
  decimalMark: 'point or comma, for amounts such as 17.125.',
  columns: 'An object that gives the header or path of each field, such as `{ title: "Stelle" }`.',
  ignore: 'Headers or paths that are not to be read.',
  records: 'Where its jobs are, if that is not recognised: the path of a list, an element or a sheet.',
};
const TEXT_OPTIONS = [
  'company',
  'defaultCountry',
  'origin',
  'format',
  'encoding',
  'dateOrder',
  'decimalMark',
  'records',
] as const;

function optionsOf(feed: FeedRow): FeedOptions {
  return feed.options as FeedOptions;
}

const RejectedRow = builder.objectRef<Rejection>('RejectedRow').implement({
  description: 'A row that could not be imported.',
  fields: (t) => ({
    row: t.exposeInt('row', { description: "A spreadsheet's row number, or the job's place in the file from 1." }),
    reason: t.exposeString('reason', { description: 'What is wrong with it.' }),
  }),
});

const FeedReportRef = builder.objectRef<FeedReport>('FeedReport').implement({
  description: "What became of a feed's rows.",
  fields: (t) => ({
    format: t.exposeString('format', { description: 'The format that it was read as.' }),
    created: t.exposeInt('created', { description: 'New postings.' }),
    updated: t.exposeInt('updated', { description: 'Postings that changed.' }),
    unchanged: t.exposeInt('unchanged', {
      description: 'Postings that were already there, from this feed or another.',
    }),
    heldBack: t.exposeInt('heldBack', {
      description: 'Rows that stay out because they were deleted, dead or expired.',
    }),
    waiting: t.int({
      description: 'How many of the created and updated rows wait for approval.',
      resolve: ({ waiting }) => waiting ?? 0,
    }),
    expired: t.int({
      description: 'Direct rows whose closing date had passed.',
      // A report that an earlier version stored has no such count.
      resolve: (report) => report.expired ?? 0,
    }),
    repeated: t.exposeInt('repeated', { description: 'Rows that repeat an earlier one.' }),
    skipped: t.exposeInt('skipped', { description: 'Rows that are unlisted or lack the keywords.' }),
    absent: t.exposeInt('absent', {
      description: 'Postings that the feed no longer lists. Their checks were made due.',
    }),
    rejectedCount: t.exposeInt('rejectedCount', { description: 'Rows that could not be imported.' }),
    rejected: t.expose('rejected', { type: [RejectedRow], description: 'The first 50 of those.' }),
    warnings: t.exposeStringList('warnings', { description: 'Remarks on the file as a whole.' }),
  }),
});

const Feed = builder.prismaObject('Feed', {
  description: 'A URL whose postings are imported at intervals.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    accountId: t.exposeID('accountId', { description: 'The id of the account that its postings go to.' }),
    account: t.field({
      type: Account,
      nullable: true,
      description: 'That account.',
      resolve: ({ accountId }, _args, context) => accountOf(context, accountId),
    }),
    url: t.exposeString('url', { description: 'The URL as it was given.' }),
    postingCount: t.int({
      description: 'How many of the postings that it brought are stored, whether or not it still lists them.',
      resolve: ({ id }, _args, { services }) => services.feeds.postingCount(id),
    }),
    isBoard: t.boolean({
      description: 'Whether its URL is that of a hosted board, whose list counts as a check of its jobs.',
      resolve: ({ url }) => boardAt(new URL(url)) !== undefined,
    }),
    ...Object.fromEntries(
      TEXT_OPTIONS.map((name) => [
        name,
        t.string({ nullable: true, description: ABOUT[name], resolve: (feed) => optionsOf(feed)[name] }),
      ]),
    ),
    keywords: t.stringList({ description: ABOUT.keywords, resolve: (feed) => optionsOf(feed).keywords ?? [] }),
    ignore: t.stringList({ description: ABOUT.ignore, resolve: (feed) => optionsOf(feed).ignore ?? [] }),
    columns: t.field({
      type: 'JSON',
      nullable: true,
      description: ABOUT.columns,
      resolve: (feed) => optionsOf(feed).columns,
    }),
    intervalMinutes: t.exposeInt('intervalMinutes', { description: ABOUT.intervalMinutes }),
    isPaused: t.exposeBoolean('isPaused', { description: ABOUT.isPaused }),
    isComplete: t.boolean({
      description: ABOUT.isComplete,
      resolve: (feed) => isComplete(optionsOf(feed), (feed.lastReport as FeedReport | null)?.format),
    }),
    isSyncing: t.boolean({
      description: 'Whether the server that answers is syncing it now.',
      resolve: ({ id }, _args, { services }) => services.feedSyncer.isSyncing(id),
    }),
    awaitsSync: t.boolean({
      description: 'Whether no sync has ended since it was added or changed. A change stops a sync that is under way.',
      resolve: ({ isEdited, lastSyncAt }) => isEdited === true || lastSyncAt === null,
    }),
    nextSyncAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When its next sync is due. Null while it is paused.',
      resolve: ({ isPaused, nextSyncAt }) => (isPaused ? null : nextSyncAt),
    }),
    lastSyncAt: t.expose('lastSyncAt', { type: 'DateTime', nullable: true, description: 'When its last sync ended.' }),
    lastSuccessAt: t.expose('lastSuccessAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it was last read, or found unchanged.',
    }),
    lastReadAt: t.expose('lastReadAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it was last read in full.',
    }),
    lastReport: t.field({
      type: FeedReportRef,
      nullable: true,
      description: 'The result of that read.',
      resolve: ({ lastReport }) => lastReport as FeedReport | null,
    }),
    lastError: t.exposeString('lastError', {
      nullable: true,
      description: 'Why its last sync failed. Null if it did not.',
    }),
    failureCount: t.exposeInt('failureCount', {
      description: `Failed syncs in a row. \`feed.failing\` is sent at ${FAILURES_BEFORE_ALERT}.`,
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was added.' }),
  }),
});

builder.prismaObjectFields('JobPosting', (t) => ({
  feed: t.field({
    type: Feed,
    nullable: true,
    description: 'The feed that brought it. Null for anyone but the admin.',
    resolve: ({ feedId, accountId }, _args, { services, actor }) =>
      feedId && may(actor, SEE_SOURCES, accountId) ? services.feeds.get(feedId) : null,
  }),
  isListedByFeed: t.boolean({
    nullable: true,
    description: 'Whether that feed still lists it. Null if it has none, and for anyone but the admin.',
    resolve: (posting, _args, { actor }) =>
      posting.feedId && may(actor, SEE_SOURCES, posting.accountId) ? listingFeedOf(posting) !== null : null,
  }),
}));

type InputFields = PothosSchemaTypes.InputFieldBuilder<Types, 'InputObject'>;

const settingFields = (t: InputFields) => ({
  ...Object.fromEntries(TEXT_OPTIONS.map((name) => [name, t.string({ description: ABOUT[name] })])),
  keywords: t.stringList({ description: ABOUT.keywords }),
  ignore: t.stringList({ description: ABOUT.ignore }),
  columns: t.field({ type: 'JSON', description: ABOUT.columns }),
  intervalMinutes: t.int({ description: ABOUT.intervalMinutes }),
  isPaused: t.boolean({ description: ABOUT.isPaused }),
  isComplete: t.boolean({ description: ABOUT.isComplete }),
});

const AddFeedInput = builder.inputType('AddFeedInput', {
  description: 'A new feed.',
  fields: (t) => ({
    accountId: t.id({ required: true, description: 'The account that its postings go to.' }),
    url: t.string({
      required: true,
      description:
        'The URL of a feed file, of any page of a hosted board, or of a careers page that leads to one of those or has a sitemap.',
    }),
    ...settingFields(t),
  }),
});

const AddFeedsInput = builder.inputType('AddFeedsInput', {
  description: 'New feeds, and the settings that they share.',
  fields: (t) => ({
    accountId: t.id({ required: true, description: 'The account that their postings go to.' }),
    list: t.string({
      required: true,
      description: 'Up to 10,000 lines, each with a URL and perhaps a company. It may be a CSV file with a header.',
    }),
    ...settingFields(t),
  }),
});

const AddedFeedsRef = builder.objectRef<AddedFeeds>('AddedFeeds').implement({
  description: 'What became of a list of feeds.',
  fields: (t) => ({
    count: t.exposeInt('count', { description: 'How many feeds are set up, with those that were there before.' }),
    refused: t.expose('refused', { type: [RejectedRow], description: 'The lines that could not be added.' }),
  }),
});

const UpdateFeedInput = builder.inputType('UpdateFeedInput', {
  description: 'Settings to change. One that is left out stays, and null gives it its default.',
  fields: (t) => ({
    url: t.string({ description: 'A new URL. The feed keeps its postings, and finds them again by their ids.' }),
    ...settingFields(t),
  }),
});

const FeedConnection = connectionOf(Feed);
const feedIdArg = builder.args((t) => ({ id: t.id({ required: true, description: "The feed's id." }) }));
const authScopes = needs('SOURCES');

builder.queryFields((t) => ({
  feed: t.field({
    type: Feed,
    nullable: true,
    description: 'One feed.',
    authScopes: SEE_SOURCES,
    args: feedIdArg,
    resolve: (_root, { id }, { services }) => services.feeds.get(id),
  }),
  feeds: t.field({
    type: FeedConnection,
    description: 'Feeds, newest first.',
    authScopes: SEE_SOURCES,
    args: {
      accountId: t.arg.id({ description: "Only this account's." }),
      isFailing: t.arg.boolean({ description: 'Only those whose last sync failed, or only the others.' }),
      isPaused: t.arg.boolean({ description: 'Only those that are paused, or only the others.' }),
      ...pageArgs,
    },
    resolve: (_root, args, { services }) => services.feeds.list(args, args),
  }),
}));

builder.mutationFields((t) => ({
  addFeed: t.field({
    type: Feed,
    description:
      'Adds a feed, whose first sync is due at once. If the account has the URL already, that feed gets the settings that are not blank.',
    authScopes,
    args: { input: t.arg({ type: AddFeedInput, required: true, description: 'The feed.' }) },
    resolve: (_root, { input: { accountId, url, ...settings } }, { services, actor }) =>
      services.feeds.add(actor, accountId, url, settings),
  }),
  addFeeds: t.field({
    type: AddedFeedsRef,
    description: 'Does what `addFeed` does for each line of a list.',
    authScopes,
    args: { input: t.arg({ type: AddFeedsInput, required: true, description: 'The feeds.' }) },
    resolve: (_root, { input: { accountId, list, ...settings } }, { services, actor }) =>
      services.feeds.addList(actor, accountId, list, settings),
  }),
  updateFeed: t.field({
    type: Feed,
    description:
      "Changes a feed's settings, which makes a sync due. Postings that new keywords leave out are removed, relistably.",
    authScopes,
    args: { ...feedIdArg, input: t.arg({ type: UpdateFeedInput, required: true, description: 'The changes.' }) },
    resolve: (_root, { id, input }, { services, actor }) => services.feeds.update(actor, id, input),
  }),
  syncFeed: t.field({
    type: Feed,
    description: 'Reads a feed now. It waits 25 seconds for the result; after that `isSyncing` is still true.',
    authScopes,
    args: {
      ...feedIdArg,
      restoreDeleted: t.arg.boolean({ description: 'Also brings back its jobs that were deleted or taken down.' }),
    },
    resolve: (_root, { id, restoreDeleted }, { services }) => services.feeds.syncNow(id, restoreDeleted ?? false),
  }),
  removeFeed: t.field({
    type: Feed,
    description: 'Removes a feed. Its postings stay, and are checked like any other.',
    authScopes,
    args: {
      ...feedIdArg,
      deletePostings: t.arg.boolean({ description: 'Also deletes every posting that it brought.' }),
    },
    resolve: (_root, { id, deletePostings }, { services, actor }) =>
      services.feeds.remove(actor, id, deletePostings ?? false),
  }),
}));
