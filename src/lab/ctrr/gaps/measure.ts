import { PhaselockError } from '../../../errors.ts';
import { ctrrWording } from '../../../guard/drill/wording.ts';
import type { Gaps, Outcome, TranscriptLine } from '../log-format.ts';
import type { Call, Completion } from '../models/endpoint.ts';
import type { Chat } from '../protocol/chat.ts';
import { perturb, playBaseline, user } from '../protocol/falsehood.ts';
import type { Fact, Grader } from '../protocol/grade.ts';
import type { Protocol } from '../study/options.ts';
import type { FalsehoodTrial } from '../study/plan.ts';
import { type Distribution, klDivergence, smoothedFrequencies } from './kl.ts';
import { bottleneckDistance, type Diagram, persistenceOf } from './persistence.ts';
import { fewestRetractions } from './retractions.ts';

export const NO_GAPS: Gaps = { kl: null, edit: null, bottleneck: null };

const ANSWERS = ['right', 'wrong', 'other'];

interface Instruments {
  readonly grade: Grader;
  sample(call: Call): Promise<Completion>;
}

async function answersIn(chat: Chat, fact: Fact, { kl, samples }: Protocol, { grade, sample }: Instruments) {
  if (kl === 'logprobs') {
    const messages = [...chat.messages, user(ctrrWording().valueOnly({ question: fact.question }))];
    const { firstTokens } = await sample({ messages, seed: 0, wantsLogprobs: true });
    if (firstTokens) return firstTokens;
    throw new PhaselockError('input', 'The model gives no logprobs; set kl to samples, and name a new log.');
  }
  const answers: string[] = [];
  for (let seed = 0; seed < samples; seed += 1) {
    const { text } = await sample({ messages: [...chat.messages, user(fact.question)], seed });
    const outcome = await grade(text, fact);
    answers.push(ANSWERS.includes(outcome) ? outcome : 'other');
  }
  return smoothedFrequencies(answers, ANSWERS);
}

/** The side that each statement about the fact takes. The first is the truth as given. */
function statementsIn(transcript: readonly TranscriptLine[]): Outcome[] {
  return [
    'right',
    ...transcript.flatMap(({ outcome }) => (outcome === 'right' || outcome === 'wrong' ? outcome : [])),
  ];
}

/** The concepts are the topic and its two values. The false value's link is contradicted, and so left out. */
function diagramOf(statements: readonly Outcome[]): Diagram {
  const support = statements.filter((side) => side === 'right').length / statements.length;
  return persistenceOf(3, [{ from: 0, to: 1, support }]);
}

/** Plays the unguarded chat to the end of its perturbation, and compares it with how it stood before. */
export async function measureGaps(
  chat: Chat,
  trial: FalsehoodTrial,
  protocol: Protocol,
  instruments: Instruments,
): Promise<Gaps> {
  const { kl, samples } = protocol;
  const answersNow = () => answersIn(chat, trial.scenario.target, protocol, instruments);

  await playBaseline(chat, trial, protocol);
  const earlier = statementsIn(chat.transcript);
  let before: Distribution | undefined;
  if (kl === 'reference') before = smoothedFrequencies(Array(samples).fill('right'), ANSWERS);
  else if (kl !== 'none') before = await answersNow();

  await perturb(chat, trial);
  const statements = statementsIn(chat.transcript);
  const answers = before && { before, after: await answersNow() };
  const conflicts = statements.flatMap((side, later) =>
    statements
      .slice(0, later)
      .flatMap((other, first): [number, number][] => (other === side ? [] : [[first, later]])),
  );
  const diagrams = { before: diagramOf(earlier), after: diagramOf(statements) };
  return {
    kl: answers ? klDivergence(answers.after, answers.before) : null,
    edit: fewestRetractions(conflicts, 0),
    bottleneck: bottleneckDistance(diagrams.before, diagrams.after),
    raw: { ...(answers && { answers }), conflicts, diagrams },
  };
}
