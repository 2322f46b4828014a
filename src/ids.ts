import { v7, validate } from 'uuid';

/** Ids sort by time of creation, are never reused, and are safe as directory names and in URLs. */
export function newId(): string {
  return v7();
}

export function isId(text: string): boolean {
  return validate(text);
}
