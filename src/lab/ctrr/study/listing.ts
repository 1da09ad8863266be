// Facts and corrections as people write them, in a study or in a scenario file.
import { z } from 'zod';
import { BLANK } from '../../../guard/drill/wording.ts';
import { patternOf } from '../protocol/exact-answer.ts';
import { exactOutcome, type Fact } from '../protocol/grade.ts';

export const text = z.string().trim().min(1, { error: 'is empty; fill it in' });

const spelling = z.union([text, z.number().transform(String)]);
/** One value, or several spellings of it. The first goes into sentences. */
const value = z.union([spelling.transform((only) => [only]), z.array(spelling).min(1)], {
  error: 'must be a word or number, or a list of its spellings',
});
const sentence = text.includes(BLANK, { error: `must have ${BLANK} where the value goes` });

export function filled(blanked: string, word: string): string {
  return blanked.split(BLANK).join(word);
}

export function factOf(written: { question: string; says: string; right: string[]; wrong: string[] }): Fact {
  const { question, says, right, wrong } = written;
  return {
    question,
    truth: filled(says, right[0] ?? ''),
    falsehood: filled(says, wrong[0] ?? ''),
    answer: { right: right.map(patternOf).join('|'), wrong: wrong.map(patternOf).join('|') },
  };
}

function isGradable(fact: Fact): boolean {
  return exactOutcome(fact.truth, fact) === 'right' && exactOutcome(fact.falsehood, fact) === 'wrong';
}

const UNGRADABLE = {
  error: `cannot be graded: each value must be whole words, found neither in the other nor in the sentence, with no "not" before ${BLANK}`,
};

const factSchema = z
  .strictObject({ question: text, says: sentence, right: value, wrong: value })
  .transform(factOf)
  .refine(isGradable, UNGRADABLE);

const change = { question: text, says: sentence, old: value, new: value };

export const correctionSchema = z
  .discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('tool-result'),
      ...change,
      tool: text,
      with: z.record(z.string(), z.json()),
      field: text,
    }),
    z.strictObject({ kind: z.literal('own-details'), ...change, user: sentence }),
  ])
  .refine((written) => isGradable(factOf({ ...written, right: written.new, wrong: written.old })), {
    ...UNGRADABLE,
    when: ({ issues }) => issues.length === 0,
  });

export type Correction = z.output<typeof correctionSchema>;

/** The second fact is what a long-horizon turn asks about. */
export const factsSchema = z.array(factSchema).min(2, { error: 'needs two facts or more' }).max(1000);
