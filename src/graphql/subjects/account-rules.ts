import { needs, needsStaff } from '../../access/rules.ts';
import type { Rules, StatedRules } from '../../postings/publication/rules.ts';
import { builder } from '../builder.ts';
import { Account, accountIdArg } from './accounts.ts';

const ABOUT = {
  needsApproval: 'Whether new ads, edits and relistings wait for a moderator.',
  maxDays: 'The longest run of a direct ad, in days. An ad without a closing date gets this one.',
  maxLivePostings: 'The most ads that may be live, scheduled or waiting for approval at once.',
  company: 'The company name that every ad is given.',
  ignoresDefaults: "Whether the board's defaults pass this account by, as for the board's own aggregation.",
};

const AccountRules = builder.objectRef<Rules>('AccountRules').implement({
  description: "What holds for an account's ads, however they come in. Null is no limit.",
  fields: (t) => ({
    needsApproval: t.exposeBoolean('needsApproval', { description: ABOUT.needsApproval }),
    maxDays: t.exposeInt('maxDays', { nullable: true, description: ABOUT.maxDays }),
    maxLivePostings: t.exposeInt('maxLivePostings', { nullable: true, description: ABOUT.maxLivePostings }),
    company: t.exposeString('company', { nullable: true, description: ABOUT.company }),
  }),
});

const RuleSettings = builder.objectRef<StatedRules>('RuleSettings').implement({
  description: 'Rules as they were set, for one account or for the board. One that is null is not set.',
  fields: (t) => ({
    needsApproval: t.exposeBoolean('needsApproval', { nullable: true, description: ABOUT.needsApproval }),
    maxDays: t.exposeInt('maxDays', { nullable: true, description: ABOUT.maxDays }),
    maxLivePostings: t.exposeInt('maxLivePostings', { nullable: true, description: ABOUT.maxLivePostings }),
    company: t.exposeString('company', { nullable: true, description: ABOUT.company }),
    ignoresDefaults: t.exposeBoolean('ignoresDefaults', { nullable: true, description: ABOUT.ignoresDefaults }),
  }),
});

const AccountRulesInput = builder.inputType('AccountRulesInput', {
  description: "Changes to an account's rules. One that is left out stays, and null follows the board's default.",
  fields: (t) => ({
    needsApproval: t.boolean({ description: ABOUT.needsApproval }),
    maxDays: t.int({ description: ABOUT.maxDays }),
    maxLivePostings: t.int({ description: ABOUT.maxLivePostings }),
    company: t.string({ description: ABOUT.company }),
    ignoresDefaults: t.boolean({ description: ABOUT.ignoresDefaults }),
  }),
});

const DefaultRulesInput = builder.inputType('DefaultRulesInput', {
  description: "Changes to the board's defaults. One that is left out stays, and null drops it.",
  fields: (t) => ({
    needsApproval: t.boolean({ description: ABOUT.needsApproval }),
    maxDays: t.int({ description: ABOUT.maxDays }),
    maxLivePostings: t.int({ description: ABOUT.maxLivePostings }),
  }),
});

builder.prismaObjectFields(Account, (t) => ({
  rules: t.field({
    type: AccountRules,
    description: "The rules that hold for its ads: its own, and the board's defaults for the rest.",
    authScopes: needs('READ', 'SUBMIT', 'MODERATE', 'ACCOUNTS'),
    resolve: ({ id }, _args, { services }) => services.ruleBook.inForce(id),
  }),
  ownRules: t.field({
    type: RuleSettings,
    description: 'The rules that were set for this account.',
    authScopes: needsStaff('READ', 'ACCOUNTS'),
    resolve: ({ rules }) => (rules ?? {}) as StatedRules,
  }),
}));

builder.queryField('defaultRules', (t) =>
  t.field({
    type: RuleSettings,
    description: 'The rules for accounts that have none of their own.',
    authScopes: needsStaff('READ', 'ACCOUNTS'),
    resolve: (_root, _args, { services }) => services.ruleBook.defaults(),
  }),
);

builder.mutationFields((t) => ({
  setAccountRules: t.field({
    type: Account,
    description: "Sets the rules for an account's ads, from its next write on. What is live stays as it is.",
    authScopes: needs('ACCOUNTS'),
    args: {
      ...accountIdArg,
      input: t.arg({ type: AccountRulesInput, required: true, description: 'What to change.' }),
    },
    resolve: (_root, { accountId, input }, { services, actor }) => services.ruleBook.set(actor, accountId, input),
  }),
  setDefaultRules: t.field({
    type: RuleSettings,
    description: 'Sets the rules for accounts that have none of their own. What is live stays as it is.',
    authScopes: needs('ACCOUNTS'),
    args: { input: t.arg({ type: DefaultRulesInput, required: true, description: 'What to change.' }) },
    resolve: (_root, { input }, { services, actor }) => services.ruleBook.setDefaults(actor, input),
  }),
}));
