import { isStaff } from '../../access/actor.ts';
import { clientOf } from '../../access/client-address.ts';
import { needs, needsStaff } from '../../access/rules.ts';
import { AddressRanges } from '../../outbound/addresses.ts';
import { MAX_REPORTS_AT_ONCE, REPORTS_PER_CLIENT, type ReportReason } from '../../postings/reports.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import { describedEnum } from '../enums.ts';

const ReportReasonEnum = describedEnum<ReportReason>('ReportReason', 'What is wrong with a posting.', {
  NO_LONGER_OPEN: 'The job has closed.',
  SPAM: 'It is not a job.',
  SCAM: 'It is a fraud.',
  INCORRECT: 'Its details are wrong.',
  OTHER: 'Something else.',
});

const JobReport = builder.prismaObject('JobReport', {
  description: "A visitor's complaint about a posting. It outlives the posting.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    jobId: t.exposeID('postingId', { description: "The posting's id." }),
    jobTitle: t.exposeString('jobTitle', {
      description: "The posting's title when it was reported.",
      authScopes: needsStaff('READ', 'MODERATE'),
    }),
    accountId: t.exposeID('accountId', { description: "The id of the posting's owner." }),
    reason: t.field({
      type: ReportReasonEnum,
      description: 'What is wrong.',
      resolve: ({ reason }) => reason as ReportReason,
    }),
    message: t.exposeString('message', { nullable: true, description: "The visitor's own words, as plain text." }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    handledAt: t.expose('handledAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When the admin marked it handled.',
    }),
  }),
});

const ReportJobInput = builder.inputType('ReportJobInput', {
  description: 'A complaint about a posting.',
  fields: (t) => ({
    jobId: t.id({ required: true, description: "The posting's id." }),
    reason: t.field({ type: ReportReasonEnum, required: true, description: 'What is wrong.' }),
    message: t.string({ description: "Up to 2,000 characters in the visitor's own words." }),
  }),
});

const JobReportConnection = connectionOf(JobReport);

builder.queryField('reports', (t) =>
  t.field({
    type: JobReportConnection,
    description: 'Reports, newest first.',
    authScopes: needsStaff('READ', 'MODERATE'),
    args: {
      isHandled: t.arg.boolean({ description: 'Only handled ones, or only open ones.' }),
      jobId: t.arg.id({ description: 'Only those about this posting.' }),
      ...pageArgs,
    },
    resolve: (_root, args, { services }) => services.reports.list(args, args),
  }),
);

builder.mutationFields((t) => ({
  reportJob: t.field({
    type: JobReport,
    description: `Files a visitor's complaint. It needs no token, and takes ${REPORTS_PER_CLIENT} a minute from each client. \`NO_LONGER_OPEN\` starts a check of an aggregated posting's source, but no report deletes a posting by itself.`,
    args: { input: t.arg({ type: ReportJobInput, required: true, description: 'The complaint.' }) },
    resolve: (_root, { input }, { services, actor, req }) => {
      const proxies = new AddressRanges(services.config.TRUSTED_PROXIES);
      return services.reports.create(input, isStaff(actor) ? undefined : clientOf(req, proxies));
    },
  }),
  markReportHandled: t.field({
    type: JobReport,
    description: 'Marks a report handled. It is deleted 90 days later.',
    authScopes: needs('MODERATE'),
    args: { id: t.arg.id({ required: true, description: "The report's id." }) },
    resolve: (_root, { id }, { services, actor }) => services.reports.setHandled(actor, id, true),
  }),
  setReportsHandled: t.int({
    description: 'Marks many reports handled, or reopens them, and says how many it changed.',
    authScopes: needs('MODERATE'),
    args: {
      ids: t.arg.idList({ required: true, description: `Up to ${MAX_REPORTS_AT_ONCE} reports.` }),
      isHandled: t.arg.boolean({ required: true, description: 'False reopens them.' }),
    },
    resolve: (_root, { ids, isHandled }, { services, actor }) => services.reports.setManyHandled(actor, ids, isHandled),
  }),
  reopenReport: t.field({
    type: JobReport,
    description: 'Puts a handled report back among the open ones.',
    authScopes: needs('MODERATE'),
    args: { id: t.arg.id({ required: true, description: "The report's id." }) },
    resolve: (_root, { id }, { services, actor }) => services.reports.setHandled(actor, id, false),
  }),
}));
