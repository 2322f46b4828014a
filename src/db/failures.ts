import { ClientError, SetupError } from '../errors.ts';

// One failure reaches us as a socket error, a driver error or a Prisma error that wraps either.
const UNAVAILABLE =
  /\b(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|P1001|P1002|P1008|P1017|57P0[1235]|08[0-9P]{3}|25P03|53300|DATABASE_UNAVAILABLE)\b/;
const UNAVAILABLE_MESSAGE =
  /Connection terminated|timeout exceeded when trying to connect|Query read timeout|is not queryable/;
const DISK_FULL = /\b(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100|STORAGE_FULL)\b/;
const CANNOT_WRITE = /\b(EROFS|SQLITE_READONLY\w*|STORAGE_UNAVAILABLE)\b/;
const NUL_IN_TEXT = /\b(22021|22P05)\b/;
const DEADLOCK = /\b(40P01|P2034)\b/;

/** Another process has the install open, and must not share it with this one. */
export class InstallInUseError extends SetupError {}

interface WrappedError {
  code?: unknown;
  originalCode?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

function codesOf(error: unknown): string {
  if (typeof error !== 'object' || error === null) return '';
  const { code, originalCode, cause, meta } = error as WrappedError;
  return `${code} ${originalCode} ${codesOf(cause)} ${codesOf(meta?.driverAdapterError)}`;
}

export function isDeadlock(error: unknown): boolean {
  return DEADLOCK.test(codesOf(error));
}

export function isDatabaseUnavailable(error: unknown): boolean {
  return UNAVAILABLE.test(codesOf(error)) || (error instanceof Error && UNAVAILABLE_MESSAGE.test(error.message));
}

export function isDiskFull(error: unknown): boolean {
  return DISK_FULL.test(codesOf(error));
}

/**
 * For a write that only records something on the side of a read. On a disk that is full, gone or read-only it gives
 * undefined, so the read goes on.
 */
export function unlessDiskFull<T>(write: Promise<T>): Promise<T | undefined> {
  return write.catch((error: unknown) =>
    isDiskFull(error) || CANNOT_WRITE.test(codesOf(error)) ? undefined : Promise.reject(error),
  );
}

/** What a caller may be told about `error`, or undefined if it is internal. */
export function explainFailure(error: unknown): ClientError | undefined {
  if (error instanceof ClientError) return error;
  if (isDatabaseUnavailable(error))
    return new ClientError('DATABASE_UNAVAILABLE', 'The database cannot be reached. Try again shortly.');
  if (isDiskFull(error)) return new ClientError('STORAGE_FULL', 'The disk is full. Nothing was changed.');
  if (CANNOT_WRITE.test(codesOf(error)))
    return new ClientError('STORAGE_UNAVAILABLE', 'DATA_DIR has become read-only. Nothing was changed.');
  if (NUL_IN_TEXT.test(codesOf(error))) return new ClientError('BAD_USER_INPUT', 'Text must not contain NUL.');
  return undefined;
}
