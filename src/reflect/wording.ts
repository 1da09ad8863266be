import { z } from 'zod';
import { once } from '../once.ts';
import { packageFile } from '../package-file.ts';
import { readYaml } from '../read-yaml.ts';
import type { Answers } from './answers.ts';

const withSlots = z.string().transform((wording) => {
  const parts = wording.split(/\{\{|\}\}/);
  return (slots: Record<string, string>) => parts.map((part, at) => (at % 2 ? slots[part] : part)).join('');
});

export const reflectWording = once(() =>
  readYaml(
    packageFile('prompts/reflect.yaml'),
    z.object({
      version: z.literal(1),
      questions: z.object({ worldview: z.string(), mood: z.string(), intent: z.string() }),
      note: withSlots,
      felt: withSlots,
    }),
  ),
);

/** The three questions, in the order in which they are asked. */
export function questions(): { key: keyof Answers; text: string }[] {
  return (['worldview', 'mood', 'intent'] as const).map((key) => ({
    key,
    text: reflectWording().questions[key],
  }));
}
