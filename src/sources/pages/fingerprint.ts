import { hash } from 'node:crypto';
import type { PageFingerprint } from './finding.ts';
import type { Line } from './markup/page.ts';

const HASH_CHARS = 4;
const MAX_LINES = 340;
const LONGEST_LINE = 120;

/** The lines that a fingerprint has room for. Closed-sounding ones come first, since it matters most to know those. */
export function linesToRemember(lines: readonly Line[], closedSounding: readonly Line[]): Line[] {
  const all = [...closedSounding, ...lines.filter(({ text }) => text.length <= LONGEST_LINE)];
  return [...new Map(all.map((line) => [line.text, line])).values()].slice(0, MAX_LINES);
}

export function packLines(lines: readonly Line[]): string {
  return [...new Set(lines.map(hashOf))].join('');
}

/** Makes a test of whether any of these pages had a line. */
export function knownTo(fingerprints: readonly PageFingerprint[]): (line: Line) => boolean {
  const hashes = new Set(fingerprints.flatMap(({ lines }) => lines.match(new RegExp(`.{${HASH_CHARS}}`, 'g')) ?? []));
  return (line) => hashes.size > 0 && hashes.has(hashOf(line));
}

/** Numbers are left out, so that "Posted 3 days ago" is the same line tomorrow. */
function hashOf({ text }: Line): string {
  return hash('sha1', text.toLowerCase().replace(/\d+/g, '0'), 'base64url').slice(0, HASH_CHARS);
}
