import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import type { Element } from 'domhandler';
import { Agent, type Dispatcher, request } from 'undici';
import { SECOND } from '../../clock.ts';
import { ClientError } from '../../errors.ts';
import type { Logger } from '../../logger.ts';
import type { BucketLocation } from './location.ts';
import { parseXml, textOf } from './xml.ts';

export interface S3Request {
  method: 'GET' | 'HEAD' | 'PUT' | 'POST' | 'DELETE';
  key?: string;
  query?: Record<string, string | undefined>;
  headers?: Record<string, string>;
  body?: Uint8Array | string;
  /** How long the reply may take to begin, and then to go on. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

const TIMEOUT_MS = 10 * SECOND;
const RETRY_DELAYS_MS = [100, 500];
const NOT_IMPLEMENTED = 501;
const INSUFFICIENT_STORAGE = 507;

/** It has no `cause`, because a socket error there would be taken for the database's. */
export class BucketError extends ClientError {
  constructor(
    /** The bucket's own code, such as `AccessDenied`, or the network's. */
    readonly reason: string,
    /** Undefined if there was no reply. */
    readonly status?: number,
  ) {
    super(
      status === INSUFFICIENT_STORAGE ? 'STORAGE_FULL' : 'STORAGE_UNAVAILABLE',
      `The bucket in STORAGE_URL ${status ? `answered with ${reason}` : `cannot be reached (${reason})`}.`,
    );
  }

  get isAboutOneRequest(): boolean {
    return (this.status === 404 && this.reason !== 'NoSuchBucket') || this.status === NOT_IMPLEMENTED;
  }

  /** A timeout is not tried again, so that a bucket that hangs costs a caller one wait. */
  get isWorthRetrying(): boolean {
    const { status, reason } = this;
    if (status === undefined) return !reason.includes('TIMEOUT');
    return status === 429 || (status >= 500 && status !== NOT_IMPLEMENTED && status !== INSUFFICIENT_STORAGE);
  }
}

/** Signs and sends requests to one bucket, and tries them again. Every failure is a `BucketError`. */
export class S3Client {
  private readonly dispatcher = new Agent({ connectTimeout: TIMEOUT_MS });
  private readonly signingKeys = new Map<string, ArrayBuffer>();
  private loggedProblem: string | undefined;

  constructor(
    private readonly location: BucketLocation,
    private readonly logger?: Logger,
  ) {}

  /** The reply, whose body the caller reads or destroys. */
  open(call: S3Request): Promise<Dispatcher.ResponseData> {
    return this.withRetries(call, () => this.attempt(call));
  }

  /** For a reply that says all in its headers. */
  async send(call: S3Request): Promise<Dispatcher.ResponseData['headers']> {
    const { headers, body } = await this.open(call);
    await body.dump();
    return headers;
  }

  /** Refuses any document but a `root`, so that a page from some other server is never read as an empty list. */
  ask(call: S3Request, root: string): Promise<{ xml: Element; headers: Dispatcher.ResponseData['headers'] }> {
    return this.withRetries(call, async () => {
      const { statusCode, headers, body } = await this.attempt(call);
      const xml = parseXml(await body.text());
      // A slow request is answered with 200 at once, and can still end in an error.
      if (xml?.name === 'Error') throw new BucketError(textOf(xml, 'Code'), 500);
      if (xml?.name !== root) throw new BucketError('something that is not S3', statusCode);
      return { xml, headers };
    });
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }

  private async withRetries<T>({ signal }: S3Request, attempt: () => Promise<T>): Promise<T> {
    for (let retries = 0; ; retries++) {
      try {
        const result = await attempt();
        this.log(undefined);
        return result;
      } catch (error) {
        signal?.throwIfAborted();
        const { code, name } = error as NodeJS.ErrnoException;
        const failure = error instanceof BucketError ? error : new BucketError(String(code ?? name));
        const delayMs = RETRY_DELAYS_MS[retries];
        if (delayMs === undefined || !failure.isWorthRetrying) {
          if (!failure.isAboutOneRequest) this.log(failure.message);
          throw failure;
        }
        await sleep(delayMs * (0.5 + Math.random()));
      }
    }
  }

  /** Each change is logged once, because callers pass these errors on as a 503 and do not log them. */
  private log(problem: string | undefined): void {
    if (problem && problem !== this.loggedProblem) this.logger?.error(problem);
    if (!problem && this.loggedProblem) this.logger?.info('The bucket in STORAGE_URL answers again');
    this.loggedProblem = problem;
  }

  private async attempt(call: S3Request): Promise<Dispatcher.ResponseData> {
    const { method, body, signal, timeoutMs = TIMEOUT_MS } = call;
    const { region, credentials } = this.location;
    const url = this.urlOf(call);
    // The bucket refuses a body that does not match this, which a batch delete must have in any case.
    const checksum = body === undefined ? {} : { 'content-md5': hash('md5', body, 'base64') };
    const signed = await new AwsV4Signer({
      ...credentials,
      service: 's3',
      region,
      cache: this.signingKeys,
      method,
      url,
      headers: { ...call.headers, ...checksum } as Record<string, string>,
    }).sign();
    const reply = await request(url, {
      dispatcher: this.dispatcher,
      method,
      headers: Object.fromEntries(signed.headers),
      body,
      signal,
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
    });
    if (reply.statusCode < 300) return reply;
    const xml = parseXml(await reply.body.text());
    throw new BucketError((xml && textOf(xml, 'Code')) || `status ${reply.statusCode}`, reply.statusCode);
  }

  private urlOf({ key, query = {} }: S3Request): string {
    const path = key === undefined ? '' : `/${key.split('/').map(encode).join('/')}`;
    const pairs = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${encode(value)}`,
    );
    return `${this.location.url}${path}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
  }
}

/** As the signature does, which escapes five characters more than `encodeURIComponent`. */
function encode(text: string): string {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
