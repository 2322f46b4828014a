import { fold } from '../../text.ts';

/**
 * What files call each field, the surest name first. A spreadsheet's or an XML feed's rows are told apart by the
 * names in this list alone, so it must not grow: a stored posting would get a twin. New names go into the next.
 */
const FIRST_NAMES = {
  id: 'referencenumber id jobid postingid externalid reference ref jobreference jobref referenceno refno referenceid vacancyid jobnumber guid requisitionid reqid kennziffer',
  title:
    'title jobtitle businesstitle positiontitle postingtitle vacancytitle roletitle position role jobname vacancy job titel stellentitel stellenbezeichnung stelle titre intitule poste titulo puesto functie name',
  company:
    'company companyname employer employername hiringorganization organization organisation organizationname organisationname agency firma unternehmen arbeitgeber entreprise societe empresa bedrijf',
  location: 'location joblocation worklocation locations place standort arbeitsort ort lieu ubicacion locatie',
  city: 'city town stadt ville ciudad',
  state: 'state province region',
  country: 'country countrycode land pays pais',
  workplaceType: 'workplacetype workplace remotetype locationtype workmode workmodel workarrangement',
  remote: 'isremote remote',
  employmentType:
    'employmenttype jobtype contracttype worktype fulltimeparttimeindicator employment commitment anstellungsart typedecontrat contrat type',
  salary: 'salary salaryrange annualsalary pay payrange compensation hourlyrate wage gehalt salaire salario salaris',
  salaryMin: 'salarymin minsalary minamount minimumsalary salaryminimum salaryfrom salaryrangefrom minpay paymin',
  salaryMax: 'salarymax maxsalary maxamount maximumsalary salarymaximum salaryto salaryrangeto maxpay paymax',
  salaryCurrency: 'salarycurrency currency currencycode wahrung devise moneda',
  salaryPeriod: 'salaryperiod interval salaryinterval salaryfrequency payperiod payfrequency period',
  description:
    'description jobdescription descriptionhtml content details body summary beschreibung stellenbeschreibung descripcion omschrijving',
  applyUrl: 'applyurl applicationurl applylink applicationlink joburldirect',
  sourceUrl: 'sourceurl joburl url link joblink postingurl postinglink listingurl sourcelink lien enlace',
  postedAt:
    'postedat dateposted posteddate postingdate postdate posted postedon publishedat published publisheddate datepublished publicationdate pubdate date createdat created veroffentlicht datum datedepublication fecha',
  expiresAt:
    'expiresat expirationdate expirydate expires expiry expiration expireson expiredate validthrough validuntil closingdate closedate closes closeson closing applicationdeadline deadline applyby applybefore postuntil bewerbungsfrist bewerbungsschluss gultigbis ablaufdatum datelimite datedexpiration fechalimite sluitingsdatum enddate',
  tags: 'tags category categories skills keywords department kategorie',
};

const MORE_NAMES = {
  id: 'identifier uniquejobid uniqueid jobkey uuid uid shortcode refnumber jobcode adid matchedobjectid jobreqid externalpath',
  title:
    'jobopeningname designation jobrole opening jobprofile profession intituleduposte titreduposte nomduposte cargo vaga posizione titolo functietitel vacature stanowisko pozicija pozice tjanst stilling pozisyon вакансия должность 职位 职位名称 岗位 岗位名称 職稱 職務名稱 職種 직무 공고명 제목',
  company:
    'companies comname compname hiringcompany institution university firm org recruitername advertiser subcompany azienda werkgever compania foretag arbetsgivare pracodawca tvrtka sirket компания 公司 公司名称 单位 企业名称 公司名稱 会社名 회사 회사명 기업명',
  companyUrl:
    'companyurldirect companywebsite companywebsiteurl companysite companyhomepage employerwebsite companyurl employerurl',
  companyLogoUrl: 'companylogo companylogourl employerlogo employerlogourl logo logourl logophotourl',
  location:
    'locationdescription candidaterequiredlocation geo office loc localisation lieudetravail localizacion localizacao localita luogo lokalizacja lokacija plats konum 工作地点 地点 工作地點 勤務地 지역 근무지 atslocation alllocations secondarylocations additionallocations additionaloffices locationrestrictions applicantlocationrequirements address',
  city: 'cities locality addresslocality cidade citta stad plaats miasto город 城市',
  state: 'addressregion statecode county bundesland provincia',
  country: 'countries addresscountry paese kraj страна',
  workplaceType:
    'joblocationtype workplacetypecode worklocationtype worklocationoption worksetting workstyle remotestatus remotepolicy workfromhometype teletravail modalidad arbeitsmodell',
  remote: 'remotework remoteok remoteallowed remotefriendly telecommuting workfromhome',
  hybrid: 'hybrid ishybrid',
  employmentType:
    'typeofemployment employmenttypecode employmentstatus positiontype roletype timetype jobscheduletype contracttime contract schedule arbeitszeit vertragsart tipodecontrato contrato dienstverband',
  salary:
    'basesalary salarydescription salaryinformation salaryinfo salarydetails salaryestimate salaryoffered salaries payrate remuneration stipend ctc hourlypay hourlywage vergutung sueldo stipendio wynagrodzenie зарплата 薪资 薪資 給与 급여 연봉',
  salaryMin: 'mincompensation compensationmin annualsalarymin minannualsalary salarylow salarylower',
  salaryMax: 'maxcompensation compensationmax annualsalarymax maxannualsalary salaryhigh salaryupper',
  salaryCurrency: 'compensationcurrency salarycurrencycode paycurrency',
  salaryPeriod: 'compensationtimeframe compensationperiod salaryunit salaryper payinterval',
  description:
    'fulldescription descriptions contentencoded contenthtml descriptionplain desc jd jobad descriptif descricao descrizione opis описание 职位描述 工作內容 shortdescription briefdescription snippet excerpt',
  descriptionPart:
    'responsibilities duties majorduties requirements qualifications basicqualifications minimumqualifications minimumqualrequirements preferredqualifications qualificationsummary benefits aufgaben anforderungen',
  applyUrl: 'careersapplyurl applyuri apply',
  sourceUrl:
    'absoluteurl hostedurl careersurl detailurl detailsurl detaillink jobopeningshareurl externalurl redirecturl canonicalurl publicurl pageurl adurl permalink uri href links ссылка 链接 連結 링크',
  postedAt:
    'firstpublished publishdate publishedon publicationstartdate releaseddate listeddate listedat datelisted postedtime timeposted postedts opendate dcdate createddate datecreated createdon creationdate dateadded addeddate 发布日期 发布时间',
  expiresAt:
    'expire dateexpires applyuntil lastdate lastdatetoapply lastdaytoapply unpublishat closeat 截止日期 마감일',
  tags: 'tag departments team occupationalcategory keyskills requiredskills technologies techstack classification sector',
  isOpen: 'isactive active isopen islisted isvisible ispublished status jobopeningstatus',
  isClosed: 'isclosed closed isexpired expired isfilled filled isinternal',
};

/** Names that often mean something else, and so give way to any other. */
const VAGUE_NAMES = new Set(['name', 'job', 'region', 'type', 'date', 'summary', 'details', 'enddate', 'address']);
/** Names of a group of the job's own fields: `{ "attributes": { "title": … } }`. */
const WRAPPERS = new Set(
  'job position vacancy posting jobposting jobpostinginfo jobopening jobdetails details attributes fields properties node schema matchedobjectdescriptor userarea'.split(
    ' ',
  ),
);
/** What files put around a name without changing its meaning, as in `job_salary_text`. */
const PREFIX = /^(job|position|posting|vacancy|listing|offer|role|primary)/;
const SUFFIX = /(names?|text|label|display|raw|html|string)$/;
// A closing date that went unnoticed would keep a dead job up, so any name that sounds like one counts.
const CLOSING_DATE = /expir(y|es|ation)|deadline|clos(ing|e)date|applicationsclose|dateclos/;
const OTHER_TITLE = /^(meta|page|seo|sharing|search|contact|sub)/;

export type Field = keyof typeof MORE_NAMES;
export const FIELDS = Object.keys(MORE_NAMES) as Field[];

/** A `heading` stands above the next part of a description. */
export type Role = Field | 'heading';

export interface Meaning {
  role: Role;
  /** Of two values for one field, that with the lower rank is read. */
  rank: number;
}

/** Where each kind of name begins among the ranks. */
export const RANKS = { mapped: -2000, dialect: -1000, more: 200, padded: 400, vague: 800, guess: 1000, wrapped: 2000 };

const SECTION = { heading: 'name title heading label' };
/** The names inside a field that is a group, such as `salary.min`. */
const NAMES_WITHIN: Partial<Record<Field, Partial<Record<Role, string>>>> = {
  id: { id: 'value' },
  company: { companyUrl: 'website websiteurl homepage sameas', companyLogoUrl: 'logo logourl' },
  location: {
    location: 'fulllocation display displayname formatted location locationname office address postaladdress',
    city: 'city cityname town locality addresslocality',
    state: 'state statename region province addressregion statecode countrysubdivisioncode',
    country: 'country countryname addresscountry countrycode',
    remote: 'remote isremote',
    hybrid: 'hybrid',
  },
  salary: {
    salary: 'value amount range',
    salaryMin: 'min minimum from minvalue minamount minimumrange salarymin minsalary low',
    salaryMax: 'max maximum to maxvalue maxamount maximumrange salarymax maxsalary high',
    salaryCurrency: 'currency currencycode salarycurrency',
    salaryPeriod: 'period interval unittext unit frequency per salaryperiod rateintervalcode description type',
  },
  description: SECTION,
  descriptionPart: SECTION,
  tags: { tags: 'term category tag skill keyword department item' },
};
/** What holds the value of any field that is a group, such as `company.name`. */
const VALUE_NAMES = 'html content name displayname label text value descriptor title url href en';
/** All that is inside these belongs to them. A date in pieces is thus refused, and not overlooked. */
const READ_WHOLE: readonly Role[] = ['description', 'descriptionPart', 'expiresAt'];
const ABOUT_A_VALUE = /^(id|type|lang|language|format|xml.*|class|style)$/;

function meaningsIn(names: Partial<Record<Role, string>>, firstRank: number): Map<string, Meaning> {
  return new Map(
    (Object.entries(names) as [Role, string][]).flatMap(([role, list]) =>
      list.split(' ').map((name, at) => [nameKey(name), { role, rank: firstRank + at }] as const),
    ),
  );
}

const FIRST_MEANINGS = meaningsIn(FIRST_NAMES, 0);
const MORE_MEANINGS = meaningsIn(MORE_NAMES, RANKS.more);
const MEANINGS_WITHIN = new Map(
  FIELDS.map((field) => [
    field,
    new Map([...meaningsIn({ [field]: VALUE_NAMES }, 20), ...meaningsIn(NAMES_WITHIN[field] ?? {}, 0)]),
  ]),
);

/** A name without the case, accents, spaces and punctuation in which files differ. */
export function nameKey(name: string): string {
  return fold(name).replace(/[^\p{L}\p{N}]/gu, '');
}

/** The keys of a name with and without its note in brackets. */
function keysOf(name: string): [whole: string, withoutNote: string] {
  return name.length > 200 ? ['', ''] : [nameKey(name), nameKey(name.normalize('NFKC').replace(/[([].*/s, ''))];
}

function listed(key: string): Meaning | undefined {
  const meaning = FIRST_MEANINGS.get(key) ?? MORE_MEANINGS.get(key);
  return meaning && VAGUE_NAMES.has(key) ? { ...meaning, rank: RANKS.vague + meaning.rank / 10 } : meaning;
}

function padded(key: string): Meaning | undefined {
  const cores = [key.replace(PREFIX, ''), key.replace(SUFFIX, ''), key.replace(PREFIX, '').replace(SUFFIX, '')];
  const meaning = cores.flatMap((core) => (core !== 'type' && listed(core)) || [])[0];
  return meaning && { ...meaning, rank: RANKS.padded + meaning.rank / 2 };
}

/** The words in the other order, as in `name_company`, or in the plural. */
function turned(name: string): Meaning | undefined {
  const words = name.slice(0, 200).split(/[\s_-]|(?<=[a-z])(?=[A-Z])/);
  const spellings = [
    words.length === 2 ? words.toReversed().join('') : '',
    name.endsWith('s') ? words.join('').slice(0, -1) : '',
  ];
  const meaning = spellings.flatMap((spelling) => listed(nameKey(spelling)) ?? [])[0];
  const isSure = meaning && meaning.rank < RANKS.vague && meaning.role !== 'title' && meaning.role !== 'id';
  return isSure ? { role: meaning.role, rank: RANKS.padded + meaning.rank } : undefined;
}

function guessed(key: string): Meaning | undefined {
  if (CLOSING_DATE.test(key)) return { role: 'expiresAt', rank: RANKS.guess };
  return key.endsWith('title') && !OTHER_TITLE.test(key) ? { role: 'title', rank: RANKS.guess } : undefined;
}

/** What a name means among a job's own fields. */
export function meaningOf(name: string): Meaning | undefined {
  if (/^(@|media:|atom:)/i.test(name)) return undefined;
  const [whole, key] = keysOf(name);
  const withoutPrefix = /^[\w-]{1,30}:([\w-]{1,100})$/.exec(name)?.[1];
  return (
    listed(whole) ??
    listed(key) ??
    padded(key) ??
    turned(name) ??
    (withoutPrefix ? meaningOf(withoutPrefix) : guessed(key))
  );
}

/** What a name means inside a field that is a group. */
export function meaningWithin(field: Field, name: string): Meaning | undefined {
  const [key] = keysOf(name.slice(name.lastIndexOf(':') + 1));
  if (name.startsWith('@') && key !== 'value') return undefined;
  const known = MEANINGS_WITHIN.get(field)?.get(key);
  if (known) return (key === 'url' || key === 'href') && !field.endsWith('Url') ? undefined : known;
  return READ_WHOLE.includes(field) && !ABOUT_A_VALUE.test(key) ? { role: field, rank: 50 } : undefined;
}

export function isWrapper(name: string): boolean {
  return WRAPPERS.has(keysOf(name)[0]);
}

/** For each field that `names` has under one of its first names, the position of the surest. */
export function locateFirstNames(names: readonly string[]): Map<Role, number> {
  const found = names.flatMap((name, position) => {
    const [whole, key] = keysOf(name);
    const meaning = FIRST_MEANINGS.get(whole) ?? FIRST_MEANINGS.get(key);
    return meaning ? [{ ...meaning, position }] : [];
  });
  // A later entry of a map replaces an earlier one.
  found.sort((a, b) => b.rank - a.rank || b.position - a.position);
  return new Map(found.map(({ role, position }) => [role, position]));
}
