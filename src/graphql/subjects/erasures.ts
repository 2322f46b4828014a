import { listScope } from '../../access/actor.ts';
import { needs } from '../../access/rules.ts';
import type { FileErasure } from '../../db/models.ts';
import type { ErasureKind } from '../../repositories/erasing/listed-erasure.ts';
import type { SubjectReach } from '../../repositories/subjects.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import type { Context } from '../context.ts';
import { describedEnum } from '../enums.ts';
import { FileConnection } from './repositories.ts';

const ErasureKindEnum = describedEnum<ErasureKind>('ErasureKind', 'What chose the files of an erasure.', {
  FILES: '`eraseFiles`.',
  SUBJECT: '`eraseSubject`.',
  RETENTION: "Their age, by the repository's `retentionDays`.",
});

const ErasedFiles = builder.objectRef<FileErasure>('ErasedFiles').implement({
  description: 'The proof of an erasure of files. It holds no name, and is kept for good.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    kind: t.field({
      type: ErasureKindEnum,
      description: 'What chose the files.',
      resolve: ({ kind }) => kind as ErasureKind,
    }),
    accountId: t.exposeID('accountId', { nullable: true, description: 'Null for a person erased in every account.' }),
    repositoryId: t.exposeID('repositoryId', { nullable: true, description: "Null for a person's erasure." }),
    files: t.exposeInt('files', { description: 'How many paths were removed.' }),
    bytes: t.expose('bytes', { type: 'ByteCount', description: 'How many bytes left the disk.' }),
    sharedFiles: t.exposeInt('sharedFiles', {
      description: 'How many of those paths had content that stays, because another path has it too.',
    }),
    requestedAt: t.expose('requestedAt', { type: 'DateTime', description: 'When it began.' }),
    finishedAt: t.expose('finishedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null while it runs, and if a crash cut it short.',
    }),
    errorCode: t.exposeString('error', {
      nullable: true,
      description: 'The code of the error that kept it from being complete. Such an erasure has to be asked for again.',
    }),
  }),
});

const ErasedFilesConnection = connectionOf(ErasedFiles);

export const subjectArgs = builder.args((t) => ({
  subject: t.string({ required: true, description: "The board's own name for the person. Letter case counts." }),
  accountId: t.id({ description: 'Only in this account.' }),
}));

const selectionArgs = builder.args((t) => ({
  repositoryId: t.id({ required: true, description: 'The repository, which can be a tombstone.' }),
  paths: t.stringList({ description: 'Up to 500 exact paths.' }),
  folder: t.string({ description: 'A folder, such as `applicants/4417`, with everything in it.' }),
}));

export async function reachOf(
  { subject, accountId }: { subject: string; accountId?: string | null },
  { services, actor }: Context,
): Promise<SubjectReach> {
  return { accountId: listScope(actor, accountId) ?? null, subjectHash: await services.subjects.hash(subject) };
}

builder.queryFields((t) => ({
  subjectFiles: t.field({
    type: FileConnection,
    description: "A person's files in every account that the caller reaches, tombstones included.",
    authScopes: needs('FILES'),
    args: { ...subjectArgs, ...pageArgs },
    resolve: async (_root, args, context) => context.services.subjects.files(await reachOf(args, context), args),
  }),
  erasures: t.field({
    type: ErasedFilesConnection,
    description: "The proof of every erasure of files, newest first. An account's token sees its own.",
    authScopes: needs('READ', 'ERASE'),
    args: {
      accountId: t.arg.id({ description: "Only this account's." }),
      subject: t.arg.string({ description: "Only this person's. It needs the scope `ERASE`." }),
      ...pageArgs,
    },
    resolve: (_root, { accountId, subject, ...page }, { services, actor }) =>
      services.erasures.history(actor, { accountId: listScope(actor, accountId), subject }, page),
  }),
}));

builder.mutationFields((t) => ({
  eraseFiles: t.field({
    type: ErasedFiles,
    description: 'Removes files and their bytes at once, earlier versions too. Give `paths` or `folder`.',
    authScopes: needs('ERASE'),
    args: selectionArgs,
    resolve: async (_root, { repositoryId, ...selection }, { services, actor }) =>
      services.erasures.eraseFiles(actor, await services.repositories.require(actor, repositoryId), selection),
  }),
  eraseSubject: t.field({
    type: ErasedFiles,
    description:
      "Erases a person's files, with their earlier versions and links, in every account that the caller reaches, tombstones included.",
    authScopes: needs('ERASE'),
    args: subjectArgs,
    resolve: async (_root, args, context) =>
      context.services.erasures.eraseSubject(context.actor, await reachOf(args, context)),
  }),
  setFileSubject: t.int({
    description: 'Says whom stored files are about, and returns how many there were. Give `paths` or `folder`.',
    authScopes: needs('FILES'),
    args: { ...selectionArgs, subject: subjectArgs.subject },
    resolve: async (_root, { repositoryId, subject, ...selection }, { services, actor }) =>
      services.subjects.assign(actor, await services.repositories.require(actor, repositoryId), selection, subject),
  }),
}));
