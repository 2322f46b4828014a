import { needs, SEE_POSTINGS } from '../../access/rules.ts';
import type { ImportRecord } from '../../db/models.ts';
import type { ImportState } from '../../feeds/importing/history/changes.ts';
import { accountOf } from '../account-field.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { Account } from './accounts.ts';

const ImportStateEnum = describedEnum<ImportState>('ImportState', 'How far an import has got.', {
  UNFINISHED: 'It is under way, or its server stopped before the end.',
  DONE: 'The whole file was read.',
  FAILED: 'It stopped early. What it had stored by then stays.',
  UNDOING: 'It is being undone.',
  UNDONE: 'It has been undone.',
});

const Import = builder.objectRef<ImportRecord>('Import').implement({
  description: 'An uploaded file and what it did. It is kept for 30 days.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "Its id, which is the `importId` in the upload's reply." }),
    accountId: t.exposeID('accountId', { description: 'The id of the account that it went to.' }),
    account: t.field({
      type: Account,
      nullable: true,
      description: 'That account.',
      resolve: ({ accountId }, _args, context) => accountOf(context, accountId),
    }),
    fileName: t.exposeString('fileName', { nullable: true, description: "The upload's `fileName` option." }),
    format: t.exposeString('format', { description: 'The format that it was read as.' }),
    state: t.field({
      type: ImportStateEnum,
      description: 'How far it has got.',
      resolve: ({ state }) => state as ImportState,
    }),
    error: t.exposeString('error', { nullable: true, description: 'Why it stopped early.' }),
    created: t.exposeInt('created', { description: 'Postings that it created, so far.' }),
    updated: t.exposeInt('updated', { description: 'Postings that it changed, so far.' }),
    unchanged: t.exposeInt('unchanged', { description: 'Postings that were already there. 0 until it ends.' }),
    rejectedCount: t.exposeInt('rejected', { description: 'Rows that could not be imported. 0 until it ends.' }),
    startedAt: t.expose('startedAt', { type: 'DateTime', description: 'When it began.' }),
    finishedAt: t.expose('finishedAt', { type: 'DateTime', nullable: true, description: 'When it ended.' }),
    undoneAt: t.expose('undoneAt', { type: 'DateTime', nullable: true, description: 'When its undoing ended.' }),
    undoableUntil: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'Until when it can be undone. Null if it has been, if it changed nothing, or if it is too late.',
      resolve: (record, _args, { services }) => services.importHistory.undoableUntil(record),
    }),
  }),
});

const ImportConnection = connectionOf(Import);
const importIdArg = builder.args((t) => ({ id: t.id({ required: true, description: "The import's id." }) }));

builder.queryFields((t) => ({
  import: t.field({
    type: Import,
    nullable: true,
    description: 'One import.',
    authScopes: SEE_POSTINGS,
    args: importIdArg,
    resolve: (_root, { id }, { services, actor }) => services.importHistory.get(actor, id),
  }),
  imports: t.field({
    type: ImportConnection,
    description: "The uploads of the last 30 days, newest first. An account's token sees its own.",
    authScopes: SEE_POSTINGS,
    args: { accountId: t.arg.id({ description: "Only this account's." }), ...pageArgs },
    resolve: (_root, args, { services, actor }) => services.importHistory.list(actor, args.accountId, args),
  }),
}));

builder.mutationField('undoImport', (t) =>
  t.field({
    type: Import,
    description:
      'Removes what an import created, relistably, and restores what it changed. It waits 25 seconds for the end; after that `state` is still `UNDOING`.',
    authScopes: needs('POSTINGS'),
    args: importIdArg,
    resolve: (_root, { id }, { services, actor }) => services.importHistory.undo(actor, id),
  }),
);
