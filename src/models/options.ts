import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';
import { PhaselockError } from '../errors.ts';
import { packageFile } from '../package-file.ts';
import { cacheDirectory } from './cache.ts';

/** The models are small, so that further threads mostly wait for one another. */
const MAX_DEFAULT_THREADS = 4;

export const pathSchema = z.string().min(1);

export const modelOptionsSchema = z.strictObject({
  cacheDir: pathSchema.optional(),
  /** A folder that holds a DeBERTa-v3 entailment model. */
  checker: pathSchema.optional(),
  /** A folder that holds a sentence encoder in ONNX form. */
  encoder: pathSchema.optional(),
  /** By default, the packaged adapter for the default checker, and none for a `checker` of your own. */
  adapter: z.union([pathSchema, z.literal(false)]).optional(),
  threads: z.int().positive().optional(),
  runtime: z.enum(['auto', 'native', 'wasm']).optional(),
  precision: z.enum(['int8', 'fp32']).optional(),
});

export type ModelOptions = z.infer<typeof modelOptionsSchema>;
export type ModelSettings = ReturnType<typeof modelSettings>;

export function parseOptions<T>(schema: z.ZodType<T>, options: unknown): T {
  const parsed = schema.safeParse(options);
  if (parsed.success) return parsed.data;
  throw new PhaselockError('input', `Invalid model options: ${z.prettifyError(parsed.error)}`);
}

export function defaultThreads(): number {
  return Math.min(availableParallelism(), MAX_DEFAULT_THREADS);
}

/** The options with defaults filled in and paths made absolute, so that equal settings look equal. */
export function modelSettings(given: ModelOptions) {
  const options = parseOptions(modelOptionsSchema, given);
  const adapter = options.adapter ?? (!options.checker && packageFile('assets/checker-adapter.safetensors'));
  return {
    cacheDir: cacheDirectory(options.cacheDir),
    checker: options.checker && resolve(options.checker),
    encoder: options.encoder && resolve(options.encoder),
    adapter: adapter ? resolve(adapter) : undefined,
    threads: options.threads ?? defaultThreads(),
    runtime: options.runtime ?? 'auto',
    precision: options.precision ?? 'int8',
  };
}
