import { Button, Group, VisuallyHidden } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { usePaging } from './url-state.ts';

export interface Column<Row> {
  heading: string;
  cell(row: Row): ReactNode;
  /** Prose unless given. None of these wraps. */
  kind?: 'short' | 'number' | 'actions';
}

interface TableProps<Row> {
  /** `false` leaves a column out. */
  columns: (Column<Row> | false)[];
  keyOf(row: NoInfer<Row>): string | number;
  /** It fits a phone as it is. */
  isSlim?: boolean;
}

export function Table<Row>({ rows, columns, keyOf, isSlim }: TableProps<Row> & { rows: readonly Row[] }): ReactNode {
  const shown = columns.filter((column) => column !== false);
  return (
    <table className="table" data-stacks={isSlim ? undefined : true}>
      <thead>
        <tr>
          {shown.map(({ heading, kind }) => (
            <th key={heading} data-kind={kind}>
              {kind === 'actions' ? <VisuallyHidden>{heading}</VisuallyHidden> : heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {shown.map(({ heading, kind, cell }) => (
              <td key={heading} data-kind={kind} data-heading={heading}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PagedTableProps<Row> extends TableProps<Row> {
  page: { nodes: readonly Row[]; pageInfo: { hasNextPage: boolean; endCursor?: string | null } };
  empty: ReactNode;
}

export function PagedTable<Row>({ page: { nodes, pageInfo }, empty, ...table }: PagedTableProps<Row>): ReactNode {
  const { after, hasTrail, back, forward, retreat } = usePaging();
  const leaveIfEmptied = useEffectEvent(({ hasNextPage }: typeof pageInfo) => {
    if (after && nodes.length === 0 && !hasNextPage) retreat();
  });
  // Once for each reply, because the last reply stays on screen while the page before it loads.
  useEffect(() => leaveIfEmptied(pageInfo), [pageInfo]);
  if (!after && !pageInfo.hasNextPage) return nodes.length === 0 ? empty : <Table rows={nodes} {...table} />;
  return (
    <>
      <Table rows={nodes} {...table} />
      <Group className="strip" justify="end" gap="xs" style={{ borderTop: '1px solid var(--line)' }}>
        <Button variant="default" size="xs" leftSection={<ChevronLeft size={14} />} disabled={!after} onClick={back}>
          {after && !hasTrail ? 'First page' : 'Previous'}
        </Button>
        <Button
          variant="default"
          size="xs"
          rightSection={<ChevronRight size={14} />}
          disabled={!pageInfo.hasNextPage}
          onClick={() => forward(pageInfo.endCursor)}
        >
          Next
        </Button>
      </Group>
    </>
  );
}

export function byId({ id }: { id: string }): string {
  return id;
}
