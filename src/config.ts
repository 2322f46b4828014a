import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { closest, distance } from 'fastest-levenshtein';
import ipaddr from 'ipaddr.js';
import { IANAZone } from 'luxon';
import { z } from 'zod';
import { countryInput } from './countries.ts';
import { describeIssues, SetupError } from './errors.ts';
import { httpUrl } from './text.ts';

// A timer longer than 2^31 ms fires at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const number = z.coerce.number('must be a number');
const amount = number.min(0, 'must not be negative').max(1e9, 'is too large');
const positive = amount.gt(0, 'must be above 0');

const addressRanges = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .pipe(
    z.array(
      z.string().refine((range) => ipaddr.isValidCIDR(range) || isIP(range) !== 0, {
        error: ({ input }) => `"${input}" is not a CIDR range such as 10.0.0.0/8`,
      }),
    ),
  )
  .default([]);

/** Every setting, under the name of its environment variable. docs/settings.md explains each. */
const fields = {
  HOST: z.string().default('127.0.0.1'),
  PORT: number.int('must be a whole number').min(0).max(65535).default(4000),
  DATA_DIR: z
    .string()
    .transform((path) => resolve(path))
    .prefault('./data'),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'must be a postgresql:// URL' }).optional(),
  STORAGE_URL: z
    .string()
    .regex(
      /^s3:\/\/[\w.-]+(\/(?!\.\.?(\/|$))[\w.=@-]+)*\/?$/,
      'must be s3://bucket or s3://bucket/prefix, in letters, digits and . _ - = @',
    )
    .optional(),
  // Other programs read these too, so they are checked only if STORAGE_URL is set.
  AWS_ACCESS_KEY_ID: z.string().optional(),
  AWS_SECRET_ACCESS_KEY: z.string().optional(),
  AWS_SESSION_TOKEN: z.string().optional(),
  AWS_REGION: z.string().optional(),
  AWS_DEFAULT_REGION: z.string().optional(),
  AWS_ENDPOINT_URL: z.string().optional(),
  AWS_ENDPOINT_URL_S3: z.string().optional(),
  QUEUE_DRIVER: z.enum(['memory', 'bullmq']).default('memory'),
  ADMIN_TOKEN: z
    .string()
    .regex(/^[\x21-\x7e]+$/, 'must be printable ASCII without spaces')
    .optional(),
  LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('info'),
  TIME_ZONE: z.string().refine(IANAZone.isValidZone, 'must be an IANA zone such as Europe/Berlin').default('UTC'),
  DEFAULT_COUNTRY: countryInput.optional(),
  SEARCH_SYNONYMS: z
    .string()
    .refine(
      (groups) => groups.split(';').every((group) => !group.trim() || /^[^,]*[^,\s]\s*,\s*[^,\s]/.test(group)),
      'must be groups such as "hgv, lorry; sen, special educational needs"',
    )
    .optional(),
  SOURCE_POLICY: z.enum(['careful', 'strict']).default('careful'),
  SOURCE_RECHECK_MINUTES: amount.default(60),
  SOURCE_RETRY_SECONDS: amount.default(60),
  SOURCE_OUTAGE_MINUTES: amount.default(1440),
  SOURCE_UNPROVEN_DAYS: amount.default(30),
  SOURCE_CHECKS_PER_SECOND: number.int('must be a whole number').min(1, 'must be at least 1').default(40),
  FEED_REQUESTS_PER_SECOND: positive.default(4),
  SOURCE_TIMEOUT_MS: positive.default(5000),
  OUTBOUND_ALLOW: addressRanges,
  OUTBOUND_PROXY: z.url({ protocol: /^https?$/, error: 'must be an http:// URL' }).optional(),
  TRUSTED_PROXIES: addressRanges,
  PURGE_LEASE_SECONDS: positive.max(LONGEST_TIMER_MS / 1000).default(15),
  GC_GRACE_MINUTES: amount.default(60),
  RESTORE_WINDOW_DAYS: amount.default(30),
  UPLOAD_MAX_MB: positive.default(5120),
  MIN_FREE_DISK_MB: amount.default(256),
  DISK_RESERVE_MB: amount.default(32),
  JOB_PAGE_URL: z
    .string()
    .refine((url) => url.includes('{id}') && httpUrl.safeParse(url).success, 'must be a URL that contains {id}')
    .optional(),
  PUBLIC_URL: httpUrl.refine((url) => !/[?#]/.test(url), 'must have no query or fragment').optional(),
  METRICS_ACCESS: z.enum(['admin', 'public']).default('admin'),
  OTEL_EXPORTER_OTLP_ENDPOINT: httpUrl.optional(),
};

const required = z.string('must be set for STORAGE_URL');
const region = z
  .string()
  .regex(/^[\w-]+$/, 'must be a region such as eu-west-1')
  .optional();
const endpoint = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL' }).optional();
const bucketSettings = z.object({
  AWS_ACCESS_KEY_ID: required,
  AWS_SECRET_ACCESS_KEY: required,
  AWS_REGION: region,
  AWS_DEFAULT_REGION: region,
  AWS_ENDPOINT_URL: endpoint,
  AWS_ENDPOINT_URL_S3: endpoint,
});

const settings = z.object(fields).refine((config) => config.QUEUE_DRIVER === 'memory' || config.DATABASE_URL, {
  path: ['QUEUE_DRIVER'],
  error: 'bullmq needs DATABASE_URL',
});

export type Config = z.output<typeof settings>;
export type Environment = Readonly<Record<string, string | undefined>>;

export const SETTING_NAMES: readonly string[] = Object.keys(fields);

export function loadConfig(environment: Environment): Config {
  const given = Object.fromEntries(SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]));
  const result = settings.safeParse(given);
  if (!result.success) throw new SetupError(`Wrong setting. ${describeIssues(result.error)}`);
  const bucketError = result.data.STORAGE_URL && bucketSettings.safeParse(given).error;
  if (bucketError) throw new SetupError(`Wrong setting. ${describeIssues(bucketError)}`);
  return result.data;
}

/** With rows in PostgreSQL and contents in a bucket, a server keeps nothing that must last in `DATA_DIR`. */
export function needsDataDir({ DATABASE_URL, STORAGE_URL }: Config): boolean {
  return !DATABASE_URL || !STORAGE_URL;
}

/** A hint for each variable whose name is a slip away from a setting's. */
export function likelyTypos(environment: Environment): string[] {
  return Object.keys(environment).flatMap((name) => {
    const meant = closest(name, SETTING_NAMES);
    const isSlip = name !== meant && meant.includes('_') && distance(name, meant) <= 2;
    return isSlip ? [`${name} is not a setting. Did you mean ${meant}?`] : [];
  });
}
