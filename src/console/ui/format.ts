const LOCALE = 'en';
const whole = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 0 });
const short = new Intl.NumberFormat(LOCALE, { maximumSignificantDigits: 3 });
const percent = new Intl.NumberFormat(LOCALE, { style: 'percent', maximumFractionDigits: 1 });
const BYTE_UNITS = ['B', 'kB', 'MB', 'GB', 'TB', 'PB'];
const TIME_UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

export const formatCount: (count: number) => string = whole.format;

/** Null is a share of nothing. */
export function formatShare(share: number | null | undefined): string {
  return share == null ? '–' : percent.format(share);
}

/** "1 posting", "2 postings". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatBytes(bytes: number): string {
  const power = Math.floor(Math.log10(Math.max(bytes, 1)) / 3);
  return `${short.format(bytes / 1000 ** power)} ${BYTE_UNITS[power]}`;
}

/** In the largest unit that fits: "3 minutes". */
export function formatDuration(seconds: number): string {
  const [unit, size] = TIME_UNITS.find(([, size]) => Math.round(seconds) >= size) ?? [];
  return unit ? counted(Math.round(seconds / size), unit) : `${Math.round(seconds * 1000)} ms`;
}

export function secondsBetween(start: string, end: string): number {
  return (Date.parse(end) - Date.parse(start)) / 1000;
}

/** `FULL_TIME`, `account.suspended` or `webhookDeliveries` as words. */
export function inWords(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_.-]/g, ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function withoutScheme(url: string): string {
  return url.replace(/^https?:\/\//, '');
}

/** Ids begin with their time, so it is the end that tells them apart. */
export function shortId(id: string): string {
  return id.slice(-8);
}

export function splitList(text: string): string[] {
  return text.split(',').flatMap((item) => item.trim() || []);
}

const MAX_LABEL_LENGTH = 40;

/** A select is as wide as its longest choice. */
export function shortened(text: string): string {
  return text.length > MAX_LABEL_LENGTH ? `${text.slice(0, MAX_LABEL_LENGTH - 1)}…` : text;
}

const exact = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' });

export function formatTime(at: string): string {
  return exact.format(new Date(at));
}

/** A message of the server's, with its timestamps as the console shows times. Those in a path or a URL stay. */
export function withReadableTimes(message: string): string {
  return message.replace(/(?<![^\s(])\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z(?!\.?\w)/g, (at) =>
    Number.isNaN(Date.parse(at)) ? at : formatTime(at),
  );
}
