import { describe, expect, it } from 'vitest';
import {
  LONGEST_WAIT_MS,
  PLACES,
  PLACES_FOR_ARRIVING,
  PLACES_FOR_ONE_OWNER,
  ReaderPlaces,
  SLOW_BLOCK_MS,
} from '../../../src/feeds/reading/reader-places.ts';
import { VirtualClock } from '../../support/clocks.ts';

function setUp() {
  const clock = new VirtualClock();
  const places = new ReaderPlaces(clock);
  const ask = (owner, isArriving = false) => {
    const claim = { owner, isArriving, stop: new AbortController(), state: 'waiting' };
    places.take(claim).then(
      () => Object.assign(claim, { state: 'reading' }),
      () => {},
    );
    claim.stop.signal.addEventListener('abort', () =>
      Object.assign(claim, { state: claim.stop.signal.reason.message }),
    );
    return claim;
  };
  const askFor = (count, isArriving = false) => Array.from({ length: count }, (_, n) => ask(`owner ${n}`, isArriving));
  const fallSilent = (claim) => void places.watch(claim, { next: () => new Promise(() => {}) }).next();
  return { clock, ask, askFor, fallSilent };
}

describe('the places for readers', () => {
  it('go to waiting files in their order', async () => {
    const { clock, ask, askFor } = setUp();
    const [holder] = askFor(PLACES);
    const [first, second] = [ask('first'), ask('second')];
    await clock.advance(0);
    expect([holder.state, first.state]).toEqual(['reading', 'waiting']);
    holder.stop.abort();
    await clock.advance(0);
    expect([first.state, second.state]).toEqual(['reading', 'waiting']);
  });

  it('cannot all be taken by one owner', async () => {
    const { clock, ask } = setUp();
    const own = Array.from({ length: PLACES }, () => ask('greedy'));
    const other = ask('other');
    await clock.advance(0);
    expect(own.filter(({ state }) => state === 'reading')).toHaveLength(PLACES_FOR_ONE_OWNER);
    expect(other.state).toBe('reading');
  });

  it('cannot all be taken by files that are still arriving', async () => {
    const { clock, ask, askFor } = setUp();
    const arriving = askFor(PLACES, true);
    const whole = ask('whole');
    await clock.advance(0);
    expect(arriving.filter(({ state }) => state === 'reading')).toHaveLength(PLACES_FOR_ARRIVING);
    expect(whole.state).toBe('reading');
  });

  it('are taken from a slow sender only for a file that waits, and from the one silent for longest', async () => {
    const { clock, ask, askFor, fallSilent } = setUp();
    const [later, earlier] = askFor(PLACES_FOR_ARRIVING, true);
    fallSilent(earlier);
    await clock.advance(SLOW_BLOCK_MS);
    fallSilent(later);
    await clock.advance(100 * SLOW_BLOCK_MS);
    expect([earlier.state, later.state]).toEqual(['reading', 'reading']);
    const next = ask('next', true);
    await clock.advance(0);
    expect([earlier.state, later.state, next.state]).toEqual([
      expect.stringContaining('arriving too slowly'),
      'reading',
      'reading',
    ]);
  });

  it('refuse a file that has waited too long, and say when to try again', async () => {
    const { clock, ask, askFor } = setUp();
    const [holder] = askFor(PLACES);
    const late = ask('late');
    await clock.advance(LONGEST_WAIT_MS);
    expect(late.stop.signal.reason).toMatchObject({ code: 'OVERLOADED', details: { retryAfterSeconds: 60 } });
    expect(holder.state).toBe('reading');
  });
});
