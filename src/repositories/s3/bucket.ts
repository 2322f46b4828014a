import type { Readable } from 'node:stream';
import type { Element } from 'domhandler';
import { MINUTE, SECOND } from '../../clock.ts';
import { inBatches } from '../../db/batches.ts';
import type { Logger } from '../../logger.ts';
import type { ByteRange } from '../file-store.ts';
import type { BucketLocation } from './location.ts';
import { BucketError, S3Client, type S3Request } from './s3-client.ts';
import { childrenOf, elements, textOf } from './xml.ts';

export interface ObjectId {
  key: string;
  /** Undefined where the bucket knows no versions. */
  versionId?: string;
}

export interface Version extends ObjectId {
  size: number;
  writtenAt: number;
  isDeleteMarker: boolean;
  /** Whether a plain read of the key gives this version. */
  isReadable: boolean;
}

export interface MultipartId {
  key: string;
  multipartId: string;
}

export interface ObjectPage {
  versions: Version[];
  /** With `delimiter`: the keys' common beginnings, each ending with it. */
  folders: string[];
}

interface ListOptions {
  delimiter?: string;
  pageSize?: number;
  signal?: AbortSignal;
}

const LIST_TIMEOUT_MS = 30 * SECOND;
const WRITE_TIMEOUT_MS = 2 * MINUTE;
const MAX_KEYS_PER_DELETE = 1000;
const ALREADY_GONE = ['NoSuchKey', 'NoSuchVersion'];

/** The S3 operations that StillOpen uses. Keys are given and returned without the prefix of `STORAGE_URL`. */
export class Bucket {
  private readonly client: S3Client;
  private readonly prefix: string;
  private hasVersionsApi = true;
  /** MinIO takes a prefix of multipart uploads for a whole key, and lists other keys only when it is given none. */
  private isMinio = false;

  constructor(location: BucketLocation, logger?: Logger) {
    this.client = new S3Client(location, logger);
    this.prefix = location.prefix;
  }

  /** Throws unless the bucket answers and lets these keys list it. */
  async ping(): Promise<void> {
    const query = { 'list-type': '2', prefix: `${this.prefix}accounts/ping/`, 'max-keys': '1' };
    await this.client.ask({ method: 'GET', query }, 'ListBucketResult');
  }

  async has(key: string): Promise<boolean> {
    const headers = await this.client.send({ method: 'HEAD', key: this.prefix + key }).catch(unless('status 404'));
    return headers !== undefined;
  }

  async read(key: string, range?: ByteRange): Promise<Readable | undefined> {
    const headers = range && { range: `bytes=${range.start}-${range.end}` };
    const reply = await this.client.open({ method: 'GET', key: this.prefix + key, headers }).catch(unless('NoSuchKey'));
    // Unlike a file's stream, this one emits an error when it is destroyed unread.
    reply?.body.on('error', () => {});
    if (!reply || (reply.headers.etag && reply.statusCode === (range ? 206 : 200))) return reply?.body;
    reply.body.destroy();
    throw new BucketError('something other than the bytes that were asked for', reply.statusCode);
  }

  async put(key: string, body: Uint8Array | string): Promise<void> {
    await this.client.send({ method: 'PUT', key: this.prefix + key, body, timeoutMs: WRITE_TIMEOUT_MS });
  }

  /** Every version and delete marker whose key begins with `prefix`, a page at a time. */
  async *list(prefix: string, { delimiter, pageSize, signal }: ListOptions = {}): AsyncGenerator<ObjectPage> {
    const common = {
      prefix: this.prefix + prefix,
      delimiter,
      'max-keys': pageSize?.toString(),
      'encoding-type': 'url',
    };
    const ask = async (query: S3Request['query'], root: string): Promise<Element> => {
      const call = { query: { ...common, ...query }, signal, timeoutMs: LIST_TIMEOUT_MS };
      return (await this.client.ask({ method: 'GET', ...call }, root)).xml;
    };
    for (let after: S3Request['query'] = {}; after; ) {
      const withVersions: Element | undefined = this.hasVersionsApi
        ? await ask({ versions: '', ...after }, 'ListVersionsResult').catch(unless('NotImplemented'))
        : undefined;
      this.hasVersionsApi = withVersions !== undefined;
      const page: Element = withVersions ?? (await ask({ 'list-type': '2', ...after }, 'ListBucketResult'));
      const keyIn = (entry: Element, name: string): string => decoded(page, entry, name).slice(this.prefix.length);
      yield {
        versions: childrenOf(page, 'Version', 'DeleteMarker', 'Contents').map((entry) => ({
          key: keyIn(entry, 'Key'),
          versionId: textOf(entry, 'VersionId') || undefined,
          size: Number(textOf(entry, 'Size')),
          writtenAt: Date.parse(textOf(entry, 'LastModified')),
          isDeleteMarker: entry.name === 'DeleteMarker',
          isReadable: entry.name !== 'DeleteMarker' && textOf(entry, 'IsLatest') !== 'false',
        })),
        folders: childrenOf(page, 'CommonPrefixes').map((entry) => keyIn(entry, 'Prefix')),
      };
      after = nextPage(page, {
        'key-marker': decoded(page, page, 'NextKeyMarker'),
        'version-id-marker': textOf(page, 'NextVersionIdMarker'),
        'continuation-token': textOf(page, 'NextContinuationToken'),
      });
    }
  }

  /** A batch is answered with 200 even if no key went, so this reads each key's result, and returns the refusals. */
  async delete(objects: readonly ObjectId[], signal?: AbortSignal): Promise<BucketError[]> {
    const refusals: BucketError[] = [];
    for (const batch of inBatches(objects, MAX_KEYS_PER_DELETE)) {
      const named = batch.map(({ key, versionId }) => elements({ Key: this.prefix + key, VersionId: versionId }));
      const body = `<Delete>${named.map((object) => `<Object>${object}</Object>`).join('')}</Delete>`;
      const { xml } = await this.client.ask(
        { method: 'POST', query: { delete: '' }, body, signal, timeoutMs: WRITE_TIMEOUT_MS },
        'DeleteResult',
      );
      const errors = childrenOf(xml, 'Error').map((error) => textOf(error, 'Code'));
      const unanswered = Math.max(0, batch.length - errors.length - childrenOf(xml, 'Deleted').length);
      const reasons = [...errors, ...Array<string>(unanswered).fill('no result for a key')];
      refusals.push(
        ...reasons.filter((code) => !ALREADY_GONE.includes(code)).map((code) => new BucketError(code, 200)),
      );
    }
    return refusals;
  }

  async createMultipart(key: string): Promise<MultipartId> {
    const { xml } = await this.client.ask(
      { method: 'POST', key: this.prefix + key, query: { uploads: '' } },
      'InitiateMultipartUploadResult',
    );
    return { key, multipartId: textOf(xml, 'UploadId') };
  }

  /** Returns the part's ETag. Parts are numbered from 1. */
  async putPart({ key, multipartId }: MultipartId, number: number, body: Uint8Array): Promise<string> {
    const query = { partNumber: String(number), uploadId: multipartId };
    const call = { key: this.prefix + key, query, body, timeoutMs: WRITE_TIMEOUT_MS };
    return String((await this.client.send({ method: 'PUT', ...call })).etag);
  }

  async completeMultipart({ key, multipartId }: MultipartId, etags: readonly string[]): Promise<ObjectId> {
    const parts = etags.map((ETag, index) => `<Part>${elements({ PartNumber: String(index + 1), ETag })}</Part>`);
    const body = `<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`;
    const { headers } = await this.client.ask(
      { method: 'POST', key: this.prefix + key, query: { uploadId: multipartId }, body, timeoutMs: WRITE_TIMEOUT_MS },
      'CompleteMultipartUploadResult',
    );
    return { key, versionId: headers['x-amz-version-id']?.toString() };
  }

  async abortMultipart({ key, multipartId }: MultipartId): Promise<void> {
    await this.client
      .send({ method: 'DELETE', key: this.prefix + key, query: { uploadId: multipartId } })
      .catch(unless('NoSuchUpload'));
  }

  /** The unfinished multipart uploads whose key begins with `start`. */
  async listMultiparts(start: string): Promise<(MultipartId & { begunAt: number })[]> {
    const wanted = this.prefix + start;
    const found = [];
    for (let after: S3Request['query'] = {}; after; ) {
      const prefix = this.isMinio ? undefined : wanted;
      const query: S3Request['query'] = { uploads: '', prefix, ...after };
      const call = { query, timeoutMs: LIST_TIMEOUT_MS };
      const { xml, headers } = await this.client.ask({ method: 'GET', ...call }, 'ListMultipartUploadsResult');
      this.isMinio ||= /minio/i.test(String(headers.server));
      if (this.isMinio && prefix !== undefined) continue;
      for (const upload of childrenOf(xml, 'Upload').filter((upload) => textOf(upload, 'Key').startsWith(wanted))) {
        found.push({
          key: textOf(upload, 'Key').slice(this.prefix.length),
          multipartId: textOf(upload, 'UploadId'),
          begunAt: Date.parse(textOf(upload, 'Initiated')) || 0,
        });
      }
      after = nextPage(xml, {
        'key-marker': textOf(xml, 'NextKeyMarker'),
        'upload-id-marker': textOf(xml, 'NextUploadIdMarker'),
      });
    }
    return found;
  }

  close(): Promise<void> {
    return this.client.close();
  }
}

/** A handler that turns one of the bucket's errors into undefined. */
function unless(reason: string): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof BucketError && error.reason === reason)) throw error;
  };
}

/** Keys are asked for URL-encoded, because XML cannot hold every one. Not every server obliges. */
function decoded(page: Element, entry: Element, name: string): string {
  const text = textOf(entry, name);
  const isEncoded = /[%+]/.test(text) && textOf(page, 'EncodingType') === 'url';
  return isEncoded ? decodeURIComponent(text.replaceAll('+', ' ')) : text;
}

/** The query for the page after this one, or undefined if it is the last. */
function nextPage(page: Element, markers: Record<string, string>): S3Request['query'] {
  if (textOf(page, 'IsTruncated') !== 'true') return undefined;
  const given = Object.entries(markers).filter(([, marker]) => marker);
  if (given.length === 0) throw new BucketError('part of a list, and no way to the rest', 200);
  return Object.fromEntries(given);
}
