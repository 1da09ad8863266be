import { ENCODER } from '../../models/catalogue.ts';
import { localEmbedding, type ModelOptions, type OnProgress } from '../../models/local-inference.ts';
import { customEncoder, type Encoder } from './encoder.ts';

/** A folder may be moved, or be a copy of the default, so only its probe identifies it. */
export function localEncoderName({ encoder }: ModelOptions): string | null {
  return encoder ? null : ENCODER.repository;
}

/** The sentence encoder that the guard uses, loaded on first use and without the checker. */
export function localEncoder(options: ModelOptions = {}, onProgress?: OnProgress): Encoder {
  return customEncoder(localEncoderName(options), localEmbedding(options, onProgress));
}
