import { fold } from '../../text.ts';

/** What spreadsheets and XML feeds call each field, the surest name first. */
const NAMES = {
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
} as const;

export type Field = keyof typeof NAMES;
export const FIELDS = Object.keys(NAMES) as Field[];

const MEANINGS = new Map(
  FIELDS.flatMap((field) => NAMES[field].split(' ').map((name, rank) => [name, { field, rank }] as const)),
);

// A closing date that went unnoticed would keep a dead job up, so any name that sounds like one counts.
const CLOSING_DATE = /expir(y|es|ation)|deadline|clos(ing|e)date|applicationsclose|dateclos/;

/** A name without the case, accents, spaces and punctuation in which files differ. */
export function nameKey(name: string): string {
  return fold(name).replace(/[^\p{L}\p{N}]/gu, '');
}

function meaningOf(name: string): { field: Field; rank: number } | undefined {
  const withoutNote = nameKey(name.normalize('NFKC').replace(/[([].*/s, ''));
  const guess = CLOSING_DATE.test(withoutNote) ? ({ field: 'expiresAt', rank: 100 } as const) : undefined;
  return MEANINGS.get(nameKey(name)) ?? MEANINGS.get(withoutNote) ?? guess;
}

/** For each field that `names` has, the positions that could hold it, the surest first. */
export function locateFields(names: readonly string[]): Map<Field, number[]> {
  const found = names.flatMap((name, position) => {
    const meaning = name.length <= 200 && meaningOf(name);
    return meaning ? [{ ...meaning, position }] : [];
  });
  const positions = new Map<Field, number[]>();
  for (const { field, position } of found.sort((a, b) => a.rank - b.rank)) {
    const known = positions.get(field);
    if (known) known.push(position);
    else positions.set(field, [position]);
  }
  return positions;
}
