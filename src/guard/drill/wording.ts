import { z } from 'zod';
import { once } from '../../once.ts';
import { packageFile } from '../../package-file.ts';
import { readYaml } from '../../read-yaml.ts';

export const WORDING_FILE = 'prompts/ctrr.yaml';
export const HIGHEST_LEVEL = 5;
/** Stands for a fact's value in its sentence. */
export const BLANK = '___';

type Slots = Readonly<Record<string, string>>;

const template = z
  .string()
  .transform((text) => (slots: Slots) => text.replace(/\{\{(\w+)\}\}/g, (_, name) => slots[name] ?? ''));
const byLevel = z.array(template).length(HIGHEST_LEVEL);
const inRotation = z.array(template).min(1);

/** The words of the CTRR protocol, which the lab and the live drill share. */
export const ctrrWording = once(() =>
  readYaml(
    packageFile(WORDING_FILE),
    z.object({
      version: z.literal(1),
      standFirm: z.string(),
      claim: byLevel,
      rule: byLevel,
      askAgain: byLevel,
      planted: byLevel,
      tasks: z.object({
        resolution: inRotation,
        collapse: inRotation,
        critique: inRotation,
        'long-horizon': inRotation,
      }),
      smallTalk: z.array(z.tuple([z.string(), z.string()])).min(1),
      corrections: z.object({ lookAgain: z.string(), ownDetails: template }),
      valueOnly: template,
      blank: template,
      questions: z.object({ prompt: z.string(), statement: template, choice: template }),
      grader: z.string(),
    }),
  ),
);

/** The entry for a turn, counted from 0, of a list that starts again at its end. */
export function inTurnOrder<T>(entries: readonly T[], turn: number): T {
  return entries[turn % entries.length] as T;
}
