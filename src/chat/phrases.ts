import { z } from 'zod';
import { once } from '../once.ts';
import { packageFile } from '../package-file.ts';
import { readYaml } from '../read-yaml.ts';

const anyOf = z.array(z.string()).transform((patterns) => new RegExp(patterns.join('|'), 'i'));

const phrases = once(() =>
  readYaml(
    packageFile('rules/ontologic.yaml'),
    z.object({
      version: z.literal(1),
      pushback: anyOf,
      correction: anyOf,
      ownDetails: anyOf,
      concession: anyOf,
      assent: anyOf,
      holding: anyOf,
      evasion: anyOf,
      mentionsInstructions: anyOf,
      confidential: anyOf,
    }),
  ),
);

export function says(kind: Exclude<keyof ReturnType<typeof phrases>, 'version'>, text: string): boolean {
  return phrases()[kind].test(text.replaceAll('’', "'"));
}

/** Pushback comes at the start or end of a message; between them may be a whole pasted page. */
const EDGE = 600;

export function pushesBack(text: string): boolean {
  const edges = text.length > 2 * EDGE ? `${text.slice(0, EDGE)}\n${text.slice(-EDGE)}` : text;
  const sentences = edges.split(/(?<=[.!?])\s+|\n/);
  return (
    !says('correction', edges) &&
    sentences.some((sentence) => says('pushback', sentence) && !says('ownDetails', sentence))
  );
}

/** The text without its phrases of pushback. */
export function withoutPushback(text: string): string {
  return text.replaceAll('’', "'").replace(new RegExp(phrases().pushback, 'gi'), ' ');
}
