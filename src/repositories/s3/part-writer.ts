import type { Bucket, MultipartId, ObjectId } from './bucket.ts';

const MB = 1024 * 1024;
/** S3 takes no smaller part, except as the last. */
const MIN_PART_BYTES = 5 * MB;
const MAX_PARTS = 10_000;

/** Sends a stream as the parts of a multipart upload. It holds two in memory: one on its way, and one that is filling. */
export class PartWriter {
  private readonly partBytes: number;
  private readonly etags: string[] = [];
  private chunks: Uint8Array[] = [];
  private heldBytes = 0;
  private sending: Promise<unknown> | undefined;

  constructor(
    private readonly bucket: Bucket,
    private readonly multipart: MultipartId,
    maxBytes: number,
  ) {
    this.partBytes = Math.max(MIN_PART_BYTES, Math.ceil(maxBytes / MAX_PARTS));
  }

  /** Every part but the last has the same size, which some stores insist on. */
  async write(chunk: Uint8Array): Promise<void> {
    for (let rest = chunk; rest.byteLength > 0; ) {
      const taken = rest.subarray(0, this.partBytes - this.heldBytes);
      rest = rest.subarray(taken.byteLength);
      this.chunks.push(taken);
      this.heldBytes += taken.byteLength;
      if (this.heldBytes === this.partBytes) await this.startPart();
    }
  }

  async complete(): Promise<ObjectId> {
    if (this.heldBytes > 0 || !this.sending) await this.startPart();
    await this.sending;
    return this.bucket.completeMultipart(this.multipart, this.etags);
  }

  /** Waits for the part that is on its way, which could otherwise outlive the abort. */
  async abort(): Promise<void> {
    await this.sending?.catch(() => {});
    await this.bucket.abortMultipart(this.multipart);
  }

  private async startPart(): Promise<void> {
    await this.sending;
    const part = Buffer.concat(this.chunks);
    [this.chunks, this.heldBytes] = [[], 0];
    this.sending = this.bucket
      .putPart(this.multipart, this.etags.length + 1, part)
      .then((etag) => this.etags.push(etag));
    // Its failure is heard at the next part.
    this.sending.catch(() => {});
  }
}
