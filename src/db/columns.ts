export type ColumnType = 'text' | 'int' | 'float' | 'date' | 'json';

/** The columns of a raw statement. Typed against a Prisma model, so that it cannot fall behind the model. */
export type Columns<T> = { readonly [Name in keyof T]-?: ColumnType };

export type Row = Record<string, unknown>;

const DECODERS: Record<ColumnType, ((value: unknown) => unknown) | undefined> = {
  text: undefined,
  int: Number,
  float: undefined,
  date: (value) => (value instanceof Date ? value : new Date(value as string | number)),
  json: (value) => (typeof value === 'string' ? JSON.parse(value) : value),
};

/** The columns in which any of the rows has a value. An insert that leaves out the others is faster. */
export function columnsUsedBy<T>(rows: readonly T[], columns: Columns<T>): Columns<T> {
  const used = Object.entries(columns).filter(([name]) => rows.some((row) => row[name as keyof T] != null));
  return Object.fromEntries(used) as Columns<T>;
}

/** Gives a raw row, in place, the types that Prisma would have given it. JSON columns must hold objects or arrays. */
export function rowDecoder<T>(columns: Columns<T>): (row: Row) => T {
  const decoders = Object.entries<ColumnType>(columns).flatMap(([name, type]) => {
    const decode = DECODERS[type];
    return decode ? [{ name, decode }] : [];
  });
  return (row) => {
    for (const { name, decode } of decoders) {
      if (row[name] != null) row[name] = decode(row[name]);
    }
    return row as T;
  };
}
