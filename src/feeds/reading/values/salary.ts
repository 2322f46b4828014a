import type { SalaryPeriod } from '../../../db/enums.ts';
import { fold } from '../../../text.ts';
import { badValue, type Draft } from '../draft.ts';
import type { ReadOptions } from '../options.ts';
import { type NumberContext, readNumber } from './numbers.ts';
import { isFiller } from './words.ts';

export interface Salary {
  min?: number;
  max?: number;
  currency?: string;
  period?: SalaryPeriod;
  /** What the row said, when that is not plain amounts. */
  text?: string;
}

const PERIOD_WORDS: [SalaryPeriod, string][] = [
  ['HOUR', 'hour(?:ly)?|hr|h|ph|stunde|heure|hora|uur'],
  ['DAY', 'day|daily|tag|jour|dia'],
  ['WEEK', 'week(?:ly)?|wk|woche|semaine|semana'],
  ['MONTH', 'month(?:ly)?|mo|pcm|monat(?:lich)?|mois|mensuel|mes|mensual(?:es)?|maand'],
  ['YEAR', 'year(?:ly)?|yr|annum|annual(?:ly)?|p\\.?a|jahr(?:lich)?|par an|(?<=/)an|annuel|ano|anual(?:es)?|jaar'],
];
const PERIODS = PERIOD_WORDS.map(([period, words]) => [period, wholeWords(words)] as const);
const OTHER_PERIOD = /\b(bi|semi|half)[ -]?(week|month|annual|year)|\b([2-9]|two) (week|month|year)|fortnight/;

const CODES = new Set(Intl.supportedValuesOf('currency'));
const SYMBOLS = new Map(
  Object.entries({
    ...{ us$: 'USD', ca$: 'CAD', c$: 'CAD', au$: 'AUD', a$: 'AUD', nz$: 'NZD', hk$: 'HKD', s$: 'SGD', r$: 'BRL' },
    ...{ '€': 'EUR', euro: 'EUR', '£': 'GBP', '₹': 'INR', zł: 'PLN' },
  }),
);
const OTHER_DOLLAR_LAND =
  /canada|australia|new zealand|singapore|hong kong|taiwan|mexico|argentina|chile|colombia|, (on|bc|qc|ab|nsw|vic|qld)\b/;

const AMOUNT = /(\d(?:[\d.,'’]|\s(?=\d{3}(?!\d)))*(?<=\d))(?:\s?(k)(?![a-z]))?/g;
const UNITS = wholeWords(
  `${PERIOD_WORDS.map(([, words]) => words).join('|')}|(?:us|ca|au|nz|hk|[cars])(?=\\$)|euros?|zł|per|an?|pro|par|por|al|gross|brutto|brut|base|salary`,
  'g',
);
const THREE_LETTERS = wholeWords('[a-z]{3}', 'g');
const RANGE = /^(?:from|between|von|de)?#(?:[-–—~]|to|and|bis)?#$/;
const AT_LEAST = /^(?:(?:from|startingat|min|ab|desde)#|#\+)$/;
const AT_MOST = /^(?:upto|max|bis|biszu|hasta)#$/;
// What comes on top of the pay, such as a monthly bonus. A plus sign that touches its amount means "or more".
const EXTRAS = /\s(?:\+|plus\b).*/is;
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
  const folded = fold(text);
  return [...SYMBOLS].find(([symbol]) => folded.includes(symbol))?.[1] ?? (folded.includes('$') ? '$' : undefined);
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
    .replace(UNITS, '')
    .replace(THREE_LETTERS, (word) => (CODES.has(word.toUpperCase()) ? '' : word))
    .replace(/[\p{Sc}\s/.,:]/gu, '');
  return { amounts, shape };
}

function readAmount(value: string | number | undefined, field: string, context: NumberContext): number | undefined {
  if (typeof value !== 'string') return value || undefined;
  if (isFiller(value)) return undefined;
  if (/^\d([.,]\d+)?e\+?\d+$/i.test(value)) return Number(value.replace(',', '.')) || undefined;
  const { amounts, shape } = amountsIn(value.slice(0, 200), context);
  const [amount] = amounts;
  if (shape !== '#' || amount === undefined) throw badValue(field, value, 'is not an amount of zero or more');
  if (amount === 'ambiguous') throw badValue(field, value, AMBIGUOUS);
  return amount || undefined;
}

/** Takes amounts from prose only when it says nothing else: "£30k + 10% bonus" stays text. */
function readProse(text: string, context: NumberContext): Salary {
  const { amounts, shape } = amountsIn(text, context);
  if (!amounts.every((amount) => typeof amount === 'number') || periodsIn(text).length > 1) return { text };
  const [first = 0, second = 0] = amounts;
  if (RANGE.test(shape) && shape !== '##' && first <= second && second > 0) return { min: first, max: second };
  if (first > 0 && shape === '#') return { min: first, max: first };
  if (first > 0 && AT_LEAST.test(shape)) return { min: first };
  return first > 0 && AT_MOST.test(shape) ? { max: first } : { text };
}

function readCurrency(stated: string | undefined, said: string, place: string): string | undefined {
  const currency = stated && !isFiller(stated) ? (currencyIn(stated) ?? stated) : currencyIn(said);
  if (currency !== '$') return currency;
  return OTHER_DOLLAR_LAND.test(fold(place)) ? undefined : 'USD';
}

export function readSalary(draft: Draft, place: string, decimalMark: ReadOptions['decimalMark']): Salary {
  const { salaryMin, salaryMax } = draft;
  const prose = draft.salary && !isFiller(draft.salary) ? draft.salary.slice(0, 500) : undefined;
  if (!prose && !salaryMin && !salaryMax) return {};
  const said = [salaryMin, salaryMax, prose].join(' ').slice(0, 1000);
  const statedPeriod = draft.salaryPeriod && !isFiller(draft.salaryPeriod) ? draft.salaryPeriod.slice(0, 100) : '';
  const basePay = salaryMin || salaryMax ? said.replace(EXTRAS, '') : said;
  const context = { decimalMark, period: periodIn(statedPeriod || basePay) };
  const min = readAmount(salaryMin, 'salaryMin', context);
  const max = readAmount(salaryMax, 'salaryMax', context);
  const salary = !min && !max && prose ? readProse(prose, context) : { min, max };
  if (!salary.min && !salary.max) return salary;
  const currency = readCurrency(draft.salaryCurrency, said, place);
  if (context.period || !statedPeriod) return { ...salary, currency, period: context.period };
  // A fortnight's pay without its period would be compared with a year's.
  const range = [...new Set([salary.min, salary.max])].filter(Boolean).join('–');
  return { text: [range, currency, statedPeriod].filter(Boolean).join(' ') };
}
