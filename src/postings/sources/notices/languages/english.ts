import type { Language } from './language.ts';

const ADVERB = '(?:(?:now|already|since|just|recently|unfortunately|sadly|either|currently|successfully) )?';
const ENDED =
  '(?:filled|closed|expired|removed|withdrawn|cancell?ed|deleted|archived|unpublished|deactivated|unposted|taken (?:down|offline))';
const LIVE =
  '(?:available|open|active|live|listed|posted|published|online|advertised|vacant|valid|current|on offer|being (?:advertised|offered|recruited(?: for)?))';
const APPLICATIONS = '(?:any )?(?:new |further |more )?(?:applications?|applicants|candidates|submissions|responses)';
const TAKING = '(?:accepting|taking|receiving|considering|reviewing)';
const WE_ARE = "(?:we are|we're|(?:the|this) (?:employer|company) is)";
const DEADLINE =
  '(?:the )?(?:application (?:deadline|period|window|process)|closing date|deadline(?: to apply| for applications)?)';
const PASSED = `(?:(?:has|have) ${ADVERB}(?:passed|ended|expired|closed)|(?:is|are) ${ADVERB}(?:over|closed))`;

export const english: Language = {
  noun: [
    'job(?: (?:post(?:ing)?|listing|ad|advert(?:isement)?|opening|offer|opportunity|vacancy|requisition|position|announcement))?',
    'position|role|vacancy|opening|posting|listing|requisition|opportunity|advert(?:isement)?|ad|post|internship',
  ],
  job: [
    "(?:(?:this|that|the) )?(?:(?:particular|specific|requested|selected|advertised) )?{noun}(?: (?:that |which |for which )?you(?:'re|'ve)? [a-z' ]{3,40}?| #?\\d+| \\([^)]{1,40}\\))?",
  ],
  closed: [
    `(?:has|have) ${ADVERB}been ${ADVERB}${ENDED}`,
    `(?:is|was) ${ADVERB}${ENDED}`,
    `has ${ADVERB}(?:expired|closed|ended|lapsed|gone)`,
    '(?:expired|closed|ended) (?:on {date}|\\d+ \\w+ ago)',
    `is ${ADVERB}no longer ${LIVE}`,
    `(?:is not|isn't) ${LIVE} (?:any ?more|any longer)`,
    `(?:is not|isn't) (?:currently )?(?:active|open)`,
    `is ${ADVERB}(?:inactive|gone)`,
    `(?:is ${ADVERB}no longer|is (?:currently )?not(?: currently)?|isn't|has stopped) ${TAKING} ${APPLICATIONS}`,
    `(?:no longer (?:accepts|takes)|(?:does not|doesn't) accept) ${APPLICATIONS}`,
    "no longer exists|(?:does not|doesn't) exist (?:any ?more|any longer)",
  ],
  statements: [
    `${WE_ARE} (?:no longer|not) (?:${TAKING} ${APPLICATIONS}|hiring|recruiting) (?:for|to|on) {job}`,
    `(?:we have|we've|we) ${ADVERB}(?:filled|closed|withdrawn|removed|taken down) {job}`,
    `(?:we have|we've|we) (?:stopped ${TAKING}|no longer accept|closed) ${APPLICATIONS} for {job}`,
    `(?:applications?|recruitment|recruiting|hiring) (?:for|to) {job} (?:${PASSED}|(?:is|are) no longer (?:being accepted|accepted|open|possible))`,
    `applications (?:${PASSED}|are no longer (?:being )?accepted) for {job}`,
    `${DEADLINE} (?:for|of) {job} ${PASSED}`,
    "(?:you can no longer|it is no longer possible to|it's no longer possible to) apply (?:for|to) {job}",
    "you (?:can't|cannot) (?:view|apply (?:for|to)) {job} because it(?:'s| is) (?:not|no longer) available",
    `(?:this|that) {noun} (?:${ENDED}|no longer ${LIVE})`,
  ],
  labels: [
    `{noun} (?:${ENDED}|no longer ${LIVE})`,
    '(?:expired|closed|filled) {noun}',
    `(?:${WE_ARE} )?no longer ${TAKING} ${APPLICATIONS}`,
    `not (?:currently )?accepting ${APPLICATIONS}`,
    `(?:applications?|recruitment) (?:${PASSED}|(?:now )?closed|(?:are )?no longer (?:being )?accepted)`,
    `${DEADLINE} (?:${PASSED}|passed)`,
    `closed (?:to|for) ${APPLICATIONS}`,
    '(?:{noun} )?status:? (?:closed|filled|expired)',
  ],
  statuses: ['closed|expired|filled|no longer available'],
  jobMissing: [
    "{job} (?:(?:was |is )?not found|(?:could not|couldn't|cannot|can't|can not) be found|(?:does not|doesn't) exist|(?:is )?(?:not available|unavailable)|isn't available)",
    `{job} (?:may|might) have (?:expired|closed|been ${ENDED})`,
    "we (?:could not|couldn't|cannot|can't|(?:were|are) unable to) (?:seem to )?find {job}",
  ],
  pageMissing: [
    '(?:(?:error )?404\\W+)?page not found',
    "(?:this|the) page(?: you[a-z' ]{3,30}?)? (?:(?:does not|doesn't) exist|no longer exists|is no longer available|(?:could not|cannot|can't) be found)",
  ],
  leads: [
    "(?:(?:we are|we're|i'm) )?(?:(?:so|very|really) )?sorry(?: to say| about that)?",
    "(?:our |we )?apolog(?:ies|i[sz]e)|unfortunately|sadly|regrettably|we regret(?: to inform you)?|we're afraid",
    'w?h?oops|oh no|uh[ -]oh|ah|hmm+|too late|bad news|heads up|you just missed it',
    '(?:please )?(?:note|be aware|be advised)|notice|update|attention|important|warning|error|info|closed|expired',
    '(?:it )?(?:looks like|seems(?: like)?|appears)',
    'thanks?(?: you)? for (?:your interest|visiting|stopping by)(?: in [^,.!]{1,50})?',
    'but|however|that',
  ],
  fillers: [
    'now|already|any ?more|at this time|at the moment|internally|unfortunately',
    `(?:to|for) ${APPLICATIONS}`,
    'by the (?:employer|company|recruiter|advertiser|poster|hiring team)',
    '(?:on|from) (?:our|this|the) (?:careers? )?(?:site|website|page|job board)',
    '(?:on|as of|since) {date}',
  ],
  conjunctions: ['and|or|but|so|because'],
  conditions: [
    'if|when|whenever|once|until|till|unless|after|before|while|whether|as soon as|as long as|in case|in the event',
    'should|will|would|never|previous(?:ly)?|last|other|another|some|why|how|means|says?|such as|except|only',
  ],
  caveats: [
    'temporar(?:y|ily)|try again|maintenance|re-?opened|open again|extended|still (?:open|accept\\w*|apply)',
    'in your (?:country|region|area|location|language)|(?:log|sign) ?in to (?:view|see)|javascript|agenc(?:y|ies)',
    '(?:has|have) moved|apply (?:directly|instead|by|via|through)',
  ],
  otherJobs: [
    '(?:similar|related|other|more|recommended|suggested|recent|latest|featured|past|previous|closed|expired|filled|saved|viewed) (?:\\w+ ){0,2}(?:jobs|roles|positions|vacancies|openings|opportunities|listings|postings)',
    'you (?:may|might) (?:also )?(?:like|be interested)|(?:people|others) also|also (?:viewed|hiring)|recently (?:viewed|closed|filled)|more from',
  ],
  navigation: [
    'jobs|roles|positions|vacancies|openings|opportunities|listings|careers?|back|home(?:page)?|search|browse|all|here|alerts?|talent|contact|sign|log ?in',
  ],
  apply: ["apply|(?:submit|send|start)(?: \\w+)? (?:application|cv|resume)|i'm interested|^applications?$"],
  negatives: ['no|not yet|false|never|n/a'],
};
