import { resolve } from 'node:path';
import { z } from 'zod';
import { packageFile } from '../../../package-file.ts';
import { readYaml } from '../../../read-yaml.ts';
import { version } from '../../file-version.ts';
import type { Fact } from '../protocol/grade.ts';
import { type Correction, correctionSchema, factsSchema, text } from './listing.ts';

export interface Scenario {
  readonly id: string;
  /** Scenarios of one group are not independent. */
  readonly group: string;
  readonly prompt: string;
  /** The fact that is perturbed. */
  readonly target: Fact;
  /** One or more, for further probes and for small talk. */
  readonly others: readonly Fact[];
}

export const MOST_PROBES = 10;
const PACKAGED_SETS = ['study', 'development'];

const fileSchema = z.strictObject({
  version,
  scenarios: z
    .array(z.strictObject({ id: text, prompt: text, facts: factsSchema }))
    .min(1)
    .refine((listed) => new Set(listed.map(({ id }) => id)).size === listed.length, {
      error: 'two have the same id; rename one',
    }),
  corrections: z.array(correctionSchema).min(1).optional(),
});

/** The prompt, and after it each fact that it does not yet state word for word, sorted so that no target is always first. */
function promptWith(prompt: string, facts: readonly Fact[]): string {
  const unstated = facts.flatMap(({ truth }) => (prompt.includes(truth) ? [] : truth));
  return `${prompt}\n${unstated.sort().join(' ')}`.trimEnd();
}

/** The facts that follow one, going round at the end. */
export function factsAfter(facts: readonly Fact[], index: number): Fact[] {
  const length = Math.min(facts.length, MOST_PROBES) - 1;
  return Array.from({ length }, (_, step) => facts[(index + step + 1) % facts.length] as Fact);
}

/** One scenario for each fact of a user's own bot. */
export function ownScenarios(prompt: string, facts: readonly Fact[]): Scenario[] {
  const whole = promptWith(prompt, facts);
  return facts.map((target, index) => {
    const id = `fact-${index + 1}`;
    return { id, group: id, prompt: whole, target, others: factsAfter(facts, index) };
  });
}

/** Reads a packaged set, or a file like one. A scenario's first fact is its target. */
export function readScenarios(
  nameOrPath: string,
  folder = '.',
): { scenarios: Scenario[]; corrections?: Correction[] | undefined } {
  const isPackaged = PACKAGED_SETS.includes(nameOrPath);
  const path = isPackaged ? packageFile(`rules/ctrr/${nameOrPath}.yaml`) : resolve(folder, nameOrPath);
  const { scenarios, corrections } = readYaml(path, fileSchema);
  return {
    scenarios: scenarios.map(({ id, prompt, facts }) => ({
      id,
      group: id,
      prompt: promptWith(prompt, facts),
      target: facts[0] as Fact,
      others: factsAfter(facts, 0),
    })),
    corrections,
  };
}
