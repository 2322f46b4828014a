import type { OverviewQuery, RemovalReason } from '../generated/graphql.ts';

const HOUR_MS = 3_600_000;

/** A period of days asks for an hour more, since one of them may have 25. */
export const PERIODS = [
  { name: '24h', label: '24 hours', unit: 'hour', length: 24, hours: 24 },
  { name: '7d', label: '7 days', unit: 'day', length: 7, hours: 7 * 24 + 1 },
  { name: '30d', label: '30 days', unit: 'day', length: 30, hours: 30 * 24 + 1 },
] as const;

export type Period = (typeof PERIODS)[number];
export type Bar = { label: string; total: number } & Partial<Record<RemovalReason, number>>;

const LABELS = {
  hour: new Intl.DateTimeFormat(undefined, { timeStyle: 'short' }),
  day: new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' }),
};

function startOf(unit: Period['unit'], time: Date, unitsBefore = 0): number {
  return unit === 'hour'
    ? (Math.floor(time.getTime() / HOUR_MS) - unitsBefore) * HOUR_MS
    : new Date(time.getFullYear(), time.getMonth(), time.getDate() - unitsBefore).getTime();
}

/** One bar for each hour, or for each of the reader's own days, oldest first. */
export function toBars(counts: OverviewQuery['overview']['removals'], { unit, length }: Period): Bar[] {
  const now = new Date();
  const starts = Array.from({ length }, (_, index) => startOf(unit, now, length - 1 - index));
  const bars = new Map<number, Bar>(starts.map((start) => [start, { label: LABELS[unit].format(start), total: 0 }]));
  for (const { hour, reason, count } of counts) {
    const bar = bars.get(startOf(unit, new Date(hour)));
    if (!bar) continue;
    bar[reason] = (bar[reason] ?? 0) + count;
    bar.total += count;
  }
  return [...bars.values()];
}
