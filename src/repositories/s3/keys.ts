import { isId } from '../../ids.ts';
import type { StoreAddress } from '../file-store.ts';

export function accountPrefix(accountId: string): string {
  if (!isId(accountId)) throw new Error('An account’s prefix must be named by an id.');
  return `accounts/${accountId}/`;
}

export function keyOf({ accountId, id }: StoreAddress, name: string): string {
  return `${accountPrefix(accountId)}${id}/${name}`;
}

/** The part of a key that follows its account's prefix, up to the next slash. */
export function storeNameOf(key: string): string {
  return key.split('/')[2] ?? '';
}
