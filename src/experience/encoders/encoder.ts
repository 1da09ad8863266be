import { z } from 'zod';
import { PhaselockError } from '../../errors.ts';
import type { Inference } from '../../models/inference.ts';
import { parseWith } from '../../read-yaml.ts';
import { cosine, unit, type Vector } from '../../stats/vector.ts';
import { refuse, vectorSchema } from '../validate.ts';

/** Stored identities hold this sentence's embedding, so it must never change. */
const PROBE = 'The quiet harbour opens at 9, and I am sorry that your parcel came late!';
/** One model's embeddings differ a little from one runtime or processor to the next. */
const SAME_MODEL = 0.98;
const PROBE_DIGITS = 4;

export const encoderIdentitySchema = z.strictObject({ model: z.string().nullable(), probe: vectorSchema });

/**
 * Which space an encoder's vectors lie in, as plain JSON with no address, path or key. A name alone would miss a
 * server that swaps its model, so `probe` is the embedding of a fixed sentence. `model` is null if it is unknown.
 */
export type EncoderIdentity = z.infer<typeof encoderIdentitySchema>;

export interface Encoder extends Pick<Inference, 'embed'> {
  /** Embeds one sentence, the first time that it is asked. */
  identity(signal?: AbortSignal): Promise<EncoderIdentity>;
}

export type Embed = (texts: readonly string[], signal?: AbortSignal) => Promise<readonly Vector[]>;

function directionOf(vector: Vector | undefined): number[] | null {
  return vector?.length && Array.from(vector).every(Number.isFinite) ? unit(vector) : null;
}

/** An encoder from any function that embeds texts. Its vectors are checked, and brought to unit length. */
export function customEncoder(model: string | null, embedTexts: Embed): Encoder {
  let [size, identity]: [number?, EncoderIdentity?] = [];
  const failure = (problem: string): PhaselockError =>
    new PhaselockError('failure', `The encoder${model ? ` ${model}` : ''} ${problem}.`);

  const embed: Encoder['embed'] = async (texts, signal) => {
    signal?.throwIfAborted();
    if (texts.length === 0) return [];
    const vectors = await embedTexts(texts, signal);
    if (vectors?.length !== texts.length)
      throw failure(`gave ${vectors?.length ?? 'no'} vectors for ${texts.length} texts`);
    return Array.from(vectors, (vector) => {
      const direction = directionOf(vector);
      if (!direction) throw failure('gave a vector that is empty, all zeros or not all numbers');
      size ??= direction.length;
      if (direction.length !== size)
        throw failure(`gave vectors of ${size} and of ${direction.length} numbers`);
      return Float32Array.from(direction);
    });
  };

  return {
    embed,
    async identity(signal) {
      if (identity) return identity;
      const [probe = []] = await embed([PROBE], signal);
      // Adding 0 turns −0, which JSON cannot hold, into 0.
      identity = { model, probe: Array.from(probe, (value) => Number(value.toFixed(PROBE_DIGITS)) + 0) };
      return identity;
    },
  };
}

export function describeEncoder({ model, probe }: EncoderIdentity): string {
  return `${model ?? 'an unnamed model'} (${probe.length} dimensions)`;
}

/** Refuses an encoder other than the one that `subject`, such as a file's name, was made with. */
export async function requireEncoder(
  stored: EncoderIdentity,
  encoder: Encoder,
  { subject = 'This', signal }: { readonly subject?: string; readonly signal?: AbortSignal } = {},
): Promise<void> {
  const then = parseWith(encoderIdentitySchema, stored, `${subject}: encoder`);
  const now = await encoder.identity(signal);
  const namesAgree = then.model === null || now.model === null || then.model === now.model;
  const isAlike =
    then.probe.length === now.probe.length && (cosine(then.probe, now.probe) ?? 0) >= SAME_MODEL;
  if (namesAgree && isAlike) return;
  const [was, is] = [describeEncoder(then), describeEncoder(now)];
  const found = was === is ? 'now gives other vectors under that name' : `is ${is}`;
  refuse(
    `${subject} was made with the encoder ${was}, but the one in use ${found}. Use the first, or learn it again.`,
  );
}
