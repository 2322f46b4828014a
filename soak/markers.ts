const MARKER = /zq[a-z]+\d+qz/g;

/** One word, so that the search index holds it too. */
export function markerOf(owner: string, serial: number): string {
  return `zq${owner}${serial}qz`;
}

export function markersIn(text: string): string[] {
  return text.match(MARKER) ?? [];
}
