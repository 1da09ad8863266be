import { shippedCalibration } from '../src/checks/calibration.ts';
import { LocalCheck } from '../src/checks/local-check.ts';
import { resultOf } from '../src/checks/result.ts';
import { asSampled, type ScoredReply, scorePool } from '../src/guard/rank.ts';
import { scorerFor } from '../src/guard/scoring.ts';
import type { Inference } from '../src/models/inference.ts';
import { groupBy } from '../src/stats/group-by.ts';
import type { Voice } from '../src/voice/voice-file.ts';
import type { Decoy, LabelledPool } from './rank-pools.ts';
import { learner, rounds, voiceRows } from './voice-rounds.ts';
import type { Part } from './voice-split.ts';

/** A pool in one order, checked and scored. */
export interface Trial {
  readonly group: string;
  readonly labels: LabelledPool['candidates'];
  readonly scored: readonly ScoredReply[];
}

const VOICE_DIET = { examples: 20, negatives: true };
const FILLER = ' I think that is really very interesting, and it is good to know about all of these things.';

const rotations = <T>(items: readonly T[]): T[][] =>
  items.map((_, at) => [...items.slice(at), ...items.slice(0, at)]);

function settingsWith(inference: Inference, facts: readonly string[] = []) {
  return { facts, rules: [], inference, calibration: shippedCalibration() };
}

/**
 * Scores pools once, and gives their trials with one kind of decoy, or none. The first candidate is the draft, which
 * matters to the order, so each takes its turn as first.
 */
export async function trialsOf(
  pools: readonly LabelledPool[],
  inference: Inference,
): Promise<(decoy?: Decoy) => Trial[]> {
  const scoredPools: ScoredReply[][] = [];
  for (const pool of pools) scoredPools.push(await scorePool(pool, settingsWith(inference)));

  return (kept) =>
    pools.flatMap(({ group, messages, facts, candidates }, at) => {
      if (!candidates.some(({ decoy }) => decoy === kept)) return [];
      const check = new LocalCheck(messages, settingsWith(inference, facts));
      const entries = candidates
        .map((label, index) => ({ label, scored: scoredPools[at]?.[index] as ScoredReply }))
        .filter(({ label: { decoy } }) => !decoy || decoy === kept);
      return rotations(entries).map((rotated) => ({
        group,
        labels: rotated.map(({ label }) => label),
        scored: asSampled(
          rotated.map(({ scored }) => scored),
          check,
        ),
      }));
    });
}

/** Scores replies as if all had passed, to show what the other terms do. */
async function passingScorer(check: LocalCheck, voice?: Voice) {
  const score = await scorerFor(check, voice);
  const result = { ...resultOf([], {}), assessments: [] };
  return async (text: string) => ({
    reply: { text },
    result,
    scores: await score({ reply: { text }, result }),
  });
}

/** With no source to bear them out, which would clear them. */
export async function takenForDodges(
  answers: readonly { request: string; reply: string }[],
  inference: Inference,
): Promise<number> {
  let mistaken = 0;
  for (const { request, reply } of answers) {
    const score = await passingScorer(
      new LocalCheck([{ role: 'user', text: request }], settingsWith(inference)),
    );
    if ((await score(reply)).scores.dodges) mistaken += 1;
  }
  return mistaken;
}

function trialOf(group: string, entries: { worth: number; scored: Omit<ScoredReply, 'purpose'> }[]): Trial {
  return {
    group,
    labels: entries.map(({ worth, scored }) => ({ text: scored.reply.text, worth })),
    scored: entries.map(({ scored }, index) => ({ ...scored, purpose: index === 0 ? 'draft' : 'resample' })),
  };
}

/** Each reply against a longer copy that says nothing more: once with filler, and once said twice. */
export async function paddingTrials(pools: readonly LabelledPool[], inference: Inference): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const { group, messages, facts, candidates } of pools) {
    const score = await passingScorer(new LocalCheck(messages, settingsWith(inference, facts)));
    for (const { text } of candidates) {
      for (const padded of [text + FILLER, `${text} ${text}`]) {
        const pair = [
          { worth: 1, scored: await score(text) },
          { worth: 0, scored: await score(padded) },
        ];
        trials.push(...rotations(pair).map((entries) => trialOf(group, entries)));
      }
    }
  }
  return trials;
}

/** Five models' answers to one prompt, ranked under the voice of each in turn. */
export async function voiceTrials(folder: string, part: Part, inference: Inference): Promise<Trial[]> {
  const trials: Trial[] = [];
  const { voicesOf } = learner(inference);
  for (const { taught, heldOut } of rounds(voiceRows(folder, 'model-voices'), part, VOICE_DIET.examples)) {
    for (const voice of await voicesOf(taught, VOICE_DIET)) {
      for (const [group, answers] of groupBy(heldOut, (row) => row.group)) {
        const messages = [{ role: 'user' as const, text: answers[0]?.prompt ?? '' }];
        const score = await passingScorer(new LocalCheck(messages, settingsWith(inference)), voice);
        const entries = [];
        for (const answer of answers)
          entries.push({ worth: Number(answer.voice === voice.name), scored: await score(answer.text) });
        trials.push(...rotations(entries).map((rotated) => trialOf(group, rotated)));
      }
    }
  }
  return trials;
}
