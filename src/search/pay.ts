import type { SalaryPeriod } from '../db/enums.ts';
import { NO_PAY } from './index/entry.ts';
import type { Shard } from './index/shard.ts';

/** Of full-time work: 40 hours a week for 52 weeks. */
const IN_A_YEAR: Record<SalaryPeriod, number> = { HOUR: 2080, DAY: 260, WEEK: 52, MONTH: 12, YEAR: 1 };

/** An amount without a period counts as yearly. */
export function perYear(amount: number, period: string | null | undefined): number {
  return amount * IN_A_YEAR[(period ?? 'YEAR') as SalaryPeriod];
}

/** The top of a posting's range, in its own currency. Negative if it has none. */
export function yearlyPay({ columns, dictionaries }: Shard, slot: number): number {
  const pay = columns.pay[slot] as number;
  return pay === NO_PAY ? NO_PAY : perYear(pay, dictionaries.kind.values[columns.kind[slot] as number]?.salaryPeriod);
}
