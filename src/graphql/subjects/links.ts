import { enforce, needs, SEE_POSTINGS } from '../../access/rules.ts';
import type { IssuedLink } from '../../repositories/links/file-links.ts';
import { DEFAULT_LIFE_SECONDS, DEFAULT_MAX_BYTES } from '../../repositories/links/link-terms.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { accountIdArg } from './accounts.ts';
import { reachOf, subjectArgs } from './erasures.ts';

/** The headers are the caller's own, and the URL goes back to the caller alone, so they need no trusted proxy. */
function originOf({ req: { headers }, services: { config } }: Context): string {
  if (config.PUBLIC_URL) return config.PUBLIC_URL.replace(/\/$/, '');
  return `${String(headers['x-forwarded-proto']).startsWith('https') ? 'https' : 'http'}://${headers.host}`;
}

const FileLink = builder.objectRef<IssuedLink>('FileLink').implement({
  description: 'A URL that does one thing without a token. It stops when its token does.',
  fields: (t) => ({
    url: t.string({
      description: 'The whole URL, on `PUBLIC_URL` or else on the host that was asked. It is shown only this once.',
      resolve: ({ secret }, _args, context) => `${originOf(context)}/links/${secret}`,
    }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'When it stops, at the latest.' }),
  }),
});

const LIFE = {
  required: true,
  defaultValue: DEFAULT_LIFE_SECONDS,
  description: 'How long it lasts, up to 7 days.',
} as const;

const UploadLinkInput = builder.inputType('UploadLinkInput', {
  description: 'What an upload link takes.',
  fields: (t) => ({
    repositoryId: t.id({ required: true, description: "The repository's id." }),
    path: t.string({ required: true, description: 'Where the file is stored, whatever its sender calls it.' }),
    subject: t.string({ description: "The board's own name for the person whom it is about, for `eraseSubject`." }),
    maxBytes: t.int({
      required: true,
      defaultValue: DEFAULT_MAX_BYTES,
      description: 'The largest file that it takes.',
    }),
    contentTypes: t.stringList({
      description: 'The media types that it takes, such as `application/pdf` or `image/*`. Any, unless given.',
    }),
    redirectUrl: t.string({
      description: "Where a form's sender is sent afterwards, with `upload=OK` or `upload=<error code>` in the query.",
    }),
    expiresInSeconds: t.int(LIFE),
  }),
});

const DownloadLinkInput = builder.inputType('DownloadLinkInput', {
  description: 'What a download link gives.',
  fields: (t) => ({
    repositoryId: t.id({ required: true, description: "The repository's id." }),
    path: t.string({ required: true, description: "The file's path." }),
    expiresInSeconds: t.int(LIFE),
  }),
});

builder.mutationFields((t) => ({
  createUploadLink: t.field({
    type: FileLink,
    description:
      "A link that stores one file, once, from a `PUT` or a form's `POST` on any origin. It replaces a file only if its token has `FILES`.",
    authScopes: needs('UPLOAD'),
    args: { input: t.arg({ type: UploadLinkInput, required: true, description: 'Its terms.' }) },
    resolve: async (_root, { input }, { services, actor }) =>
      services.links.forUpload(actor, await services.repositories.require(actor, input.repositoryId), input),
  }),
  createDownloadLink: t.field({
    type: FileLink,
    description: 'A link to one file, until it expires or the file is replaced or removed.',
    authScopes: needs('FILES'),
    args: { input: t.arg({ type: DownloadLinkInput, required: true, description: 'Its terms.' }) },
    resolve: async (_root, { input }, { services, actor }) =>
      services.links.forDownload(actor, await services.repositories.require(actor, input.repositoryId), input),
  }),
  createAccountExportLink: t.field({
    type: FileLink,
    description:
      "A link to a ZIP archive of an account's postings, reports and files. The token must see postings too.",
    authScopes: needs('FILES'),
    args: { ...accountIdArg, expiresInSeconds: t.arg.int(LIFE) },
    resolve: (_root, { accountId, expiresInSeconds }, { services, actor }) => {
      enforce(actor, SEE_POSTINGS);
      return services.links.forExport(actor, { accountId }, expiresInSeconds);
    },
  }),
  createSubjectExportLink: t.field({
    type: FileLink,
    description: "A link to a ZIP archive of a person's files, in every account that the caller reaches.",
    authScopes: needs('FILES'),
    args: { ...subjectArgs, expiresInSeconds: t.arg.int(LIFE) },
    resolve: async (_root, args, context) =>
      context.services.links.forExport(context.actor, await reachOf(args, context), args.expiresInSeconds),
  }),
}));
