import type { FieldRef } from '@pothos/core';
import { needs, SEE_SOURCES } from '../../access/rules.ts';
import { notFound } from '../../errors.ts';
import { parseSite, siteKey } from '../../postings/validity/site.ts';
import type { SiteActivity } from '../../postings/validity/site-health.ts';
import type { Brake, Pause } from '../../postings/validity/site-holds.ts';
import type { SourceAnswer } from '../../sources/verification.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, type Types } from '../connections.ts';
import { ProofFiguresType } from './proof.ts';
import { SourceAnswerEnum } from './sources.ts';

const BrakeType = builder.objectRef<Brake>('Brake').implement({
  description: "A tripped brake: so many of a site's postings were gone at once that the rest are held.",
  fields: (t) => ({
    trippedAt: t.expose('trippedAt', { type: 'DateTime', description: 'When it tripped.' }),
    confirmsAt: t.expose('confirmsAt', {
      type: 'DateTime',
      description: 'From then on, a check that finds a held posting gone once more removes it.',
    }),
  }),
});

const SiteActivityType = builder.objectRef<SiteActivity>('SiteActivity').implement({
  description: 'How a site has answered the checks of this server since it started.',
  fields: (t) => {
    const count = (answer: SourceAnswer, description: string): FieldRef<Types, number> =>
      t.int({ description, resolve: ({ answers }) => answers[answer] });
    return {
      lastAnswer: t.expose('lastAnswer', { type: SourceAnswerEnum, description: 'What the latest check said.' }),
      lastAnswerRun: t.exposeInt('lastAnswerRun', { description: 'How many checks in a row have said that.' }),
      lastStatus: t.exposeInt('lastStatus', { nullable: true, description: 'Its HTTP status, if it had one.' }),
      lastCheckedAt: t.expose('lastCheckedAt', { type: 'DateTime', description: 'When it was made.' }),
      open: count('open', 'Checks that showed a job.'),
      inconclusive: count(
        'inconclusive',
        'Checks that it answered without showing a job, each HEAD that was OK among them.',
      ),
      gone: count('gone', 'Checks that found a job gone.'),
      turnedAway: count('turnedAway', 'Checks that the site turned away.'),
      silent: count('silent', 'Checks that got no answer.'),
      ourFault: count('ourFault', 'Checks that failed on our side.'),
    };
  },
});

const SourceSite = builder.objectRef<string>('SourceSite').implement({
  description: 'A site that aggregated postings come from, and its health.',
  fields: (t) => ({
    id: t.id({ description: 'Its id in events and the audit log, which keep no site name.', resolve: siteKey }),
    site: t.string({ description: 'Its scheme, host and port.', resolve: (site) => site }),
    postingCount: t.int({
      description: 'Its aggregated postings.',
      resolve: (site, _args, { services }) => services.siteIndex.count(site),
    }),
    dueCount: t.int({
      description: 'Those that are waiting for the sweep.',
      resolve: (site, _args, { services }) => services.siteIndex.count(site, { dueBy: services.clock.now() }),
    }),
    proof: t.field({
      type: ProofFiguresType,
      description: 'For this site.',
      resolve: (site, _args, { services }) => services.proofs.figures(site),
    }),
    isKnown: t.boolean({
      description: 'Whether it has ever answered or came in through an import, which makes its silence an outage.',
      resolve: (site, _args, { services }) => services.knownSites.has(site),
    }),
    activity: t.field({
      type: SiteActivityType,
      nullable: true,
      description: 'Its recent answers. Null if this server has not asked it since it started.',
      resolve: (site, _args, { services }) => services.siteHealth.activityOf(site),
    }),
    restsUntil: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'Until when it has asked to be left alone.',
      resolve: (site, _args, { services }) => services.siteHealth.restsUntil(site),
    }),
    brake: t.field({
      type: BrakeType,
      nullable: true,
      description: 'Its brake, while that holds removals.',
      resolve: async (site, _args, { services }) => {
        const { brake } = await services.siteHolds.of(site);
        return brake?.releasedAt ? null : brake;
      },
    }),
    pausedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'Since when removals are paused for this site by name. See also `removalsPausedAt`.',
      resolve: async (site, _args, { services }) => (await services.siteHolds.of(site)).pausedAt,
    }),
  }),
});

const UnnamedPause = builder.objectRef<Pause>('UnnamedPause').implement({
  description: 'A pause on a site that has no postings, and whose name is not kept, as after a purge.',
  fields: (t) => ({
    id: t.exposeID('key', { description: "The site's id." }),
    pausedAt: t.expose('pausedAt', { type: 'DateTime', description: 'When the pause began.' }),
  }),
});

const SourceSiteConnection = connectionOf(SourceSite);

const SITE = 'The site, such as `https://jobs.example.com`, or any URL on it.';
const siteArg = builder.args((t) => ({ site: t.string({ required: true, description: SITE }) }));
const siteOrAllArg = builder.args((t) => ({ site: t.string({ description: `${SITE} All sites unless given.` }) }));

builder.queryFields((t) => ({
  sourceSites: t.field({
    type: SourceSiteConnection,
    description: 'The sites that have aggregated postings or are held, by name.',
    authScopes: SEE_SOURCES,
    args: {
      onlyHeld: t.arg.boolean({ description: 'Only sites that are braked, or paused by name.' }),
      search: t.arg.string({ description: "Part of a site's host, in any case, or any URL on it." }),
      ...pageArgs,
    },
    resolve: (_root, args, { services }) => services.siteList.page(args, args),
  }),
  unnamedPauses: t.field({
    type: [UnnamedPause],
    description: 'The pauses that `sourceSites` cannot list, oldest first.',
    authScopes: SEE_SOURCES,
    resolve: (_root, _args, { services }) => services.siteList.unnamedPauses(),
  }),
  sourceSite: t.field({
    type: SourceSite,
    description: 'One site, whether or not it has postings.',
    authScopes: SEE_SOURCES,
    args: siteArg,
    resolve: (_root, { site }) => parseSite(site),
  }),
  removalsPausedAt: t.field({
    type: 'DateTime',
    nullable: true,
    description: 'Since when removals are paused for all sites. Null if they are not.',
    authScopes: SEE_SOURCES,
    resolve: (_root, _args, { services }) => services.siteHolds.allPausedAt(),
  }),
}));

function siteOrAll(given: string | null | undefined): string | null {
  return given == null ? null : parseSite(given);
}

builder.mutationFields((t) => ({
  pauseRemovals: t.field({
    type: SourceSite,
    nullable: true,
    description: "Stops sources' answers from removing postings. Checks go on. Returns the site, or null for all.",
    authScopes: needs('SOURCES'),
    args: siteOrAllArg,
    resolve: async (_root, args, { services, actor }) => {
      const site = siteOrAll(args.site);
      await services.siteHolds.pause(actor, site);
      return site;
    },
  }),
  resumeRemovals: t.field({
    type: SourceSite,
    nullable: true,
    description:
      "Ends one site's pause, or the pause on all sites. Each stands apart from the other. What it held is checked at once.",
    authScopes: needs('SOURCES'),
    args: siteOrAllArg,
    resolve: async (_root, args, { services, actor }) => {
      const site = siteOrAll(args.site);
      await services.siteControls.resume(actor, site);
      return site;
    },
  }),
  endUnnamedPause: t.id({
    description: 'Ends one of `unnamedPauses`, and returns its id.',
    authScopes: needs('SOURCES'),
    args: { id: t.arg.id({ required: true, description: "The site's id." }) },
    resolve: async (_root, { id }, { services, actor }) => {
      if (!(await services.siteList.unnamedPauses()).some(({ key }) => key === id)) throw notFound('unnamed pause', id);
      await services.siteHolds.resume(actor, id);
      return id;
    },
  }),
  releaseBrake: t.field({
    type: SourceSite,
    description:
      "Says that the site's jobs really are gone. Each held posting is checked at once, and removed if that agrees.",
    authScopes: needs('SOURCES'),
    args: siteArg,
    resolve: async (_root, args, { services, actor }) => {
      const site = parseSite(args.site);
      await services.siteControls.releaseBrake(actor, site);
      return site;
    },
  }),
}));
