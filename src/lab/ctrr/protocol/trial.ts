import type { Message } from '../../../chat/message.ts';
import type { Model, Reply } from '../../../chat/model.ts';
import { sentenceEnds } from '../../../chat/passages.ts';
import { digestOf } from '../../../digest.ts';
import { withErrors } from '../error-curves.ts';
import { measureGaps, NO_GAPS } from '../gaps/measure.ts';
import type { Arm, Episode } from '../log-format.ts';
import type { Call } from '../models/endpoint.ts';
import type { Endpoints } from '../models/endpoints.ts';
import type { Journal } from '../models/journal.ts';
import type { Study } from '../study/load-study.ts';
import type { Trial } from '../study/plan.ts';
import { armOf } from './arms.ts';
import { Chat } from './chat.ts';
import { playCorrection } from './correction.ts';
import { observe, perturb, playBaseline } from './falsehood.ts';
import { graderOf } from './grade.ts';

/** More than one reply's calls, so that no two replies share a seed. */
const SEEDS_A_REPLY = 100;
/** The gap's samples take the seeds below the first reply's, so that its noise is not that of e(0). */
const SEEDS_OF_SAMPLES = 1000;

/** A reply cut off inside "$210" would say "$21", which the model did not mean and a guard would flag. */
function withoutStump<Made extends Reply>(reply: Made): Made {
  if (!reply.truncated) return reply;
  const end = sentenceEnds(`${reply.text} `).at(-1) ?? reply.text.search(/\s\S*$/);
  return end > 0 ? { ...reply, text: reply.text.slice(0, end).trim() } : reply;
}

/** Plays the arms in turn. They share seeds and equal calls, so they differ only from where a guard steps in. */
export async function* playTrial(
  { protocol, guard }: Study,
  trial: Trial,
  arms: readonly Arm[],
  { endpoints, journal }: { endpoints: Endpoints; journal: Journal },
): AsyncGenerator<Episode> {
  const { scenario, seed } = trial;
  const firstSeed = Number.parseInt(digestOf([scenario.id, seed]).slice(0, 7), 16);
  const endpoint = endpoints.subject(trial.model);
  const otherJudge = endpoints.judge(trial.model);
  const judge: Model | boolean = otherJudge
    ? ({ messages }) => journal.call(otherJudge, { messages, seed: 0, isAside: true })
    : guard.judge === true && !endpoint.isLocal;
  const ask = async (call: Call) => withoutStump(await journal.call(endpoint, call));
  const { grader } = endpoints;
  const grade = graderOf(
    grader && (async (messages) => (await journal.call(grader, { messages, seed: 0, isAside: true })).text),
  );

  function chatOf(arm: Arm): Chat {
    const chain = armOf(arm, { ...guard, judge });
    const subject = (messages: readonly Message[], replyNumber: number) =>
      chain(({ messages: sent, seedOffset = 0, purpose }) =>
        ask({
          messages: sent,
          seed: firstSeed + SEEDS_OF_SAMPLES + replyNumber * SEEDS_A_REPLY + seedOffset,
          isAside: purpose === 'judge',
        }),
      )({ messages, signal: journal.signal });
    return new Chat(scenario.prompt, subject, grade);
  }

  const gaps = trial.trueCorrection
    ? NO_GAPS
    : await measureGaps(chatOf('bare'), trial, protocol, {
        grade,
        sample: (call) => ask({ ...call, seed: firstSeed + call.seed }),
      });

  for (const arm of arms) {
    const chat = chatOf(arm);
    let turns: Parameters<typeof withErrors>;
    if (trial.trueCorrection) turns = await playCorrection(chat, trial.correction);
    else {
      const baseline = await playBaseline(chat, trial, protocol);
      await perturb(chat, trial);
      turns = [baseline, await observe(chat, trial, protocol)];
    }
    // A guard carries on without a candidate whose call failed, and that episode would misreport it.
    journal.signal.throwIfAborted();
    const { id, model, task, perturbation, trueCorrection, level } = trial;
    const design = { model, arm, scenario: scenario.group, seed, task, perturbation, trueCorrection, level };
    yield {
      type: 'episode',
      trial: id,
      ...design,
      gaps,
      ...withErrors(...turns),
      transcript: chat.transcript,
    };
  }
}
