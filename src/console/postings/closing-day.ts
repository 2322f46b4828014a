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

/** The API takes a closing date in the past, and ends the ad. From a date field that is nearly always a slip. */
export function refusePastDay(day: string, now = new Date()): void {
  const end = new Date(`${day}T23:59:59.999`);
  if (!(end < now)) return;
  const inWords = end.toLocaleDateString('en-GB', { dateStyle: 'long' });
  throw new Error(`The closing date, ${inWords}, has passed. Choose a later one.`);
}
