import { CookieJar } from 'tough-cookie';

// About what browsers keep.
const MAX_COOKIES_PER_REPLY = 50;
const MAX_COOKIE_LENGTH = 4096;

/** The cookies of one visit. They are parsed only if another request follows, and most visits are one request. */
export class Cookies {
  private readonly unparsed: { url: URL; cookie: string }[] = [];
  private jar?: CookieJar;

  keep(url: URL, cookies: readonly string[]): void {
    for (const cookie of cookies.slice(0, MAX_COOKIES_PER_REPLY)) {
      if (cookie.length <= MAX_COOKIE_LENGTH) this.unparsed.push({ url, cookie });
    }
  }

  /** The `Cookie` header for a request to `target`, if any cookie belongs to it. */
  headerFor(target: URL): string | undefined {
    for (const { url, cookie } of this.unparsed.splice(0)) {
      this.jar ??= new CookieJar(undefined, { looseMode: true });
      this.jar.setCookieSync(cookie, url.href, { ignoreError: true });
    }
    return this.jar?.getCookieStringSync(target.href) || undefined;
  }
}
