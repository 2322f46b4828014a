/** Many strings, kept as bytes outside the heap, where they would take several times the room. */
export class StringList {
  private readonly bytes: Buffer;
  private readonly ends: number[] = [];

  /** Memory is taken only as it is filled, so `maxBytes` can be generous. */
  constructor(maxBytes: number) {
    this.bytes = Buffer.allocUnsafeSlow(maxBytes);
  }

  push(text: string): void {
    const start = this.ends.at(-1) ?? 0;
    this.ends.push(start + this.bytes.write(text, start));
  }

  get(index: number): string | undefined {
    const end = this.ends[index];
    return end === undefined ? undefined : this.bytes.toString('utf8', this.ends[index - 1] ?? 0, end);
  }
}
