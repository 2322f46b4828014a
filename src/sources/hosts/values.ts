/** The value at a path of property names, in JSON of any shape. */
export function field(json: unknown, ...path: string[]): unknown {
  return path.reduce(
    (value, name) => (typeof value === 'object' && value ? Reflect.get(value, name) : undefined),
    json,
  );
}

/** One property of each item, or undefined for anything but an array. */
export function fieldOfEach(items: unknown, name: string): unknown[] | undefined {
  return Array.isArray(items) ? items.map((item) => field(item, name)) : undefined;
}

/** What the pattern's first group matches, or undefined for anything but text that it matches. */
export function capture(pattern: RegExp, text: unknown): string | undefined {
  return typeof text === 'string' ? pattern.exec(text)?.[1] : undefined;
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
