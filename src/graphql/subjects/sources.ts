import { z } from 'zod';
import { needs } from '../../access/rules.ts';
import { parseInput } from '../../errors.ts';
import type { Recheck } from '../../postings/validity/recheck.ts';
import type { SourceAnswer, SourceCheck } from '../../sources/verification.ts';
import { httpUrl, storableText } from '../../text.ts';
import { builder } from '../builder.ts';
import { JobPosting, jobIdArg } from './postings.ts';

const ANSWERS = {
  OPEN: { value: 'open', description: 'The page shows the job, or its host lists it. Only this proves it open.' },
  INCONCLUSIVE: {
    value: 'inconclusive',
    description: 'The site answered, and showed neither the job nor that it is closed.',
  },
  GONE: { value: 'gone', description: '404, 410, or the site says that the job is closed.' },
  TURNED_AWAY: { value: 'turnedAway', description: 'The site is up and has said nothing about the job.' },
  SILENT: { value: 'silent', description: 'A timeout, no such host, a refused connection, a TLS failure or a 5xx.' },
  OUR_FAULT: { value: 'ourFault', description: "This server's resolver, proxy, network, limiter or address guard." },
} as const satisfies Record<string, { value: SourceAnswer; description: string }>;

export const SourceAnswerEnum = builder.enumType('SourceAnswer', {
  description: 'What a check says about a job.',
  values: ANSWERS,
});

const SourceCheckType = builder.objectRef<SourceCheck>('SourceCheck').implement({
  description: 'What a source said when it was asked.',
  fields: (t) => ({
    answer: t.expose('answer', { type: SourceAnswerEnum, description: 'What it comes to.' }),
    evidence: t.exposeString('evidence', { description: 'The requests and replies that it rests on, as plain text.' }),
    statusCode: t.exposeInt('statusCode', {
      nullable: true,
      description: "The source URL's own HTTP status, or that of its host's API. Null if there was none.",
    }),
  }),
});

const RecheckOutcome = builder.enumType('RecheckOutcome', {
  description: 'What a check did to a posting.',
  values: {
    KEPT: { value: 'cleared', description: 'It stays and is served.' },
    REMOVED: { value: 'removed', description: 'It is removed, and can be relisted.' },
    NO_VERDICT: { value: 'noVerdict', description: 'Nothing was learnt. It is served if it was before.' },
    HELD_BY_BRAKE: { value: 'braked', description: "It would have been removed, but its site's brake has tripped." },
    HELD_BY_PAUSE: { value: 'paused', description: 'It would have been removed, but removals are paused.' },
  } as const,
});

const RecheckResult = builder.objectRef<Recheck>('RecheckResult').implement({
  description: 'A check of a stored posting, and what came of it.',
  fields: (t) => ({
    outcome: t.expose('outcome', { type: RecheckOutcome, description: 'What happened to the posting.' }),
    check: t.expose('check', {
      type: SourceCheckType,
      nullable: true,
      description: 'What its source said. Null if it had no source URL.',
    }),
    job: t.field({
      type: JobPosting,
      nullable: true,
      description: 'The posting as it is stored now. Null if it was removed.',
      resolve: ({ posting }) => posting,
    }),
  }),
});

const checkInput = z.object({ url: httpUrl, title: storableText(500).nullish() });

builder.queryField('checkSource', (t) =>
  t.field({
    type: SourceCheckType,
    description: 'Asks any URL whether its job is open, reading the page. It changes no posting and stores nothing.',
    authScopes: needs('SOURCES'),
    args: {
      url: t.arg.string({ required: true, description: 'The http or https URL of a job.' }),
      title: t.arg.string({
        description: "The job's title, to look for. Without it, a page has to hold plainly one job.",
      }),
    },
    resolve: (_root, args, { services }) => {
      const { url, title } = parseInput(checkInput, args);
      return services.verifier.verify(url, { job: title ? { title } : undefined, readPage: true, fresh: true });
    },
  }),
);

builder.mutationField('recheckJob', (t) =>
  t.field({
    type: RecheckResult,
    description: "Checks an aggregated posting's source now, reading the page, and acts on the answer.",
    authScopes: needs('SOURCES', 'MODERATE'),
    args: jobIdArg,
    resolve: (_root, { id }, { services }) => services.rechecks.recheck(id),
  }),
);
