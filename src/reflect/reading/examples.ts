import { createHash } from 'node:crypto';
import { stemmer } from 'stemmer';
import { z } from 'zod';
import { once } from '../../once.ts';
import { packageFile } from '../../package-file.ts';
import { readYaml } from '../../read-yaml.ts';

export const linesSchema = z.string().transform((text) => text.trim().split('\n'));
const axis = z.number().min(-1).max(1);

/** Unlike the check's terms, these keep "your" and "$", which tell whom a text addresses and why. */
export function stemsOf(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}{1,40}|[$%]/gu) ?? []).map(stemmer);
}

const examplesSchema = z.object({
  version: z.literal(1),
  orders: z.array(z.string()),
  cues: z.record(z.string(), z.string().transform(stemsOf)),
  moods: z.record(z.string(), z.object({ valence: axis, arousal: axis, examples: linesSchema })),
  intents: z.record(z.string(), linesSchema),
  ordinary: linesSchema,
  distress: linesSchema,
  foreign: z.record(z.string(), linesSchema),
});

export const examples = once(() => {
  const file = readYaml(packageFile('rules/reflect.yaml'), examplesSchema);
  return {
    ...file,
    digest: createHash('sha256').update(JSON.stringify(file)).digest('hex'),
    orders: new RegExp(file.orders.join('|'), 'i'),
    cues: Object.values(file.cues).map((stems) => new Set(stems)),
  };
});
