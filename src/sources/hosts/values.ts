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

/** The text or number at a path, as text. Blank is none. */
export function textAt(json: unknown, ...path: string[]): string | undefined {
  const value = field(json, ...path);
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() || undefined : undefined;
}

/** The items of the array at a path. Any other value but null counts as one item. */
export function itemsAt(json: unknown, ...path: string[]): unknown[] {
  return [field(json, ...path) ?? []].flat();
}

const VENDORS_OWN =
  /^(?:www|api|app|apply|assets|blog|cdn|developers?|docs|help|jobs|resources|static\w*|status|support)$/;

/** The customer's name in a host name such as `acme.vendor.com`, which the pattern's first group matches. */
export function tenantAt(pattern: RegExp, { hostname }: URL): string | undefined {
  const name = capture(pattern, hostname);
  return name && !VENDORS_OWN.test(name) ? name : undefined;
}

/** A part of a URL's path, without its percent signs. */
export function decoded(segment: string): string {
  return new URLSearchParams(`name=${segment}`).get('name') ?? segment;
}

/** A stand-in for the company's name on its own domain: `acme` for `careers.acme.com`. */
export function siteName({ hostname }: URL): string {
  const labels = hostname.split('.');
  return labels.slice(0, -1).findLast((label) => !/^(?:com?|org|net|ac|gov)$/.test(label)) ?? hostname;
}
