import { z } from 'zod';

const path = z.string().min(1);

export const logOptionsSchema = z
  .union(
    [
      path,
      z.strictObject({
        path,
        maxBytes: z.int({ error: 'must be a whole number of bytes, 1024 or more' }).min(1024).optional(),
        /** Full files to keep. By default none is ever deleted. */
        keep: z.int({ error: 'must be a whole number, 1 or more' }).min(1).optional(),
      }),
    ],
    { error: 'must be the path of a file, or {path, maxBytes, keep}' },
  )
  .transform((given) => (typeof given === 'string' ? { path: given } : given));

export type LogOptions = z.output<typeof logOptionsSchema>;
