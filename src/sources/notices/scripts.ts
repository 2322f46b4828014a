import type { Line } from './outline.ts';
import { namesOf } from './selector.ts';

/** A box with more lines than this holds more than a message. */
const MESSAGE_LINES = 3;
const LOOK_UP = /ById\(\s*["'`]([\w-]{1,80})|\(\s*["'`]([.#][\w-]{1,80})["'`]/g;

/** The ids and classes by which scripts look elements up, written as selectors. */
export function namesInScripts(scripts: readonly string[]): Set<string> {
  const names = new Set<string>();
  for (const [, id, selector] of scripts.join('\n').matchAll(LOOK_UP)) names.add(selector ?? `#${id}`);
  return names;
}

/** A script that looks a message up may well be deciding whether to show it. */
export function isHandledByScript({ element }: Line, scripted: ReadonlySet<string>): boolean {
  return element.path.some(
    (box) => box.endLine - box.firstLine <= MESSAGE_LINES && namesOf(box).some((name) => scripted.has(name)),
  );
}
