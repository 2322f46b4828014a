import type { SalaryPeriod } from '../../../db/enums.ts';
import type { ReadOptions } from '../options.ts';

export interface NumberContext {
  decimalMark: ReadOptions['decimalMark'];
  period: SalaryPeriod | undefined;
}

const WITH_POINT = /^(\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/;
const WITH_COMMA = /^(\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d+))?$/;

function readAs(notation: RegExp, text: string): number | undefined {
  const parts = notation.exec(text);
  return parts ? Number(`${parts[1]?.replace(/\D/g, '')}.${parts[2] ?? 0}`) : undefined;
}

/** Pay has three decimals only as a rate for an hour or a day, and then the last is not a padding zero. */
function isThousands(text: string, period: SalaryPeriod | undefined): boolean {
  if (period === 'YEAR' || period === 'MONTH' || period === 'WEEK') return true;
  const signs = [period !== 'HOUR', text.endsWith('0'), text.includes(',')];
  return signs.filter(Boolean).length >= 2;
}

/** Reads an amount of pay with either decimal mark and any grouping of digits. */
export function readNumber(text: string, { decimalMark, period }: NumberContext): number | 'ambiguous' | undefined {
  const withPoint = decimalMark === 'comma' ? undefined : readAs(WITH_POINT, text);
  const withComma = decimalMark === 'point' ? undefined : readAs(WITH_COMMA, text);
  if (withPoint === undefined || withComma === undefined || withPoint === withComma) return withPoint ?? withComma;
  return isThousands(text, period) ? Math.max(withPoint, withComma) : 'ambiguous';
}
