import { LRUCache } from 'lru-cache';
import type { SalaryPeriod } from '../../../db/enums.ts';
import { fold, makeStorable, quoted } from '../../../text.ts';
import { badValue, type Draft, RowError } from '../draft.ts';
import type { ReadOptions } from '../options.ts';
import { type NumberContext, readNumber } from './numbers.ts';
import { isUnstated } from './words.ts';

export interface Salary {
  min?: number;
  max?: number;
  currency?: string;
  period?: SalaryPeriod;
  /** What the row said, when that is not plain amounts. */
  text?: string;
  /** Why no amounts were taken from a row that has some. */
  problem?: string;
}

/** `said` is the part of the text that the amounts were taken from. */
type Prose = Salary & { said?: string };

const PERIOD_WORDS: [SalaryPeriod, string][] = [
  ['HOUR', 'hour(?:ly)?|hr|h|p\\.?h|stunde|std|stundlich|heure|horaire|hora|ora|uur|godz|timme'],
  ['DAY', 'day|daily|tag|jour|dia|giorno|dag'],
  ['WEEK', 'week(?:ly)?|wk|woche|semaine|semana'],
  [
    'MONTH',
    'month(?:ly)?|mo|pcm|monat(?:lich)?|mois|mensuel|mes|mensual(?:es)?|mensal|mese|mensil[ei]|maand|mies(?:iecznie|iac)?|mesic(?:ne)?|manad|mtl|mth|p\\.?m',
  ],
  [
    'YEAR',
    'year(?:ly)?|yr|annum|annual(?:ly)?|p\\.?a|jahr(?:lich)?|par an|(?<=/ ?)an|annuel(?:le)?s?|annee|ano|anual(?:es)?|anno|annu[io]|jaar|rocznie',
  ],
];
const PERIODS = PERIOD_WORDS.map(([period, words]) => [period, wholeWords(words)] as const);
const OTHER_PERIOD = /\b(bi|semi|half)[ -]?(week|month|annual|year)|\b([2-9]|two) (week|month|year)|fortnight/;

const MAX_AMOUNT = 1e12;
const CODES = new Set(Intl.supportedValuesOf('currency'));
const SYMBOLS = Object.entries({
  ...{ us$: 'USD', ca$: 'CAD', c$: 'CAD', au$: 'AUD', a$: 'AUD', nz$: 'NZD', hk$: 'HKD', s$: 'SGD', r$: 'BRL' },
  ...{ '€': 'EUR', euro: 'EUR', '£': 'GBP', '₹': 'INR', zł: 'PLN', '₩': 'KRW', '₽': 'RUB', '₺': 'TRY', '₪': 'ILS' },
  ...{ '₱': 'PHP', '₦': 'NGN', '₴': 'UAH', '฿': 'THB', '₫': 'VND' },
});
/** Only in this case, since "FT" is full time. */
const CURRENCY_WORDS = new Map(
  Object.entries({ Kč: 'CZK', Ft: 'HUF', lei: 'RON', Lei: 'RON', RM: 'MYR', руб: 'RUB', лв: 'BGN' }),
);
const CURRENCY_WORD = new RegExp(`(?<!\\p{L})(?:${[...CURRENCY_WORDS.keys()].join('|')})(?!\\p{L})`, 'u');
const OTHER_DOLLAR_LAND =
  /canada|australia|new zealand|singapore|hong kong|taiwan|mexico|argentina|chile|colombia|, (on|bc|qc|ab|nsw|vic|qld)\b/;

const AMOUNT = /(\d(?:[\d.,'’]|\s(?=\d{3}(?!\d)))*(?<=\d))(?:\s?(k)(?![a-z]))?/g;
const UNITS = wholeWords(
  `${PERIOD_WORDS.map(([, words]) => words).join('|')}|(?:us|ca|au|nz|hk|[cars])(?=\\$)|euros?|zł|kc|ft|lei|rm|kr|руб|лв|per|an?|pro|par|por|al|im|gross|brutto|bruto?s?|lord[io]|base|basic|salary|pay|range|rate|compensation|estimated|est|approx|circa|ca|doe|negotiable|depending on experience|gehalt|salaire|salario|ral`,
  'g',
);
const THREE_LETTERS = wholeWords('[a-z]{3}', 'g');
const RANGE = /^(?:from|between|von|de|entre|da|od|van|tussen)?#(?:[-–—~]|to|and|bis|et|y|tot|en|do|till)#$/;
const AT_LEAST = /^(?:(?:from|startingat|min|ab|desde|partirde|vanaf|od|da)#|#\+)$/;
const AT_MOST = /^(?:upto|max|bis|biszu|hasta|jusqu['’]|tot|do|fino)#$/;
// What comes on top of the pay, such as a monthly bonus. A plus sign that touches its amount means "or more".
const EXTRAS = /\s(?:\+|plus\b).*/is;
/** Where a remark on the pay begins. */
const TAIL = /\s(?:\+|plus\b)|[•·|;(\n]|,\s(?=\p{L})/iu;
/** A label such as "Base pay range:", but none that makes the amount something else than pay. */
const LABEL = /^(?!.*(?:bonus|equity|commission|ote\b|sign))[^\d:]{1,80}:/i;
const AMBIGUOUS = 'is ambiguous. Set the decimalMark option to point or comma';

function wholeWords(words: string, flags = ''): RegExp {
  return new RegExp(`(?<![a-z])(?:${words})(?![a-z])`, flags);
}

function periodsIn(text: string): SalaryPeriod[] {
  const folded = fold(text);
  return OTHER_PERIOD.test(folded) ? [] : PERIODS.filter(([, words]) => words.test(folded)).map(([period]) => period);
}

/** The period that `text` names, if it names just one. */
export function periodIn(text: string): SalaryPeriod | undefined {
  const periods = periodsIn(text);
  return periods.length === 1 ? periods[0] : undefined;
}

/** The currency that `text` names. A bare `$` is returned as it is, since the place decides it. */
export function currencyIn(text: string): string | undefined {
  const code = text
    .match(/(?<![A-Za-z])(?:[A-Z]{3}|usd|eur|gbp|chf)(?![A-Za-z])/g)
    ?.find((word) => CODES.has(word.toUpperCase()));
  if (code) return code.toUpperCase();
  const word = CURRENCY_WORD.exec(text)?.[0];
  if (word) return CURRENCY_WORDS.get(word);
  const folded = fold(text);
  return SYMBOLS.find(([symbol]) => folded.includes(symbol))?.[1] ?? (folded.includes('$') ? '$' : undefined);
}

/** The amounts in `text`, and its shape: what is left with `#` for each amount and without currency or period. */
function amountsIn(text: string, context: NumberContext): { amounts: ReturnType<typeof readNumber>[]; shape: string } {
  const folded = fold(text).replace(/[.,]-+(?!\s*\d)/g, '');
  const found = [...folded.matchAll(AMOUNT)];
  const inThousands = found.some((match) => match[2]);
  const amounts = found.map(([, digits = '', k]) => {
    const amount = readNumber(digits, k ? { ...context, period: 'HOUR' } : context);
    // In "50-70k" the k is meant for both.
    return typeof amount === 'number' && (k || (inThousands && amount < 1000)) ? Math.round(amount * 1000) : amount;
  });
  const shape = folded
    .replace(AMOUNT, '#')
    // The Romance word for "to" is also an English article.
    .replace(/ a (?=\p{Sc}?#)/u, '-')
    .replace(UNITS, '')
    .replace(THREE_LETTERS, (word) => (CODES.has(word.toUpperCase()) ? '' : word))
    .replace(/[\p{Sc}\s/.,:]/gu, '')
    .replaceAll('()', '');
  return { amounts, shape };
}

function readAmount(value: string | number | undefined, field: string, context: NumberContext): number | undefined {
  if (typeof value !== 'string') return value || undefined;
  if (isUnstated(value)) return undefined;
  if (/^\d([.,]\d+)?e\+?\d+$/i.test(value)) return Number(value.replace(',', '.')) || undefined;
  const { amounts, shape } = amountsIn(value.slice(0, 200), context);
  const [amount] = amounts;
  if (shape !== '#' || amount === undefined) throw badValue(field, value, 'is not an amount of zero or more');
  if (amount === 'ambiguous') throw badValue(field, value, AMBIGUOUS);
  return amount || undefined;
}

function plainAmounts(text: string, context: NumberContext): Salary | undefined {
  const { amounts, shape } = amountsIn(text, context);
  if (!amounts.every((amount) => typeof amount === 'number')) return undefined;
  const [first = 0, second = 0] = amounts;
  if (RANGE.test(shape) && first <= second && second > 0) return { min: first || undefined, max: second };
  if (first > 0 && shape === '#') return { min: first, max: first };
  if (first > 0 && AT_LEAST.test(shape)) return { min: first };
  return first > 0 && AT_MOST.test(shape) ? { max: first } : undefined;
}

/** The part of the text that may be the pay itself: without its tail, unless that gives other pay to choose from. */
function withoutTail(text: string): string | undefined {
  const start = text.search(TAIL);
  const tail = text.slice(start);
  if (start < 1 || OTHER_PERIOD.test(fold(tail))) return undefined;
  return EXTRAS.exec(tail)?.index === 0 || tail.startsWith('(') || !/\d{2}(?!\s?%)/.test(tail)
    ? text.slice(0, start)
    : undefined;
}

/** Takes amounts from prose that has only them, a label and a tail. What has a tail is kept as text too. */
function readProse(text: string, stated: NumberContext): Prose {
  const label = (text.includes(':') && LABEL.exec(text)?.[0]) || '';
  const rest = text.slice(label.length);
  const read = (pay: string | undefined): Prose | undefined => {
    if (!pay) return undefined;
    const periods = periodsIn(label + pay);
    const period = stated.period ?? periods[0];
    const { min, max } = (periods.length < 2 && plainAmounts(pay, { decimalMark: stated.decimalMark, period })) || {};
    return min || max ? { min, max, period, said: label + pay, text: pay === rest ? undefined : text } : undefined;
  };
  const found = label && OTHER_PERIOD.test(fold(label)) ? undefined : (read(rest) ?? read(withoutTail(rest)));
  if (found) return found;
  return { text, problem: /[1-9]/.test(text) ? `salary: ${quoted(text)} is kept as text` : undefined };
}

function readCurrency(stated: string | undefined, said: string, place: string): string | undefined {
  const currency = stated && !isUnstated(stated) ? (currencyIn(stated) ?? stated) : currencyIn(said);
  if (currency !== '$') return currency;
  return OTHER_DOLLAR_LAND.test(fold(place)) ? undefined : 'USD';
}

function readAmounts(draft: Draft, place: string, decimalMark: ReadOptions['decimalMark']): Salary {
  const { salaryMin, salaryMax } = draft;
  const prose = draft.salary && !isUnstated(draft.salary) ? draft.salary.slice(0, 500) : undefined;
  if (!prose && !salaryMin && !salaryMax) return {};
  const all = [salaryMin, salaryMax, prose].join(' ').slice(0, 1000);
  const statedPeriod = draft.salaryPeriod && !isUnstated(draft.salaryPeriod) ? draft.salaryPeriod.slice(0, 100) : '';
  const stated = { decimalMark, period: statedPeriod ? periodIn(statedPeriod) : undefined };
  const hasAmounts = salaryMin || salaryMax;
  const context = hasAmounts && !statedPeriod ? { decimalMark, period: periodIn(all.replace(EXTRAS, '')) } : stated;
  const columns = {
    min: readAmount(salaryMin, 'salaryMin', context),
    max: readAmount(salaryMax, 'salaryMax', context),
  };
  const found: Prose = !columns.min && !columns.max && prose ? readProse(prose, stated) : columns;
  const { min, max, text, period = context.period } = found;
  if (!min && !max) return found;
  const currency = readCurrency(draft.salaryCurrency, found.said ?? all, place)?.toUpperCase();
  if (currency && !/^[A-Z]{3}$/.test(currency)) throw badValue('salaryCurrency', currency, 'is not a code such as EUR');
  const [lowest = 0, highest = lowest] = [min ?? max, max];
  if (lowest < 0 || lowest > highest || highest > MAX_AMOUNT)
    throw badValue('salary', `${lowest} to ${highest}`, 'is not a range of pay');
  // A fortnight's pay without its period would be compared with a year's.
  if (statedPeriod && !stated.period)
    throw badValue('salaryPeriod', statedPeriod, 'is not an hour, day, week, month or year');
  return { min, max, currency, period, text };
}

/** Pay that cannot be read is kept as text, and never costs the job. */
export function readSalary(draft: Draft, place: string, decimalMark: ReadOptions['decimalMark']): Salary {
  try {
    return readAmounts(draft, place, decimalMark);
  } catch (error) {
    if (!(error instanceof RowError)) throw error;
    const amounts = [...new Set([draft.salaryMin, draft.salaryMax])].filter(Boolean).join('–') || draft.salary;
    const text = [amounts, draft.salaryCurrency, draft.salaryPeriod].filter(Boolean).join(' ');
    return { text: makeStorable(text.slice(0, 500)), problem: error.message };
  }
}

function isWrittenAsDollars(currency: string): boolean {
  if (currency === '$') return true;
  return (1).toLocaleString('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' }).includes('$');
}

const unitsByName = new LRUCache<string, (row: Draft) => Draft>({
  max: 100,
  memoMethod(name) {
    const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
    const [currency, period] = [currencyIn(words), periodIn(words)];
    if (!currency && !period) return () => ({});
    const saysWhichDollar = currency !== undefined && isWrittenAsDollars(currency);
    return ({ salary = '', salaryMin, salaryMax }) => {
      const pay = [salaryMin, salaryMax].join(' ').trim() || salary;
      const own = currencyIn(pay);
      return {
        salaryCurrency: own === '$' && saysWhichDollar ? currency : (own ?? currency),
        salaryPeriod: periodIn(pay) ?? period,
      };
    };
  },
});

/** Reads a row's currency and period under a name such as "Annual salary (EUR)". A value that names its own wins. */
export function payUnitsUnder(name: string): (row: Draft) => Draft {
  return unitsByName.memo(name);
}
