import { ClientError } from './errors.ts';

const RETRY_SECONDS = 10;

/** Bounds how many long transfers are under way, for one holder and in all. One too many is refused, not queued. */
export class AtOnce {
  private readonly holders: string[] = [];

  /** `what` names them in the refusal, such as "downloads". */
  constructor(
    private readonly what: string,
    private readonly limits: { each: number; inAll?: number },
  ) {}

  async run<T>(holder: string, transfer: () => Promise<T>): Promise<T> {
    const { holders, what, limits } = this;
    if (holders.length === limits.inAll || holders.filter((other) => other === holder).length === limits.each)
      throw new ClientError('RATE_LIMITED', `Too many ${what} are under way. Try again in ${RETRY_SECONDS} s.`, {
        retryAfterSeconds: RETRY_SECONDS,
      });
    holders.push(holder);
    try {
      return await transfer();
    } finally {
      holders.splice(holders.indexOf(holder), 1);
    }
  }
}
