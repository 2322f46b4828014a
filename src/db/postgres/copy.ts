import type { Writable } from 'node:stream';
import pg from 'pg';
import { messageOf } from '../../errors.ts';
import type { ColumnType, Text } from '../columns.ts';

// Rows in the binary form of COPY, which neither side has to escape or parse.

export interface FieldType<Value = never> {
  /** Done once for each value, before its size is asked. */
  prepare?(value: unknown): Value;
  maxBytes(value: Value): number;
  /** Returns where the value ends. */
  write(value: Value, buffer: Buffer, at: number): number;
}

export type Fields<T> = readonly { name: string; type: FieldType<unknown>; read(row: T, index: number): unknown }[];

/** What the driver's connection can do beyond its typings. */
interface CopyingConnection {
  stream: Writable;
  endCopyFrom(): void;
  sendCopyFail(message: string): void;
}

const HEADER = Buffer.from('PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0', 'latin1');
const TRAILER = -1;
const NULL_LENGTH = -1;
const SPACE = 0x20;
const COPY_DATA = 'd';
/** A message's type and length. */
const FRAME_BYTES = 5;
const BUFFER_BYTES = 131_072;
const MAX_SPARE_BUFFERS = 32;
const EPOCH_MS = Date.UTC(2000, 0, 1);
const JSONB_VERSION = '\x01';

/** Used again, since the garbage collector would go over the whole heap for every few batches' worth. */
const spareBuffers: Buffer[] = [];

const TEXT: FieldType<Text> = {
  maxBytes: (text) => (typeof text === 'string' ? 3 * text.length : text.length),
  write(text, buffer, at) {
    if (typeof text === 'string') return at + buffer.write(text, at);
    buffer.set(text, at);
    return at + text.length;
  },
};

export const FIELD_TYPES: Record<ColumnType, FieldType<unknown>> = {
  text: TEXT,
  int: { maxBytes: () => 4, write: (value: number, buffer, at) => buffer.writeInt32BE(value, at) },
  float: { maxBytes: () => 8, write: (value: number, buffer, at) => buffer.writeDoubleBE(value, at) },
  date: {
    maxBytes: () => 8,
    write: (date: Date, buffer, at) => buffer.writeBigInt64BE(BigInt(date.getTime() - EPOCH_MS) * 1000n, at),
  },
  json: { ...TEXT, prepare: (value) => JSONB_VERSION + JSON.stringify(value) },
};

/** From terms that are separated by single spaces. It is their number, and then each with a NUL and no positions. */
export const TSVECTOR: FieldType<Buffer> = {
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

function bufferFor(bytes: number): Buffer {
  const size = Math.max(BUFFER_BYTES, FRAME_BYTES + bytes);
  return (size === BUFFER_BYTES && spareBuffers.pop()) || Buffer.allocUnsafeSlow(size);
}

/** Writes rows as CopyData messages, and sends each once it is full, so that the server stores it meanwhile. */
class RowSender {
  private buffer = bufferFor(HEADER.length);
  private at = FRAME_BYTES + HEADER.copy(this.buffer, FRAME_BYTES);

  constructor(private readonly socket: Writable) {}

  send<T>(fields: Fields<T>, rows: readonly T[]): void {
    rows.forEach((row, index) => {
      this.writeCount(fields.length);
      for (const field of fields) this.writeField(field.type, field.read(row, index));
    });
    this.writeCount(TRAILER);
    this.flush();
  }

  private writeCount(count: number): void {
    this.makeRoom(2);
    this.at = this.buffer.writeInt16BE(count, this.at);
  }

  private writeField(type: FieldType<unknown>, given: unknown): void {
    if (given == null) {
      this.makeRoom(4);
      this.at = this.buffer.writeInt32BE(NULL_LENGTH, this.at);
      return;
    }
    const value = type.prepare?.(given) ?? given;
    this.makeRoom(4 + type.maxBytes(value));
    const end = type.write(value, this.buffer, this.at + 4);
    this.buffer.writeInt32BE(end - this.at - 4, this.at);
    this.at = end;
  }

  private makeRoom(bytes: number): void {
    if (this.at + bytes <= this.buffer.length) return;
    this.flush();
    this.buffer = bufferFor(bytes);
    this.at = FRAME_BYTES;
  }

  private flush(): void {
    const { buffer, at } = this;
    buffer.write(COPY_DATA);
    buffer.writeInt32BE(at - 1, 1);
    this.socket.write(buffer.subarray(0, at), () => {
      if (buffer.length === BUFFER_BYTES && spareBuffers.length < MAX_SPARE_BUFFERS) spareBuffers.push(buffer);
    });
  }
}

/** An ordinary query of the driver, with its time-out and errors, but one that has rows to give when it is asked. */
export function copyRows<T>(
  client: pg.ClientBase,
  table: string,
  fields: Fields<T>,
  rows: readonly T[],
): Promise<void> {
  const text = `COPY "${table}" (${fields.map(({ name }) => `"${name}"`).join()}) FROM STDIN (FORMAT binary)`;
  return new Promise((resolve, reject) => {
    const query = new pg.Query(text, (error) => (error ? reject(error) : resolve()));
    const handleCopyInResponse = (connection: CopyingConnection): void => {
      try {
        new RowSender(connection.stream).send(fields, rows);
        connection.endCopyFrom();
      } catch (error) {
        connection.sendCopyFail(messageOf(error));
      }
    };
    client.query(Object.assign(query, { handleCopyInResponse }));
  });
}
