import { PhaselockError } from '../../errors.ts';
import {
  describeEncoder,
  type Encoder,
  type EncoderIdentity,
  requireEncoder,
} from '../../experience/encoders/encoder.ts';
import { examples } from '../reading/examples.ts';
import { type Lens, learnLens, lensSchema } from '../reading/lens.ts';
import { shippedLens } from '../reading/shipped-lens.ts';
import { type Database, exclusively } from './database.ts';

interface Settings {
  readonly encoder: EncoderIdentity | null;
  readonly lens: unknown;
}

/** The first encoder sizes the vectors and is recorded, and any other is refused. Gives the lens for it. */
export async function bindEncoder(database: Database, encoder: Encoder): Promise<Lens> {
  const identity = await encoder.identity();
  const settings = await exclusively(database, 'settings', async (query) => {
    const [found] = await query<Settings>('SELECT encoder, lens FROM reflection_settings');
    if (found?.encoder) return found;
    const type = `vector(${identity.probe.length})`;
    await query(
      `ALTER TABLE daily_reflections ALTER worldview_embedding TYPE ${type}, ALTER intent_embedding TYPE ${type}`,
    );
    await query('UPDATE reflection_settings SET encoder = $1::text::jsonb', [JSON.stringify(identity)]);
    return { encoder: identity, lens: null };
  });

  const stored = settings.encoder ?? identity;
  await requireEncoder(stored, encoder).catch((cause) => {
    throw new PhaselockError(
      'input',
      `The reflections were made with the encoder ${describeEncoder(stored)}, but the one in use, ` +
        `${describeEncoder(identity)}, is another. Use the first, or start a new store.`,
      { cause },
    );
  });

  const known = lensSchema.safeParse(settings.lens).data;
  if (known?.digest === examples().digest) return known;
  const lens = (await shippedLens(encoder)) ?? (await learnLens(encoder));
  await database.query('UPDATE reflection_settings SET lens = $1::text::jsonb', [JSON.stringify(lens)]);
  return lens;
}
