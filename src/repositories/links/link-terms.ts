import { z } from 'zod';
import { DAY, SECOND } from '../../clock.ts';
import { ClientError } from '../../errors.ts';
import { httpUrl } from '../../text.ts';
import type { UploadBody } from '../uploads.ts';

export const DEFAULT_LIFE_SECONDS = 3600;
export const DEFAULT_MAX_BYTES = 25 * 1024 * 1024;
const LONGEST_LIFE_SECONDS = (7 * DAY) / SECOND;

export const linkLife = z.object({
  expiresInSeconds: z
    .number()
    .min(1, 'must be at least 1')
    .max(LONGEST_LIFE_SECONDS, `must be at most ${LONGEST_LIFE_SECONDS}, which is 7 days`),
});

const mediaType = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\w.+-]{1,100}\/([\w.+-]{1,100}|\*)$/, 'must be a media type such as application/pdf or image/*');

export const uploadTerms = z.object({
  maxBytes: z.number().min(1, 'must be at least 1'),
  contentTypes: z.array(mediaType).min(1, 'must not be empty. Leave it out to allow any type').max(50).nullish(),
  redirectUrl: httpUrl.nullish(),
});

export function requireAllowedType(contentType: string, allowed: readonly string[] | null): void {
  if (!allowed || allowed.includes(contentType) || allowed.includes(contentType.replace(/\/.*/, '/*'))) return;
  throw new ClientError(
    'UNSUPPORTED_MEDIA_TYPE',
    `This link takes ${allowed.join(', ')}, and the file is ${contentType}.`,
  );
}

/** The same body, refused as soon as it declares or reaches more than `maxBytes`. */
export function limitedTo<Body extends UploadBody>(body: Body, maxBytes: number): Body {
  const check = (size: number): void => {
    if (size > maxBytes)
      throw new ClientError(
        'PAYLOAD_TOO_LARGE',
        `This link takes a file of at most ${maxBytes.toLocaleString('en')} bytes.`,
        { maxBytes },
      );
  };
  async function* bytes(): AsyncGenerator<Uint8Array> {
    let size = 0;
    for await (const chunk of body.bytes) {
      size += chunk.byteLength;
      check(size);
      yield chunk;
    }
  }
  check(body.declaredSize ?? 0);
  return { ...body, bytes: bytes() };
}
