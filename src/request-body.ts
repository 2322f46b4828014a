import type { IncomingMessage } from 'node:http';
import { finished, PassThrough } from 'node:stream';

/** The request's body. Leaving the loop early keeps the connection, so that the error can still be sent. */
export async function* bodyOf(request: IncomingMessage): AsyncGenerator<Buffer> {
  // The request's own iterator joins the chunks that wait, which leaves a second copy of the body as garbage.
  const chunks = new PassThrough({ objectMode: true, highWaterMark: 1 });
  finished(request, (error) => error && chunks.destroy(error));
  try {
    yield* request.pipe(chunks);
  } finally {
    // Some clients read no reply until they have sent everything.
    request.unpipe(chunks).resume();
  }
}
