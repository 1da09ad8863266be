import { encode } from '../experience/encode.ts';
import type { Inference } from '../models/inference.ts';
import { phaseVector } from '../phase/alignment.ts';
import { shippedBackground } from '../phase/background.ts';
import { unit, type Vector } from '../stats/vector.ts';
import { HABIT_NAMES, type Habits, habitsOf } from './habits.ts';
import { patternCounts, wordingCounts } from './phrasing.ts';

/** Enough of a text to tell its topic and style. */
export const SCORED_LENGTH = 4000;

/** `ngrams` is φ's first block, and `structure` its other three. */
export const STYLE_BLOCKS = ['ngrams', 'structure', 'habits', 'patterns', 'wording'] as const;
export const VOICE_BLOCKS = [...STYLE_BLOCKS, 'meaning'] as const;
export type VoiceBlock = (typeof VOICE_BLOCKS)[number];

/** A sparse vector of unit length, so that more text is never more evidence. */
export interface Sparse {
  readonly keys: readonly number[];
  readonly values: readonly number[];
}

/** All that a voice sees of a text. */
export interface Profile {
  readonly blocks: Readonly<Record<VoiceBlock, Sparse>>;
  readonly habits: Habits;
}

export function byBlock<T>(valueFor: (block: VoiceBlock) => T): Record<VoiceBlock, T> {
  return Object.fromEntries(VOICE_BLOCKS.map((block) => [block, valueFor(block)])) as Record<VoiceBlock, T>;
}

function sparse(vector: Vector, keys = Array.from(vector, (_, index) => index)): Sparse {
  const values = unit(vector);
  return values ? { keys, values } : { keys: [], values: [] };
}

function damped(counts: ReadonlyMap<number, number>): Sparse {
  return sparse(
    Array.from(counts.values(), (count) => 1 + Math.log(count)),
    [...counts.keys()],
  );
}

/** Each habit is shared between the two whole steps around it. A voice so wants an amount, never "the more the better". */
function binned(habits: Habits): Sparse {
  const bins = HABIT_NAMES.flatMap((name, index) => {
    const whole = Math.floor(habits[name]);
    const angle = ((habits[name] - whole) * Math.PI) / 2;
    const keyOf = (step: number): number => step * HABIT_NAMES.length + index;
    return [
      { key: keyOf(whole), value: Math.cos(angle) },
      { key: keyOf(whole + 1), value: Math.sin(angle) },
    ];
  });
  return sparse(
    bins.map(({ value }) => value),
    bins.map(({ key }) => key),
  );
}

/** Null for a text with nothing in it. */
export async function profileOf(
  whole: string,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<Profile | null> {
  const text = whole
    .trim()
    .slice(0, SCORED_LENGTH)
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replaceAll('’', "'");
  const [phase, meaning] = await Promise.all([
    phaseVector(text, inference, signal),
    encode(text, inference, signal),
  ]);
  if (!phase || !meaning) return null;
  const { measures } = shippedBackground();
  const isNgram = (index: number): boolean => measures[index]?.block === 'ngrams';
  const habits = habitsOf(text);
  return {
    habits,
    blocks: {
      ngrams: sparse(phase.filter((_, index) => isNgram(index))),
      structure: sparse(phase.filter((_, index) => !isNgram(index))),
      habits: binned(habits),
      patterns: damped(patternCounts(text)),
      wording: damped(wordingCounts(text)),
      meaning: sparse(meaning),
    },
  };
}
