import { LRUCache } from 'lru-cache';

const forgetters: (() => void)[] = [];

/** A cache, for the whole process, of what was worked out from accounts' text. A purge empties it. */
export function textMemo<Value extends NonNullable<unknown>>(
  options: LRUCache.Options<string, Value, unknown>,
): LRUCache<string, Value> {
  const memo = new LRUCache(options);
  onForgetTexts(() => memo.clear());
  return memo;
}

export function onForgetTexts(forget: () => void): void {
  forgetters.push(forget);
}

export function forgetTexts(): void {
  for (const forget of forgetters) forget();
}
