import type { IncomingMessage } from 'node:http';
import { extname } from 'node:path/posix';
import { pipeline } from 'node:stream/promises';
import { Busboy, type BusboyFileStream, type BusboyHeaders } from '@fastify/busboy';
import { lookup } from 'mime-types';
import { badInput, ClientError, messageOf } from '../errors.ts';
import type { Upload } from '../repositories/file-service.ts';
import { bodyOf } from '../request-body.ts';

export const BINARY = 'application/octet-stream';
/** What HTTP clients send when they were told nothing. */
const UNINFORMATIVE_TYPES = [BINARY, 'application/x-www-form-urlencoded'];
/** For a form's other fields, which are not kept, and its boundaries. */
const MAX_ENVELOPE_BYTES = 1024 * 1024;

interface FilePart {
  stream: BusboyFileStream;
  name: string;
  type: string;
}

function contentTypeOf(header: string | undefined, name: string): string {
  const declared = /^[\w.+-]{1,100}\/[\w.+-]{1,100}(?=\s*(;|$))/.exec(header ?? '')?.[0].toLowerCase();
  return declared && !UNINFORMATIVE_TYPES.includes(declared) ? declared : lookup(name) || BINARY;
}

/** Hands `store` the file that a request sends to `path`: its body, or the one file in its form. */
export function withUpload<T>(
  request: IncomingMessage,
  path: string,
  store: (upload: Upload) => Promise<T>,
): Promise<T> {
  const { 'content-type': type, 'content-range': range, 'content-length': length = 0 } = request.headers;
  if (range !== undefined) throw badInput('A file cannot be sent in parts. Send all of it, without Content-Range.');
  if (/^multipart\/form-data/i.test(type ?? '')) return withForm(request, path, store);
  if (request.method === 'POST')
    throw badInput('A POST must be a form with enctype="multipart/form-data". Send a bare file with PUT.');
  return store({ bytes: bodyOf(request), declaredSize: Number(length), contentType: contentTypeOf(type, path) });
}

async function withForm<T>(request: IncomingMessage, path: string, store: (upload: Upload) => Promise<T>): Promise<T> {
  const parser = openParser(request);
  const files: FilePart[] = [];
  const fileBegun = new Promise<FilePart>((resolve) => {
    parser.on('file', (_field, stream, name, _encoding, type) => {
      // The parser reports the same failure, and that is the one to be thrown.
      stream.on('error', () => {});
      const part = { stream, name, type };
      if (files.push(part) > 1) parser.destroy(badInput('The form has several files. Send one.'));
      resolve(part);
    });
  });
  async function* body(): AsyncGenerator<Buffer> {
    let received = 0;
    for await (const chunk of bodyOf(request)) {
      if (received - (files[0]?.stream.bytesRead ?? 0) > MAX_ENVELOPE_BYTES)
        throw new ClientError('PAYLOAD_TOO_LARGE', "The form's other fields can be at most 1 MB together.");
      received += chunk.length;
      yield chunk;
    }
  }
  const parsed = pipeline(body, parser).catch((error: unknown) => {
    throw error instanceof ClientError ? error : badInput(`The form is damaged or cut off: ${messageOf(error)}.`);
  });
  parsed.catch((error: Error) => files[0]?.stream.destroy(error));

  try {
    const file = await Promise.race([fileBegun, parsed]);
    if (!file) throw badInput('The form has no file. Choose one, in a field that has a name.');
    // The file is whole only once the form is, so nothing is stored from one that breaks off or has another.
    async function* bytes(stream: BusboyFileStream): AsyncGenerator<Buffer> {
      try {
        yield* stream;
      } catch (error) {
        parser.destroy(error as Error);
      }
      await parsed;
    }
    return await store({
      bytes: bytes(file.stream),
      declaredSize: Math.max(0, Number(request.headers['content-length'] ?? 0) - MAX_ENVELOPE_BYTES),
      contentType: contentTypeOf(file.type, extname(file.name) ? file.name : path),
    });
  } finally {
    parser.destroy();
  }
}

function openParser({ headers }: IncomingMessage): InstanceType<typeof Busboy> {
  try {
    // A browser sends a file field that was left empty as a part with an empty name.
    return new Busboy({ headers: headers as BusboyHeaders, isPartAFile: (_field, _type, name) => !!name });
  } catch {
    throw badInput('The Content-Type of the form has no boundary. Leave that header to the browser or library.');
  }
}
