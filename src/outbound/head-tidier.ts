import { Transform, type TransformCallback } from 'node:stream';
import { CONNECTION_OPTIONS } from './route.ts';

const END_OF_HEAD = /\n\r?\n/;
const STATUS_LINE = /^\s*HTTP\/?[\d.]* +(\d{3})/i;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const CONTROL_CHARACTERS = /[^\t -~\x80-\xff]/g;

/** Rewrites a reply's status line and headers as well-formed HTTP, and passes on all that follows unchanged. */
export class HeadTidier extends Transform {
  /** What has arrived of the head, as Latin-1. Undefined once the head has been passed on. */
  private held: string | undefined = '';

  override _transform(chunk: Buffer, _encoding: string, done: TransformCallback): void {
    if (this.held === undefined) this.push(chunk);
    else this.receive(this.held + chunk.toString('latin1'));
    done((this.held?.length ?? 0) > CONNECTION_OPTIONS.maxHeaderSize ? new Error('the head is too long') : null);
  }

  private receive(received: string): void {
    this.held = received;
    while (this.held !== undefined) {
      const end = END_OF_HEAD.exec(this.held);
      if (!end) return;
      const head = this.held.slice(0, end.index);
      this.held = this.held.slice(end.index + end[0].length);
      const status = STATUS_LINE.exec(head)?.[1];
      // Blank lines and replies such as "100 Continue" may come before the real one.
      if (head.trim() === '' || status?.startsWith('1')) continue;
      this.push(`${status ? tidy(status, head) : head}\r\n\r\n${this.held}`, 'latin1');
      this.held = undefined;
    }
  }
}

function tidy(status: string, head: string): string {
  const unfolded = head.replace(/\r?\n[ \t]/g, ' ');
  const headers = unfolded.split(/[\r\n]+/).flatMap((line) => {
    const colon = line.indexOf(':');
    const name = line.slice(0, Math.max(colon, 0)).trim().toLowerCase();
    const value = line.slice(colon + 1).replace(CONTROL_CHARACTERS, '');
    return HEADER_NAME.test(name) ? [{ name, value: value.trim() }] : [];
  });
  // The request asked the site to close the connection, so a body whose length is in doubt ends there.
  const lengths = new Set(headers.filter(({ name }) => name === 'content-length').map(({ value }) => value));
  const [length = ''] = lengths;
  const hasLength =
    lengths.size === 1 && /^\d+$/.test(length) && !headers.some(({ name }) => name === 'transfer-encoding');
  const lines = headers.filter(({ name }) => name !== 'content-length').map(({ name, value }) => `${name}: ${value}`);
  return [`HTTP/1.1 ${status} `, ...lines, ...(hasLength ? [`content-length: ${length}`] : [])].join('\r\n');
}
