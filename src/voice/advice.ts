import { z } from 'zod';
import { once } from '../once.ts';
import { packageFile } from '../package-file.ts';
import { readYaml } from '../read-yaml.ts';
import { type Departure, HABIT_NAMES } from './habits.ts';

/** A model follows a few instructions better than many. */
const MOST_ADVICE = 5;

const wording = once(() =>
  readYaml(
    packageFile('prompts/voice.yaml'),
    z.object({
      version: z.literal(1),
      habits: z.record(
        z.enum(HABIT_NAMES),
        z.strictObject({ more: z.string().optional(), less: z.string() }),
      ),
    }),
  ),
);

/** Instructions that a model or a person can follow. */
export function adviceFor(departures: readonly Departure[]): string[] {
  return departures
    .flatMap(({ habit, wanted }) => wording().habits[habit][wanted] ?? [])
    .slice(0, MOST_ADVICE);
}
