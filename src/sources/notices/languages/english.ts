import type { Language } from './language.ts';

const ADVERB =
  '(?:(?:now|already|since|just|recently|unfortunately|sadly|either|currently|successfully|officially|permanently) )*';
const ENDED =
  '(?:filled|closed|expired|removed|withdrawn|cancell?ed|deleted|archived|unpublished|deactivated|unposted|disabled|delisted|taken (?:down|offline))';
const LIVE =
  '(?:available|open|active|live|listed|posted|published|online|advertised|vacant|valid|current|on offer|being (?:advertised|offered|recruited(?: for)?))';
const APPLICATIONS = '(?:any )?(?:new |further |more )?(?:applications?|applicants|candidates|submissions|responses)';
const TAKING = '(?:accepting|taking|receiving|considering|reviewing)';
const WE_ARE = "(?:we are|we're)";
const ANYONE_IS = `(?:${WE_ARE}|(?:(?!{conditions} )[\\w&.-]+ ){1,4}is)`;
const DEADLINE =
  '(?:the )?(?:(?:application|posting|advertising|recruitment|submission) (?:deadline|period|window|process|phase)|closing date|deadline(?: to apply| for applications)?)';
const PASSED = `(?:(?:has|have) ${ADVERB}(?:been )?(?:passed|ended|expired|closed|concluded|finished|reached|cancell?ed)|(?:is|are) ${ADVERB}(?:over|closed|complete|finished)|(?:closed|ended|passed|expired) on {date})`;

export const english: Language = {
  noun: [
    'job(?: (?:post(?:ing)?|listing|ad|advert(?:isement)?|opening|offer|opportunity|vacancy|requisition|position|announcement))?',
    'position|role|vacancy(?: announcement)?|opening|posting|listing|requisition|opportunity|advert(?:isement)?',
  ],
  anyNoun: ['{noun}|ad|post|gig|contract|campaign|recruitment|search'],
  job: [
    "(?:(?:this|that|the) )?(?:(?:particular|specific|requested|selected|advertised) )?{noun}(?: (?:that |which |for which )?you(?:'re|'ve)? [a-z' ]{3,40}?| below| at this (?:link|address)| #?[a-z]{0,3}-?\\d+| \\([^)]{1,40}\\))?",
    'this (?:internship|apprenticeship|placement|traineeship|assignment|competition|search|(?:recruitment|hiring|selection)(?: campaign| process| round)?)',
  ],
  closed: [
    '(?:has expired|(?:has been|was) (?:removed|withdrawn|taken down)) (?:on|at|from) (?:\\d.*|{date}|[\\w.]+(?: [\\w.]+)?)',
    `(?:has|has been|was) ${ENDED} on {date}`,
    'has (?:reached|passed) (?:its|the) (?:closing date|(?:application )?deadline)',
    `was posted [^,.]{1,30} and has ${ADVERB}(?:expired|closed)`,
    'can no longer be (?:applied (?:to|for)|viewed|found)',
    `(?:has|have) ${ADVERB}been ${ADVERB}${ENDED}`,
    `(?:is|was) ${ADVERB}(?:marked (?:by \\w+ )?as )?${ENDED}`,
    `has ${ADVERB}(?:expired|closed|ended|lapsed|gone)`,
    '(?:expired|closed|ended) (?:on {date}|\\d+ \\w+ ago)',
    `is ${ADVERB}no longer ${LIVE}`,
    `(?:is not|isn't) ${LIVE} (?:any ?more|any longer)`,
    `(?:is not|isn't) (?:currently )?(?:active|open|posted|(?:being )?advertised)`,
    `is ${ADVERB}(?:inactive|gone)`,
    `(?:is ${ADVERB}no longer|is (?:currently )?not(?: currently)?|isn't|has stopped) ${TAKING} ${APPLICATIONS}`,
    `(?:no longer (?:accepts|takes)|(?:does not|doesn't) accept) ${APPLICATIONS}`,
    "no longer exists|(?:either )?(?:does not|doesn't) exist (?:any ?more|any longer|or is no longer \\w+)",
  ],
  statements: [
    `(?:${ANYONE_IS} ${ADVERB}(?:no longer|not)|we aren't) (?:hiring|recruiting|looking|${TAKING} ${APPLICATIONS}) for {job}`,
    `${ANYONE_IS} no longer (?:advertising|looking to fill) {job}`,
    `(?:we have|we've|we|the (?:employer|company|recruiter)(?: has)?) ${ADVERB}(?:filled|closed|withdrawn|removed|taken down) {job}`,
    `(?:we have|we've|we) ${ADVERB}(?:(?:found|hired|appointed) (?:someone|somebody|(?:a|the|our) (?:\\w+ )?(?:candidate|person))|appointed|made (?:a hire|an appointment)) {forJob}`,
    '(?:[\\w&.-]+ ){1,4}(?:has|have) (?:taken {job} down|marked {job} as (?:filled|closed))',
    "you (?:can't|cannot) (?:view|apply (?:for|to)) {job} because it(?:'s| is) (?:not|no longer) (?:available|posted|open)",
    "(?:you are|you're) (?:viewing|looking at) an? (?:archived|expired|closed) {noun}",
    'this is an? (?:archived|expired|closed) {noun}',
    `(?:this|that) {noun} (?:${ENDED}|no longer ${LIVE})`,
    // A "post" or an "ad" that is merely unavailable is more often an embedded one.
    `this (?:post|ad) (?:has ${ADVERB}(?:been ${ADVERB})?|(?:is|was) ${ADVERB})(?:filled|closed|expired|withdrawn|taken down)`,
  ],
  labels: [
    `{noun} ${ADVERB}(?:${ENDED}|no longer ${LIVE})|ad (?:expired|closed)`,
    '(?:expired|closed|filled) {noun}',
    `(?:(?:${WE_ARE}|the (?:employer|company|recruiter) is) )?${ADVERB}(?:no longer|not(?: currently)?) ${TAKING} ${APPLICATIONS}`,
    `(?:we have|we've|we) ${ADVERB}(?:stopped ${TAKING}|no longer (?:accept|take)|closed) ${APPLICATIONS}`,
    "(?:you can no longer|(?:it is|it's) (?:no longer possible|too late) to) apply",
    `(?:the )?(?:applications?|(?:recruitment|recruiting|hiring|selection)(?: process)?) (?:${PASSED}|(?:now )?closed|(?:(?:is|are) )?no longer (?:being accepted|accepted|open|possible)|can no longer be (?:submitted|made|accepted))`,
    `${DEADLINE} (?:${PASSED}|passed)`,
    `(?:we have|we've) ${ADVERB}(?:found|hired) our new \\w+(?: \\w+)?`,
    `closed (?:to|for) ${APPLICATIONS}`,
    '(?:{noun} )?status:? (?:closed|filled|expired)',
  ],
  forJob: ['(?:for|to|on|of) (?:{job}|this post)'],
  statuses: ['(?:now )?(?:closed|expired|filled)|no longer available'],
  jobMissing: [
    "{job} (?:(?:was |is )?not found|(?:could not|couldn't|cannot|can't|can not) be found|(?:does not|doesn't) exist|(?:is )?(?:not (?:currently )?available|unavailable)|isn't available)",
    `it has ${ADVERB}been ${ENDED}`,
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
    'w?h?oops|oh no|uh[ -]oh|ah|hmm+|too late|bad news|heads up|(?:you )?just missed it',
    '(?:please )?(?:note|be aware|be advised)|notice|edit|update(?:,? {date})?|attention|important|warning|error|info|closed|expired',
    '(?:it )?(?:looks like|seems(?: like)?|appears)',
    'thanks?(?: you)? for (?:your interest|visiting|stopping by)(?: in [^,.!]{1,50})?|thanks?(?: you)? to (?:everyone|all)[^,.!]{0,40}',
    "but|however|that|you (?:can't|cannot) apply(?=:)",
  ],
  fillers: [
    'now|already|any ?more|any longer|at this time|at the moment|internally|unfortunately|online|(?:on|from) (?:the )?[\\w.]+(?: jobs)?$',
    `(?:to|for) ${APPLICATIONS}`,
    'by (?:the|its) (?:employer|company|recruiter|advertiser|poster|author|owner|hiring team)',
    'early|(?:due to|owing to|following) .+',
    '(?:on|from) (?:our|this|the) (?:careers? )?(?:site|website|page|job board)',
    '(?:as of|since|on) {date}',
    'for application',
    'with (?:us|our (?:company|team))',
  ],
  conjunctions: ['and|or|but|so|because|since'],
  conditions: [
    'if|when|whenever|once|until|till|unless|after|before|while|whether|as soon as|as long as|in case|in the event',
    'should|will|would|never|previous(?:ly)?|last|other|another|some|why|how|means|says?|such as|except|only',
  ],
  caveats: [
    "(?<!because it's )(?:not |un)available (?:at the moment|at this time|right now)|reload|refresh",
    'temporarily|temporary (?:problem|error|issue|outage)|try again|(?:under|for|scheduled|due to) maintenance',
    're-?open(?:ed|s)?|re-?advertised|open again|^open until|is (?:taking|accepting) applications|extended|still (?:open|accept\\w*|apply)|(?:looking|recruiting) again',
    '^(?:now |currently )?(?:open|recruiting|(?:accepting|taking) applications)(?: \\(now\\))?$|applications (?:are |will )?(?:now )?open',
    'in your (?:country|region|area|location|language)|(?:log|sign) ?in to (?:view|see)(?! your)|javascript|agenc(?:y|ies)',
    '(?:has|have) moved|apply (?:directly|instead|by|via|through)|(?:send|e-?mail) your (?:cv|resume|application) to',
  ],
  sequels: [
    'thanks?|sorry|luck|plenty|other|similar|future|check (?:back|out)|stay|subscribe|reference|archived?|no longer',
    "follow|hear|notif\\w+|newsletter|in touch|already applied|everyone who|shortlist\\w*|(?:do not|don't) (?:apply|send)|reasons|explore|current|general|speculative|finished|stopped hiring|no more|no appointment|applicants will|still read|please press",
  ],
  listTitles: ['(?:work|working) (?:with|for|at)|join|hiring|recruitment$'],
  factTitles: ['(?:{noun} )?(?:details?|overview|summary|information|status)|at a glance'],
  otherJobs: [
    '(?:similar|related|other|more|recommended|suggested|recent|latest|featured|past|previous|closed|expired|filled|saved|viewed) (?:\\w+ ){0,2}(?:jobs|roles|positions|vacancies|openings|opportunities|listings|postings)',
    'you (?:may|might) (?:also )?(?:like|be interested)|(?:may|might) (?:suit|interest) you|(?:people|others) also|also (?:viewed|hiring)|recently (?:viewed|closed|filled)|more from|like this',
  ],
  navigation: [
    'jobs|roles|positions|vacancies|openings|opportunities|listings|careers?|back|home(?:page)?|search|browse|all|here|alerts?|talent|contact|sign|log ?in',
  ],
  apply: ['apply|(?:submit|send|start|e-?mail)(?: \\w+)? (?:application|cv|resume)|interested|^applications?$'],
  cv: ['cv|resume|portfolio'],
  statusField: ['(?:{noun} )?status'],
  negatives: ['no|not yet|false|never|n/a'],
};
