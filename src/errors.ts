import { inspect } from 'node:util';
import type { z } from 'zod';

const HTTP_STATUS = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  LINK_INVALID: 403,
  NOT_FOUND: 404,
  METHOD_NOT_ALLOWED: 405,
  CONFLICT: 409,
  JOB_EXPIRED: 410,
  JOB_UNREACHABLE: 410,
  JOB_INVALID: 410,
  PRECONDITION_FAILED: 412,
  PAYLOAD_TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  RANGE_NOT_SATISFIABLE: 416,
  ACCOUNT_LOCKED: 423,
  RATE_LIMITED: 429,
  DATABASE_UNAVAILABLE: 503,
  SOURCE_CHECK_UNAVAILABLE: 503,
  STORAGE_UNAVAILABLE: 503,
  OVERLOADED: 503,
  SHUTTING_DOWN: 503,
  STORAGE_FULL: 507,
} as const;

export type ErrorCode = keyof typeof HTTP_STATUS;

/** An error whose message is meant for the caller. Any other is logged and masked. */
export class ClientError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }

  get httpStatus(): number {
    return HTTP_STATUS[this.code];
  }
}

/** A reason not to run that the operator can mend. The command prints it without a stack. */
export class SetupError extends Error {}

export function badInput(message: string): ClientError {
  return new ClientError('BAD_USER_INPUT', message);
}

/** What is wrong with one input. Callers get these as `issues`, so that a form can show each beside its field. */
interface Issue {
  path: PropertyKey[];
  message: string;
}

const MAX_ISSUES = 20;
const MAX_ISSUE_LENGTH = 500;

function refusalOf(issues: Issue[], code: ErrorCode = 'BAD_USER_INPUT', details = {}): ClientError {
  const named = issues
    .slice(0, MAX_ISSUES)
    .map(({ path, message }) => ({ path, message: message.slice(0, MAX_ISSUE_LENGTH) }));
  return new ClientError(code, describeIssues({ issues }), { ...details, issues: named });
}

/** Refuses one input, with the message "name: problem". */
export function badField(name: string, problem: string, code?: ErrorCode, details?: object): ClientError {
  return refusalOf([{ path: name.split('.'), message: problem }], code, details);
}

export function notFound(what: string, id: string): ClientError {
  return new ClientError('NOT_FOUND', `There is no ${what} ${JSON.stringify(id.slice(0, 200))}.`);
}

export function messageOf(thrown: unknown): string {
  if (thrown instanceof Error) return thrown.message;
  return typeof thrown === 'string' ? thrown : inspect(thrown);
}

export function hasErrorCode(thrown: unknown, ...codes: string[]): boolean {
  return thrown instanceof Error && 'code' in thrown && codes.includes(String(thrown.code));
}

export function describeIssues(error: { issues: Issue[] }): string {
  return error.issues.map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message)).join('; ');
}

export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (!result.success) throw refusalOf(result.error.issues);
  return result.data;
}
