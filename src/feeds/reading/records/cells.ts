import type { Column, Columns } from './columns.ts';
import type { RecordNode } from './node.ts';

/** Nothing that is read lies deeper, and a path grows with each level. */
const DEEPEST_FIELD = 8;
/** Under any other name, true or false is a setting about the field, such as `displayName: false`. */
const FLAGS = new Set<string | undefined>(['remote', 'hybrid', 'isOpen', 'isClosed']);

/** One value of a record, in a column that means something. */
export interface Cell {
  column: Column;
  value: string | number;
  /** Cells of one item of a list of places share this number. It is 0 among the job's own fields. */
  place: number;
}

/** Flattens a record, and notes each of its paths in `columns`. */
export function cellsOf(record: RecordNode, columns: Columns): Cell[] {
  const cells: Cell[] = [];
  let places = 0;
  const visit = (group: RecordNode, parent: Column, outerPlace: number, depth: number): void => {
    const start = cells.length;
    const textRank = bestTextRank(group, parent, columns);
    for (const node of group.children ?? []) {
      const column = columns.within(parent, node.name);
      const place = startsPlace(node, column) ? ++places : outerPlace;
      const { value } = node;
      if (value !== undefined || !node.children) column.sample(value);
      const isRead = typeof value === 'boolean' ? FLAGS.has(column.role) : column.role && value !== undefined;
      if (isRead && (column.role === 'heading' || column.rank <= textRank)) {
        const cell = { column, place, value: valueIn(node, column) };
        // A heading goes in front of its text, in whichever order the file has the two.
        if (column.role === 'heading' && cells.length - start < 10) cells.splice(start, 0, cell);
        else cells.push(cell);
      }
      if (node.children && depth < DEEPEST_FIELD) visit(node, column, place, depth + 1);
    }
  };
  visit(record, columns.root, 0, 1);
  return cells;
}

/** A part of a description may have its text in two forms, and notes beside it. Only the surest is read. */
function bestTextRank(group: RecordNode, parent: Column, columns: Columns): number {
  if (parent.holds !== 'description' && parent.holds !== 'descriptionPart') return Infinity;
  if (group.value !== undefined) return -Infinity;
  return (group.children ?? []).reduce((best, { name, value }) => {
    const { role, rank } = columns.within(parent, name);
    return value !== undefined && role === parent.holds ? Math.min(best, rank) : best;
  }, Infinity);
}

/** An address says more about the place that it stands beside. */
function startsPlace(node: RecordNode, column: Column): boolean {
  const isGroup = node.children !== undefined;
  return column.role === 'location' && (isGroup ? !column.key.endsWith('address') : column.top === column);
}

function valueIn(node: RecordNode, { role }: Column): Cell['value'] {
  if (node.html && (role === 'description' || role === 'descriptionPart')) return node.html();
  return typeof node.value === 'number' ? node.value : String(node.value);
}
