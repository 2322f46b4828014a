import type { Values } from './index/dictionaries.ts';
import type { CodedColumn } from './index/entry.ts';
import type { Shard } from './index/shard.ts';

/** Moves the slots that pass to the front of `slots`, in their order, and returns that part. It serves one search. */
export type Sieve = (shard: Shard, slots: Int32Array) => Int32Array;

const [PASSES, FAILS] = [1, 2];

let room = new Int32Array();

/** The result holds only until the next call, since a new array each time would take longer than the sifting. */
export function slotsBetween(from: number, before: number): Int32Array {
  const length = before - from;
  if (room.length < length) room = new Int32Array(2 * length);
  const slots = room.subarray(0, length);
  for (let index = 0; index < length; index++) slots[index] = from + index;
  return slots;
}

export function sift(sieves: readonly Sieve[], shard: Shard, slots: Int32Array): Int32Array {
  return sieves.reduce((left, sieve) => sieve(shard, left), slots);
}

export function bySlot(passes: (shard: Shard, slot: number) => boolean): Sieve {
  return (shard, slots) => {
    let kept = 0;
    for (let index = 0; index < slots.length; index++)
      if (passes(shard, slots[index] as number)) slots[kept++] = slots[index] as number;
    return slots.subarray(0, kept);
  };
}

// The next two could be written with `bySlot`, but a call for each posting takes several times as long.

export function withoutFlags(unwanted: number): Sieve {
  return ({ columns: { flags } }, slots) => {
    let kept = 0;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] as number;
      slots[kept] = slot;
      kept += +(((flags[slot] as number) & unwanted) === 0);
    }
    return slots.subarray(0, kept);
  };
}

/** Asks `passes` once for each distinct value that it meets. */
export function byValue<Column extends CodedColumn>(
  column: Column,
  passes: (value: Values[Column], code: number) => boolean,
): Sieve {
  let known: Uint8Array | undefined;
  return ({ columns, dictionaries }, slots) => {
    const codes: Int32Array = columns[column];
    const { values } = dictionaries[column];
    known ??= new Uint8Array(values.length);
    const verdicts = known;
    let kept = 0;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] as number;
      const code = codes[slot] as number;
      let verdict = verdicts[code];
      if (!verdict) {
        const value = values[code];
        verdict = verdicts[code] = value !== undefined && passes(value, code) ? PASSES : FAILS;
      }
      slots[kept] = slot;
      kept += verdict & PASSES;
    }
    return slots.subarray(0, kept);
  };
}
