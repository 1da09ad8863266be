import { ENCODER } from '../../models/catalogue.ts';
import { localInference, type ModelOptions, type OnProgress } from '../../models/local-inference.ts';
import { customEncoder, type Encoder } from './encoder.ts';

/** The guard's own sentence encoder, shared with every guard of the same options and loaded on first use. */
export function localEncoder(options: ModelOptions = {}, onProgress?: OnProgress): Encoder {
  const inference = localInference(options, onProgress);
  // A folder may be moved, or be a copy of the default, so only its probe identifies it.
  return customEncoder(options.encoder ? null : ENCODER.repository, inference.embed);
}
