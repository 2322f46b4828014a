const HALF_A_DAY_MS = 12 * 3_600_000;

/**
 * A closing time as a date field's value. A closing date is stored as that day's end in the server's time zone, which
 * further east is already the next day, so it is read at its noon.
 */
export function closingDay(expiresAt: string): string {
  const isEndOfDay = expiresAt.endsWith(':59.999Z');
  // Sweden writes dates as a date field wants them.
  return new Date(Date.parse(expiresAt) - (isEndOfDay ? HALF_A_DAY_MS : 0)).toLocaleDateString('sv');
}
