import { ACCOUNT_SCOPES, SCOPES, type Scope } from '../../src/access/scopes.ts';

// Who may call each field and route, stated apart from the code that enforces it. A rule is whom it reaches and then
// the scopes, of which a token needs one. No one scope is enough for `A+B`.

export const [OK, UNAUTHENTICATED, FORBIDDEN, LOCKED] = ['allowed', 'UNAUTHENTICATED', 'FORBIDDEN', 'ACCOUNT_LOCKED'];

/** What nobody, another account, the owner behind a gate and the owner get, each with all of an account's scopes. */
const REACHES = {
  anyone: [OK, OK, OK, OK],
  anyToken: [UNAUTHENTICATED, OK, OK, OK],
  anyUnlockedToken: [UNAUTHENTICATED, OK, LOCKED, OK],
  ownerEvenLocked: [UNAUTHENTICATED, FORBIDDEN, OK, OK],
  owner: [UNAUTHENTICATED, FORBIDDEN, LOCKED, OK],
  staff: [UNAUTHENTICATED, FORBIDDEN, FORBIDDEN, FORBIDDEN],
};
type Reach = keyof typeof REACHES;
export type Rule = Reach | `${Reach} ${string}`;

const FINDS_ACCOUNTS = 'READ POSTINGS FILES ERASE TOKENS MODERATE ACCOUNTS SOURCES';

const FIELDS: Partial<Record<Rule, string>> = {
  anyone: 'job node jobs companies suggest jobRemoval reportJob',
  anyToken: 'viewer activity',
  'anyToken READ FILES ERASE SYSTEM': 'lanes laneProgress',
  'anyUnlockedToken READ': 'latestEventCursor',
  [`ownerEvenLocked own ${FINDS_ACCOUNTS}`]: 'account',
  'ownerEvenLocked READ FILES ERASE SYSTEM': 'purgeStatus purges gcStatus jobProgress',
  'owner READ': 'events auditLog',
  'owner READ POSTINGS MODERATE SOURCES':
    'storedJob storedJobs removalLog jobDeleted import imports submissions submissionCount',
  'owner SUBMIT POSTINGS': 'createJob',
  'owner POSTINGS': 'updateJob handBackJobFields discardJobEdit relistJob relistJobs tagJobs undoImport',
  'owner POSTINGS MODERATE': 'deleteJob deleteJobs setJobParted',
  'owner READ FILES ERASE ACCOUNTS': 'repository',
  'owner FILES': `createRepository setRepositoryPublic deleteRepository restoreRepository runGc cancelQueueJob
    createDownloadLink createSubjectExportLink subjectFiles setFileSubject`,
  'owner FILES+READ': 'createAccountExportLink',
  'owner UPLOAD FILES': 'createUploadLink',
  'owner READ ERASE': 'purgePreview erasures',
  'owner ERASE': 'eraseFiles eraseSubject setRepositoryRetention purgeAccount',
  'owner TOKENS': 'createToken revokeToken',
  [`staff ${FINDS_ACCOUNTS}`]: 'accounts',
  'staff READ': 'overview',
  'staff TOKENS': 'staffTokens createStaffToken',
  'staff SIGN_UP ACCOUNTS': 'createAccount signUp',
  'staff ACCOUNTS': 'suspendAccount liftSuspension setAccountRules setDefaultRules',
  'staff READ ACCOUNTS': 'defaultRules',
  'staff ERASE': 'deleteAccount dismissPurge',
  'staff READ MODERATE': 'reports',
  'staff MODERATE':
    'markReportHandled reopenReport setReportsHandled featureJob approveJob approveJobs rejectJob rejectJobs',
  'staff MODERATE SOURCES': 'recheckJob',
  'staff READ SOURCES': 'feed feeds sourceSite sourceSites unnamedPauses removalsPausedAt',
  'staff SOURCES':
    'checkSource pauseRemovals resumeRemovals endUnnamedPause releaseBrake addFeed addFeeds updateFeed syncFeed removeFeed',
  'staff READ SYSTEM': 'scheduledJobs',
  'staff SYSTEM': `runScheduledJob webhookEndpoint webhookEndpoints webhookDeliveries createWebhookEndpoint
    updateWebhookEndpoint deleteWebhookEndpoint rotateWebhookSecret replayWebhookDelivery replayFailedWebhookDeliveries
    retryPendingWebhookDeliveries testWebhookEndpoint`,
};

export const ROUTE_RULES: [method: string, path: string, rule: Rule][] = [
  ['GET', '/repositories/{repository}/files/cv', 'owner FILES'],
  ['PUT', '/repositories/{repository}/files/cv', 'owner FILES'],
  ['DELETE', '/repositories/{repository}/files/cv', 'owner FILES'],
  ['POST', '/accounts/{account}/imports', 'owner POSTINGS'],
  ['GET', '/accounts/{account}/export', 'owner FILES+READ'],
  ['GET', '/subjects/jane/export', 'anyUnlockedToken FILES'],
  ['POST', '/erasures', 'staff ERASE'],
  ['GET', '/links/secret', 'anyone'],
  ['PUT', '/links/secret', 'anyone'],
  ['POST', '/links/secret', 'anyone'],
  ['GET', '/metrics', 'staff METRICS SYSTEM'],
  ...[
    '/healthz',
    '/readyz',
    '/sitemap.xml',
    '/sitemap-1.xml',
    '/jobs.xml',
    '/jobs.rss',
    '/jobs/1/apply',
    '/console',
    '/console/accounts',
    '/console/assets/a.js',
    '/',
  ].map((path): [string, string, Rule] => ['GET', path, 'anyone']),
];

export function ruleOf(field: string) {
  return (Object.keys(FIELDS) as Rule[]).find((rule) => FIELDS[rule]?.split(/\s+/).includes(field));
}

/** What each caller must get. `own` among the scopes lets in the account's own tokens, whatever theirs. */
export function expectedOutcomes(rule: Rule) {
  const [reach, ...scopes] = rule.split(' ');
  const [nobody, stranger, locked, owner] = REACHES[reach as Reach];
  const has = (scope: Scope) => scopes.length === 0 || scopes.includes(scope);
  return {
    nobody,
    stranger,
    locked,
    ...Object.fromEntries(
      ACCOUNT_SCOPES.map((scope) => [`account ${scope}`, has(scope) || scopes.includes('own') ? owner : FORBIDDEN]),
    ),
    owner,
    ...Object.fromEntries(SCOPES.map((scope) => [`staff ${scope}`, has(scope) ? OK : FORBIDDEN])),
    admin: OK,
  };
}
