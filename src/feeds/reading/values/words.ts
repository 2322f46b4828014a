import { decodeHTMLStrict } from 'entities';
import type { EmploymentType, WorkplaceType } from '../../../db/enums.ts';
import { fold } from '../../../text.ts';
import { MAX_FIELD_LENGTH } from '../limits.ts';

const EMPLOYMENT_WORDS: Record<EmploymentType, string> = {
  FULL_TIME:
    'full[ _-]?time|^(?:ft?|full)(?:,|$)|vollzeit|heltid|voltijd|tempo (?:pieno|integral)|jornada completa|pełny etat|全职|全職|temps plein|tiempo completo|正社員',
  PART_TIME:
    'part[ _-]?time|^(?:pt?|part)(?:,|$)|teilzeit|deltid|deeltijd|werkstudent|tiempo parcial|兼职|兼職|minijob|temps partiel|media jornada|パート|アルバイト',
  CONTRACT: '(?<!(?:permanent|open[ -]ended|indefinite) )contract(?:or)?\\b|freelance|freiberuf|契約社員',
  TEMPORARY: 'temporary|\\btemp\\b|seasonal|fixed[ _-]?term|\\bbefristet|\\bcdd\\b|interim|casual',
  INTERNSHIP:
    '\\bintern(?:ship)?\\b|apprentice|praktik|alternance|ausbildung|trainee|practicas|estagio|实习|實習|\\bstage\\b',
  VOLUNTEER: 'volunteer|ehrenamt',
  OTHER: '^other$|per[ _-]?diem',
};
const EMPLOYMENT = Object.entries(EMPLOYMENT_WORDS).map(([type, words]) => `(?<${type}>${fold(words)})`);
const ANY_EMPLOYMENT = new RegExp(EMPLOYMENT.join('|'));
/** No language has this, and normalising it takes time that grows with the square of its length. */
const PILE_OF_ACCENTS = /\p{M}{30}/u;
const NEEDS_TIDYING = /[^ -%'-~]|^ | $| {2}/;
/** Far more than are kept of any list. */
export const MAX_LIST_ITEMS = 500;

/** What exports write into a cell that has no value. */
export function isFiller(text: string): boolean {
  return /^(#?n\/a|n\.a\.|na[nt]?|null|none|unavailable|[-–—]{1,100})$/i.test(text);
}

/** Also the words with which people and scrapers say that they have no value. */
export function isUnstated(text: string): boolean {
  return (
    isFiller(text) ||
    /^(not (specified|stated|available|disclosed|mentioned|provided|listed|found)|unspecified|unknown|undefined|\[])$/i.test(
      text,
    )
  );
}

/** Text for a one-line field, without the entities and padding that feeds leave in it. */
export function oneLine(text: string | undefined): string | undefined {
  // Whoever asked will drop or refuse text of this length.
  if (!text || text.length > MAX_FIELD_LENGTH) return text;
  if (!NEEDS_TIDYING.test(text)) return text;
  const line = decodeHTMLStrict(text).replace(/\s+/g, ' ').trim();
  return (PILE_OF_ACCENTS.test(line) ? line : line.normalize()) || undefined;
}

/** The parts that say something, each once. */
export function joinParts(parts: readonly (string | undefined)[], separator: string): string | undefined {
  const distinct = new Map(parts.flatMap((part) => (part && !isFiller(part) ? [[part.toLowerCase(), part]] : [])));
  return [...distinct.values()].join(separator) || undefined;
}

export function splitList(text: string | undefined): string[] {
  const items = text?.split(/[,;|\n·]/, MAX_LIST_ITEMS) ?? [];
  // Exports from Python and JSON write a list with its brackets and quotes.
  return /^\[['"]/.test(text ?? '') ? items.map((item) => item.trim().replace(/^\[?['"]|['"]]?$/g, '')) : items;
}

/** The first kind of employment that `text` names. */
export function readEmploymentType(text: string | undefined): EmploymentType | undefined {
  const groups = text ? ANY_EMPLOYMENT.exec(fold(text))?.groups : undefined;
  return groups && (Object.keys(groups).find((type) => groups[type]) as EmploymentType);
}

/** Words that are known to leave the kind of employment or workplace open. */
export function saysNoKind(text: string): boolean {
  return text
    .split(', ', MAX_LIST_ITEMS)
    .every((part) => isUnstated(part) || /^(permanent|regular|cdi|festanstellung|unbefristet|no|false|0)$/i.test(part));
}

export function readWorkplaceType(text: string | undefined): WorkplaceType | undefined {
  if (!text) return undefined;
  const words = fold(text);
  if (/hybri|hibrid|part(ly|ial(ly)?)[ -]remote/.test(words)) return 'HYBRID';
  if (/on[ _-]?site|in[ _-]?(office|person)|^office$|vor ort|presen[tc]ie?a?l/.test(words)) return 'ON_SITE';
  if (/\b(no|not|non)\b/.test(words)) return undefined;
  return /remot[eo]|telecommute|teletra|from home|home ?office|\bwfh\b/.test(words) ? 'REMOTE' : undefined;
}

/** A location such as "Remote" or "Leeds (hybrid)". Fewer words count here: a Home Office can be a building. */
export function workplaceInLocation(text: string | undefined): WorkplaceType | undefined {
  if (!text) return undefined;
  if (/\b(hybrid|part(ly|ial(ly)?)[ -]remote)/i.test(text)) return 'HYBRID';
  if (/(?<!\b(?:no|not|non)[ -])\b(remot[eo]|anywhere|wfh)\b|work from home/i.test(text)) return 'REMOTE';
  return /\bon[ -]?site\b/i.test(text) ? 'ON_SITE' : undefined;
}

export function isYes(text: string | undefined): boolean {
  return !!text && /^(true|yes|y|x|1(\.0)?|wahr|ja|vrai|oui|s[ií])$/i.test(text);
}

/** Whether the value of a field such as `active` or `status` says that the job is not to be shown. */
export function isClosedStatus(text: string): boolean {
  return /^(false|no|0|falsch|nein|closed|inactive|expired|filled|draft|archived|unpublished|cancell?ed|deleted)$/i.test(
    text,
  );
}

/** A "no" leaves open whether the job is on site or hybrid. */
export function readRemoteFlag(text: string | undefined): WorkplaceType | undefined {
  return isYes(text) ? 'REMOTE' : readWorkplaceType(text);
}
