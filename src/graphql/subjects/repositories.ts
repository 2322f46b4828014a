import { needs, SEE_REPOSITORIES } from '../../access/rules.ts';
import type { FolderEntry } from '../../repositories/file-lists.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import { Account } from './accounts.ts';

const File = builder.prismaObject('File', {
  description: 'A path in a repository, and the content that it names.',
  fields: (t) => ({
    path: t.exposeString('path', { description: 'Its path, with `/` between folders.' }),
    url: t.string({
      description: 'Where this server takes `GET`, `PUT` and `DELETE` for it, from the root.',
      resolve: ({ repositoryId, path }) =>
        `/repositories/${repositoryId}/files/${path.split('/').map(encodeURIComponent).join('/')}`,
    }),
    size: t.expose('size', { type: 'ByteCount', description: 'Its size.' }),
    sha256: t.exposeString('sha256', { description: 'The SHA-256 of its content, in hex.' }),
    contentType: t.exposeString('contentType', { description: 'Its media type.' }),
    updatedAt: t.expose('updatedAt', { type: 'DateTime', description: 'When it was last uploaded.' }),
    hasSubject: t.boolean({
      description: "Whether it is known as a person's. Only a keyed hash of their name is stored.",
      resolve: ({ subjectHash }) => subjectHash !== null,
    }),
  }),
});

export const FileConnection = connectionOf(File);

const FolderEntryType = builder.objectRef<FolderEntry>('FolderEntry').implement({
  description: 'A file or a folder directly inside a folder.',
  fields: (t) => ({
    path: t.exposeString('path', { description: "Its whole path. A folder's ends in `/`." }),
    file: t.expose('file', { type: File, nullable: true, description: 'Null for a folder.' }),
    fileCount: t.int({
      description: 'How many files it stands for, at any depth.',
      resolve: ({ repositoryId, path, file }, _args, { services }) =>
        file ? 1 : services.fileLists.countIn(repositoryId, path),
    }),
  }),
});

const FolderEntryConnection = connectionOf(FolderEntryType);

const Namespace = builder.prismaObject('Namespace', {
  description: "A named group of an account's repositories.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    name: t.exposeString('name', { description: 'Its name, unique in the account.' }),
  }),
});

const Repository = builder.prismaObject('Repository', {
  description: "A file store, for logos, job specs or applicants' CVs. It keeps each content once.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id, which also names its directory.' }),
    accountId: t.exposeID('accountId', { description: "Its owner's id." }),
    account: t.relation('account', { description: 'Its owner.' }),
    namespace: t.relation('namespace', { description: 'The namespace that it is in.' }),
    name: t.exposeString('name', { description: "Its name, unique among the namespace's live repositories." }),
    isPublic: t.exposeBoolean('isPublic', {
      description: 'Whether its files can be downloaded without a token. Listing always needs one.',
    }),
    fileCount: t.exposeInt('fileCount', { description: 'How many paths it has.' }),
    usedBytes: t.expose('storedBytes', {
      type: 'ByteCount',
      description: 'The size of its contents, those that await gc included.',
    }),
    retentionDays: t.exposeInt('retentionDays', {
      nullable: true,
      description: 'Its files are erased this many days after their upload.',
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    deletedAt: t.expose('deletedAt', { type: 'DateTime', nullable: true, description: 'When it became a tombstone.' }),
    restorableUntil: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'For a tombstone, when a gc may remove it.',
      resolve: ({ deletedAt }, _args, { services }) => deletedAt && services.repositories.restorableUntil(deletedAt),
    }),
    files: t.field({
      type: FileConnection,
      authScopes: needs('FILES'),
      description: 'Its files, by path.',
      args: { folder: t.arg.string({ description: 'Only those inside this folder, at any depth.' }), ...pageArgs },
      resolve: ({ id }, { folder, ...page }, { services }) => services.fileLists.list(id, folder, page),
    }),
    entries: t.field({
      type: FolderEntryConnection,
      authScopes: needs('FILES'),
      description: 'The files and folders directly inside a folder, by path.',
      args: { folder: t.arg.string({ description: 'The top, unless given.' }), ...pageArgs },
      resolve: ({ id }, { folder, ...page }, { services }) => services.fileLists.entries(id, folder, page),
    }),
  }),
});

builder.prismaObjectField(File, 'repository', (t) =>
  t.field({
    type: Repository,
    description: 'The repository that it is in.',
    resolve: ({ repositoryId }, _args, { services, actor }) => services.repositories.require(actor, repositoryId),
  }),
);

const RepositoryConnection = connectionOf(Repository);
const NamespaceConnection = connectionOf(Namespace);

builder.objectFields(Account, (t) => ({
  usedBytes: t.field({
    type: 'ByteCount',
    description: 'The size of all its stores, tombstones and content that awaits gc included.',
    authScopes: SEE_REPOSITORIES,
    resolve: ({ id }, _args, { services }) => services.repositories.usedBytes(id),
  }),
  namespaces: t.field({
    type: NamespaceConnection,
    description: 'Its namespaces, by name.',
    authScopes: SEE_REPOSITORIES,
    args: pageArgs,
    resolve: ({ id }, page, { services }) => services.repositories.listNamespaces(id, page),
  }),
  repositories: t.field({
    type: RepositoryConnection,
    description: 'Its repositories, oldest first.',
    authScopes: SEE_REPOSITORIES,
    args: {
      namespaceId: t.arg.id({ description: 'Only those in this namespace.' }),
      includeDeleted: t.arg.boolean({
        required: true,
        defaultValue: false,
        description: 'Whether to list tombstones too.',
      }),
      ...pageArgs,
    },
    resolve: ({ id }, { namespaceId, includeDeleted, ...page }, { services }) =>
      services.repositories.list({ accountId: id, namespaceId: namespaceId ?? undefined, includeDeleted }, page),
  }),
}));

const CreateRepositoryInput = builder.inputType('CreateRepositoryInput', {
  description: 'A new repository.',
  fields: (t) => ({
    accountId: t.id({ required: true, description: "Its owner's id." }),
    namespace: t.string({ required: true, description: 'The name of its namespace, which is made if it is new.' }),
    name: t.string({ required: true, description: 'Its name.' }),
    isPublic: t.boolean({
      required: true,
      defaultValue: false,
      description: 'Lets anyone download its files, as for logos.',
    }),
    retentionDays: t.int({ description: 'Has each file erased that many days after its upload.' }),
  }),
});

const repositoryIdArg = builder.args((t) => ({ id: t.id({ required: true, description: "The repository's id." }) }));

builder.queryField('repository', (t) =>
  t.field({
    type: Repository,
    nullable: true,
    description: 'A repository or a tombstone.',
    authScopes: SEE_REPOSITORIES,
    args: repositoryIdArg,
    resolve: (_root, { id }, { services, actor }) => services.repositories.get(actor, id),
  }),
);

builder.mutationFields((t) => ({
  createRepository: t.field({
    type: Repository,
    description: 'Makes an empty repository, private unless it is marked public.',
    authScopes: needs('FILES'),
    args: { input: t.arg({ type: CreateRepositoryInput, required: true, description: 'The repository.' }) },
    resolve: (_root, { input }, { services, actor }) => services.repositories.create(actor, input),
  }),
  setRepositoryPublic: t.field({
    type: Repository,
    description: 'Opens a repository to downloads without a token, or closes it again.',
    authScopes: needs('FILES'),
    args: {
      ...repositoryIdArg,
      isPublic: t.arg.boolean({ required: true, description: 'Whether it is to be public.' }),
    },
    resolve: (_root, { id, isPublic }, { services, actor }) => services.repositories.setPublic(actor, id, isPublic),
  }),
  deleteRepository: t.field({
    type: Repository,
    description: 'Makes a repository a tombstone, which keeps its bytes until its restore window has passed.',
    authScopes: needs('FILES'),
    args: repositoryIdArg,
    resolve: (_root, { id }, { services, actor }) => services.repositories.delete(actor, id),
  }),
  restoreRepository: t.field({
    type: Repository,
    description: 'Brings a tombstone back, with its files.',
    authScopes: needs('FILES'),
    args: repositoryIdArg,
    resolve: (_root, { id }, { services, actor }) => services.repositories.restore(actor, id),
  }),
  setRepositoryRetention: t.field({
    type: Repository,
    description: 'Has each file erased that many days after its upload, those that are stored already too.',
    authScopes: needs('ERASE'),
    args: {
      ...repositoryIdArg,
      days: t.arg.int({ description: 'At least 1. Null keeps files until they are removed.' }),
    },
    resolve: (_root, { id, days }, { services, actor }) => services.repositories.setRetention(actor, id, days ?? null),
  }),
}));
