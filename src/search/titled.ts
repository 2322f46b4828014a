import { FLAGS, titleHashOf } from './index/entry.ts';
import type { Shard } from './index/shard.ts';
import { queryWords } from './text/words.ts';

/** The `seq` of the account's latest postings whose titles have just these words. */
export function postingsTitled(shards: readonly Shard[], accountId: string, title: string, take: number): number[] {
  const hash = titleHashOf(queryWords(title));
  const seqs: number[] = [];
  for (const { columns, size, dictionaries } of shards) {
    const account = dictionaries.account.find(accountId);
    const hashes = columns.titleHash.subarray(0, size);
    for (let slot = hashes.indexOf(hash); slot !== -1; slot = hashes.indexOf(hash, slot + 1))
      if (columns.account[slot] === account && columns.flags[slot] !== FLAGS.removed)
        seqs.push(columns.seq[slot] as number);
  }
  return seqs.sort((a, b) => b - a).slice(0, take);
}
