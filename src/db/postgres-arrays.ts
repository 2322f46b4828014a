import type { ColumnType } from './columns.ts';

// Columns as array parameters in PostgreSQL's binary form, which neither side has to escape or parse.

export interface ElementType<Value> {
  name: string;
  oid: number;
  /** Done once for each value, before its size is asked. */
  prepare?(value: unknown): Value;
  maxBytes(value: Value): number;
  /** Returns where the value ends. */
  write(value: Value, buffer: Buffer, at: number): number;
}

const EPOCH_MS = Date.UTC(2000, 0, 1);
const JSONB_VERSION = '\x01';
const NULL_LENGTH = -1;
const SPACE = 0x20;

const TEXT: ElementType<string> = {
  name: 'text',
  oid: 25,
  maxBytes: (text) => Buffer.byteLength(text),
  write: (text, buffer, at) => at + buffer.write(text, at),
};

export const ELEMENT_TYPES: Record<ColumnType, ElementType<unknown>> = {
  text: TEXT,
  int: {
    name: 'integer',
    oid: 23,
    maxBytes: () => 4,
    write: (value: number, buffer, at) => buffer.writeInt32BE(value, at),
  },
  float: {
    name: 'float8',
    oid: 701,
    maxBytes: () => 8,
    write: (value: number, buffer, at) => buffer.writeDoubleBE(value, at),
  },
  date: {
    name: 'timestamp',
    oid: 1114,
    maxBytes: () => 8,
    write: (date: Date, buffer, at) => buffer.writeBigInt64BE(BigInt(date.getTime() - EPOCH_MS) * 1000n, at),
  },
  json: { ...TEXT, name: 'jsonb', oid: 3802, prepare: (value) => JSONB_VERSION + JSON.stringify(value) },
};

/** From terms that are separated by single spaces. It is their number, and then each with a NUL and no positions. */
export const TSVECTOR: ElementType<Buffer> = {
  name: 'tsvector',
  oid: 3614,
  prepare: (terms) => Buffer.from(`${terms} `),
  maxBytes: (terms) => 4 + 2 * terms.length,
  write(terms, buffer, start) {
    let at = start + 4;
    let count = 0;
    for (let index = 0; index < terms.length; index++) {
      const byte = terms[index] as number;
      if (byte === SPACE) {
        buffer[at++] = buffer[at++] = buffer[at++] = 0;
        count++;
      } else buffer[at++] = byte;
    }
    buffer.writeInt32BE(count, start);
    return at;
  },
};

export function binaryArray<Value>(type: ElementType<Value>, column: readonly unknown[]): Buffer {
  const values = column.map((value) => (value == null ? null : (type.prepare?.(value) ?? (value as Value))));
  // Dimensions, whether there may be nulls, the type, the length and the first index.
  const header = [1, 1, type.oid, values.length, 1];
  let size = 4 * (header.length + values.length);
  for (const value of values) if (value !== null) size += type.maxBytes(value);
  const array = Buffer.allocUnsafe(size);
  let at = 0;
  for (const field of header) at = array.writeInt32BE(field, at);
  for (const value of values) {
    const end = value === null ? at + 4 : type.write(value, array, at + 4);
    array.writeInt32BE(value === null ? NULL_LENGTH : end - at - 4, at);
    at = end;
  }
  return array.subarray(0, at);
}
