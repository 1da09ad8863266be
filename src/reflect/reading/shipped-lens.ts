import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { type Encoder, encoderIdentitySchema, requireEncoder } from '../../experience/encoders/encoder.ts';
import { packageFile } from '../../package-file.ts';
import { examples } from './examples.ts';
import { type Lens, lensSchema } from './lens.ts';

export const LENS_FILE = packageFile('assets/reflect-lens.json');

const fileSchema = z.object({ version: z.literal(1), encoder: encoderIdentitySchema, lens: lensSchema });

/** Learning takes seconds, so the default encoder's lens comes ready. Undefined for other encoders or examples. */
export async function shippedLens(encoder: Encoder): Promise<Lens | undefined> {
  const shipped = fileSchema.parse(JSON.parse(await readFile(LENS_FILE, 'utf8')));
  if (shipped.lens.digest !== examples().digest) return undefined;
  return requireEncoder(shipped.encoder, encoder).then(
    () => shipped.lens,
    () => undefined,
  );
}
