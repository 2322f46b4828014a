import { LRUCache } from 'lru-cache';
import { DateTime, FixedOffsetZone, Info, type Zone } from 'luxon';
import { DAY, SECOND } from '../../../clock.ts';
import { fold } from '../../../text.ts';
import { badValue, type Lose, RowError } from '../draft.ts';
import type { ReadContext } from '../options.ts';
import { isUnstated } from './words.ts';

type DateField = 'postedAt' | 'expiresAt';
type DateContext = Pick<ReadContext, 'timeZone' | 'dateOrder'>;
type Day = [year: number, month: number, day: number];

const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const MAX_DATE_LENGTH = 100;
const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'sv'];

/** Says in words that there is no closing date. */
const OPEN_ENDED = /^((open )?until filled|rolling( basis)?|ongoing|continuous|no deadline|not (specified|stated))$/i;
/** Systems write the day at which their clock starts for a date that they do not have. */
const LAST_STAND_IN = Date.UTC(1970, 0, 2);

// RFC 822's zones, and others with one common meaning.
const ZONE_HOURS = new Map(
  Object.entries({
    ...{ z: 0, ut: 0, utc: 0, gmt: 0, est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7 },
    ...{ bst: 1, cet: 1, cest: 2, mez: 1, mesz: 2, eet: 2, eest: 3, jst: 9, aest: 10, aedt: 11, nzst: 12, nzdt: 13 },
  }),
);

const TIME =
  /(?:t|,? (?:at |um |- )?)(\d{1,2})(?::(\d\d)(?::(\d\d)(?:[.,](\d+))?)?|(?= ?[ap]\.?m))(?: ?([ap])\.?m\.?| uhr)? ?([a-z]{1,4})? ?(?:([+-])(\d\d?):?(\d\d)?)?(?: \([a-z ]+\))?$/;
const NAMED_ZONE = / ?[([]([A-Z][a-z]{1,12}\/[\w/-]{1,40})[)\]]$/;
/** Such as "(12 days left)". */
const AFTERTHOUGHT = /(,| \(\d{1,3} [a-z]{3,10} [a-z]{3,10}\))$/;
// Seconds or milliseconds since 2001. With fewer digits, 202703251200 would be a day in 1976.
const UNIX_TIME = /^(\d{10}|\d{13})(\.\d+)?$/;
const YEAR_FIRST = /^(\d{4})(?:[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[.日]?|(\d\d)(\d\d))$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const DAY_MONTH_YEAR =
  /^(?:[a-z-]+\.?,? )?(\d\d?)(?:st|nd|rd|th|er|\.)?[ /-]?(?:of |de )?([a-z]{3,})\.?,?[ /-]?(?:de )?(\d{4}|\d\d)$/;
const MONTH_DAY_YEAR = /^(?:[a-z]+\.?,? )?([a-z]+)\.?[ /-](\d\d?)(?:st|nd|rd|th)?(?:, ?|[ /-])(\d{4}|\d\d)$/;

let monthNumbers: Map<string, number> | undefined;

function monthNumber(name: string): number {
  monthNumbers ??= new Map(
    LANGUAGES.flatMap((locale) =>
      (['long', 'short'] as const).flatMap((length) =>
        Info.months(length, { locale }).map((month, index) => [fold(month).replace('.', ''), index + 1] as const),
      ),
    ),
  );
  return monthNumbers.get(name) ?? 0;
}

function fullYear(digits = ''): number {
  return Number(digits) + (digits.length === 2 ? 2000 : 0);
}

function readDay(text: string, order: DateContext['dateOrder']): Day | 'ambiguous' | undefined {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return [Number(iso[1]), Number(iso[2] ?? iso[4]), Number(iso[3] ?? iso[5])];
  const numeric = YEAR_LAST.exec(text);
  if (numeric) {
    const [first, second, year] = [Number(numeric[1]), Number(numeric[3]), fullYear(numeric[4])];
    if (order === 'MDY' || (!order && second > 12)) return [year, first, second];
    // Every country that writes dates with points puts the day first.
    return order || first > 12 || first === second || numeric[2] === '.' ? [year, second, first] : 'ambiguous';
  }
  const dayFirst = DAY_MONTH_YEAR.exec(text);
  if (dayFirst) return [fullYear(dayFirst[3]), monthNumber(dayFirst[2] ?? ''), Number(dayFirst[1])];
  const monthFirst = MONTH_DAY_YEAR.exec(text);
  return monthFirst ? [fullYear(monthFirst[3]), monthNumber(monthFirst[1] ?? ''), Number(monthFirst[2])] : undefined;
}

function readZone(time: RegExpExecArray, fallback: string): Zone | string | undefined {
  const [name, sign, hours, minutes = 0] = time.slice(6);
  if (!name && !sign) return fallback;
  const named = name ? ZONE_HOURS.get(name) : 0;
  if (named === undefined || Number(hours) > 14 || Number(minutes) > 59) return undefined;
  return FixedOffsetZone.instance(sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) : named * 60);
}

function atTime([year, month, day]: Day, time: RegExpExecArray, timeZone: string): DateTime | undefined {
  const [, hours, minutes = 0, seconds = 0, fraction = '', half] = time;
  const zone = readZone(time, timeZone);
  if (!zone || (half && Number(hours) > 12)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const millisecond = Number(fraction.slice(0, 3).padEnd(3, '0'));
  return DateTime.fromObject(
    { year, month, day, hour, minute: Number(minutes), second: Number(seconds), millisecond },
    { zone },
  );
}

/** A spreadsheet's day number, written out. Five digits cover the years 1927 to 2173. */
function spellSerial(text: string): string {
  if (!/^\d{5}([.,]\d+)?$/.test(text)) return text;
  const days = Number(text.replace(',', '.'));
  const seconds = Math.round((days * DAY) / SECOND);
  return new Date(SPREADSHEET_EPOCH + seconds * SECOND).toISOString().slice(0, Number.isInteger(days) ? 10 : 19);
}

function parseDate(value: string, field: DateField, { timeZone: usualZone, dateOrder }: DateContext): Date {
  const written = value.slice(0, MAX_DATE_LENGTH);
  const [zoneNote = '', timeZone = usualZone] = NAMED_ZONE.exec(written) ?? [];
  const text = fold(spellSerial(written.slice(0, written.length - zoneNote.length)))
    .replace(/\s+/g, ' ')
    .replace('−', '-')
    .replace(AFTERTHOUGHT, '');
  if (UNIX_TIME.test(text)) return new Date(Number(text) * (Number(text) < 1e11 ? SECOND : 1));
  const time = TIME.exec(text);
  const day = readDay(time ? text.slice(0, time.index) : text, dateOrder);
  if (day === 'ambiguous') {
    throw badValue(field, value, 'is ambiguous. Set the dateOrder option to DMY (day first) or MDY (month first)');
  }
  const moment =
    day &&
    (time
      ? atTime(day, time, timeZone)
      : DateTime.fromObject({ year: day[0], month: day[1], day: day[2] }, { zone: timeZone }));
  if (!moment?.isValid) {
    const order = dateOrder && YEAR_LAST.test(text) ? ` in ${dateOrder} order` : '';
    throw badValue(field, value, `is not a date${order}. Write it like 2027-03-31, or leave it empty`);
  }
  return (field === 'expiresAt' && !time ? moment.endOf('day') : moment).toJSDate();
}

// A file repeats few days, and finding a named zone's offset costs more than the rest of a row.
const recentDates = new LRUCache<string, number>({ max: 2000 });

/** Reads a date in any common spelling, or rejects the row. A closing date without a time lasts to its day's end. */
function readDate(value: string, field: DateField, context: DateContext): Date {
  const key = [field, context.timeZone, context.dateOrder, value.slice(0, MAX_DATE_LENGTH)].join(' ');
  const time = recentDates.get(key) ?? parseDate(value, field, context).getTime();
  recentDates.set(key, time);
  return new Date(time);
}

/** The order in which a date such as 25/03/2027 must be read, if it is of that kind. */
export function orderShownBy(value: string | undefined): 'DMY' | 'MDY' | 'either' | undefined {
  const parts = value && /^(\d\d?)([-/]) ?(\d\d?)\2 ?(?:\d{4}|\d\d)\b/.exec(value);
  if (!parts) return undefined;
  const [first, second] = [Number(parts[1]), Number(parts[3])];
  if (first === second || Math.min(first, second) > 12) return undefined;
  return first > 12 ? 'DMY' : second > 12 ? 'MDY' : 'either';
}

/** Not even "n/a" passes for an empty closing date: it may as well stand for a failed lookup. */
export function readClosingDate(value: string, context: DateContext): Date | undefined {
  return OPEN_ENDED.test(value) ? undefined : readDate(value, 'expiresAt', context);
}

/** A job is kept without a posting date such as "3 days ago", but not with one whose order an option would settle. */
export function readPostingDate(value: string, context: DateContext, lose: Lose): Date | undefined {
  if (isUnstated(value) || value === '0') return undefined;
  try {
    const date = readDate(value, 'postedAt', context);
    return date.getTime() > LAST_STAND_IN ? date : undefined;
  } catch (error) {
    if (!(error instanceof RowError) || orderShownBy(value)) throw error;
    return void lose('The time of the import stands in for the posting date', error.message);
  }
}
