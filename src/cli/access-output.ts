import { printable } from './printable.ts';

export interface ListFlags {
  json?: boolean;
  url?: string;
}

export interface Connection<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

export async function allPages<Node>(read: (after?: string) => Promise<Connection<Node>>): Promise<Node[]> {
  const all: Node[] = [];
  for (let after: string | undefined; ; ) {
    const { nodes, pageInfo } = await read(after);
    all.push(...nodes);
    if (!pageInfo.hasNextPage) return all;
    after = pageInfo.endCursor;
  }
}

/** Standard output has only what a script would keep. The words around it go to standard error. */
export function printResult({ json }: ListFlags, whole: object, value: string, note: string): void {
  process.stderr.write(`${printable(note)}\n`);
  process.stdout.write(`${json ? JSON.stringify(whole) : value}\n`);
}

export function printList<Row>({ json }: ListFlags, rows: Row[], columns: Record<string, (row: Row) => string>): void {
  const cells = Object.values(columns);
  const lines = [Object.keys(columns), ...rows.map((row) => cells.map((cell) => printable(cell(row))))];
  const widths = cells.map((_cell, index) => lines.reduce((most, line) => Math.max(most, line[index]?.length ?? 0), 0));
  const table = lines.map((line) =>
    line
      .map((text, index) => text.padEnd(widths[index] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  process.stdout.write(`${json ? JSON.stringify(rows) : table.join('\n')}\n`);
}
