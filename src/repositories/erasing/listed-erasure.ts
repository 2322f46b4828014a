import { z } from 'zod';

export type ErasureKind = 'FILES' | 'SUBJECT' | 'RETENTION';

const id = z.uuid();
const hex = (length: number): z.ZodString => z.string().regex(new RegExp(`^[0-9a-f]{${length}}$`));
const common = {
  id,
  upTo: z.iso.datetime().transform((text) => new Date(text)),
  marks: z.array(z.object({ repositoryId: id, mark: hex(32) })),
};

/** An erasure of files as a list of erasures has it: enough to repeat it, and no name. */
export const listedErasure = z.discriminatedUnion('kind', [
  z.object({ ...common, kind: z.enum(['FILES', 'RETENTION']), accountId: id, repositoryId: id }),
  z.object({ ...common, kind: z.literal('SUBJECT'), accountId: id.nullable(), subjectHash: hex(64) }),
]);

export type ListedErasure = z.output<typeof listedErasure>;
