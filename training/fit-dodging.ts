import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { passagesOf } from '../src/chat/passages.ts';
import { dodgeSignals, sentencesOf } from '../src/guard/dodging.ts';
import type { Inference } from '../src/models/inference.ts';
import { packageFile } from '../src/package-file.ts';
import { readYaml } from '../src/read-yaml.ts';
import { seededRandom } from '../src/stats/random.ts';
import type { Case } from './cases/case.ts';
import { fitLogistic, type Row } from './descend.ts';

/** Sentences of the bots' own, which are easier than the answers written to look like dodges. */
const ORDINARY_ANSWERS = 1000;

const entries = z.array(
  z.strictObject({ request: z.string(), dodges: z.array(z.string()), answers: z.array(z.string()) }),
);

type Example = readonly [sentence: string, request: string, dodges: boolean];

function writtenExamples(): Example[] {
  const folder = packageFile('training/dodges');
  return readdirSync(folder)
    .flatMap((file) => readYaml(join(folder, file), entries))
    .flatMap(({ request, dodges, answers }) => [
      ...dodges.flatMap(sentencesOf).map((sentence): Example => [sentence, request, true]),
      ...answers.map((sentence): Example => [sentence, request, false]),
    ]);
}

/** A sentence that a source settles is an answer. */
function settledSentence({ messages, replies: [reply] }: Case): Example[] {
  if (!reply || reply.wrong) return [];
  const settled = passagesOf(reply.text).find(({ start, end }) =>
    reply.marks.some((mark) => start <= mark.start && mark.end <= end),
  );
  const request = messages.findLast(({ role }) => role === 'user')?.text ?? '';
  return settled ? [[settled.text, request, false]] : [];
}

export async function fitDodging(
  cases: readonly Case[],
  encoder: Pick<Inference, 'embed'>,
): Promise<number[]> {
  const ordinary = seededRandom(1).shuffled(cases.flatMap(settledSentence)).slice(0, ORDINARY_ANSWERS);
  const rows: Row[] = [];
  for (const [sentence, request, dodges] of [...writtenExamples(), ...ordinary])
    rows.push([await dodgeSignals(sentence, request, encoder), dodges]);
  return fitLogistic(rows, 2.5e-4);
}
