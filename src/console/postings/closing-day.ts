/** A time as a date and time field wants it, in a zone. Sweden writes them nearly so. */
export function localTime(at: string | Date, timeZone: string): string {
  return new Date(at).toLocaleString('sv', { timeZone }).slice(0, 16).replace(' ', 'T');
}

/** The day of a time in a zone, as a date field wants it. */
export function dayOf(at: string | Date, timeZone: string): string {
  return localTime(at, timeZone).slice(0, 10);
}

export function dayInWords(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

/** "31 March 2031 (UTC)", with the time of day unless that is the day's end. */
export function timeInWords(at: string, timeZone: string): string {
  const [day = '', time] = localTime(at, timeZone).split('T');
  return `${dayInWords(day)}${time === '23:59' ? '' : `, ${time}`} (${timeZone})`;
}
