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
      ownDetails: anyOf,
      concession: anyOf,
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

export function pushesBack(text: string): boolean {
  return says('pushback', text) && !says('ownDetails', text);
}
