import { sentencesByLine } from '../phase/sentences.ts';
import { quantile } from '../stats/quantile.ts';

export const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}]+(?:'\p{L}+)?/gu;

interface Counts {
  readonly text: string;
  readonly words: number;
  readonly sentences: number;
  readonly lines: number;
}

interface Habit {
  readonly measure: (counts: Counts) => number;
  /** A plain difference: about twice the deviation among chatbots' replies. */
  readonly step: number;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** The root keeps one use in a short reply from counting as an extreme habit. */
function rate(pattern: RegExp, per: Exclude<keyof Counts, 'text'>, step: number): Habit {
  return { measure: (counts) => Math.sqrt(Math.min(1, count(counts.text, pattern) / counts[per])), step };
}

/** What a person can be told to change. prompts/voice.yaml has the words for each. */
const HABITS = {
  length: { measure: ({ words }) => Math.log(words), step: 1 },
  sentenceLength: { measure: ({ words, sentences }) => Math.log(words / sentences), step: 0.8 },
  wordLength: { measure: ({ text, words }) => count(text, /[\p{L}\p{N}]/gu) / words, step: 1 },
  lines: { measure: ({ lines }) => Math.log(lines), step: 1 },
  paragraphs: { measure: ({ text }) => Math.log1p(count(text, /\n\s*\n/g)), step: 0.6 },
  bullets: rate(/^[ \t]*[-*•] /gm, 'lines', 0.4),
  numbering: rate(/^[ \t]*\d+[.)] /gm, 'lines', 0.25),
  markup: rate(/\*\*[^*\n]+\*\*|^#+ /gm, 'lines', 0.4),
  exclamations: rate(/[!！]+/g, 'sentences', 0.5),
  questions: rate(/[?？]+/g, 'sentences', 0.5),
  emoji: rate(/\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f/gu, 'sentences', 0.3),
  lowerCase: rate(/(?:^|[.!?] )\p{Ll}/gmu, 'sentences', 0.4),
  commas: rate(/,(?!\d)|[，、]/g, 'words', 0.25),
  brackets: rate(/\(/g, 'sentences', 0.25),
  dashes: rate(/[—–;]/g, 'sentences', 0.35),
  contractions: rate(/\p{L}'(?:s|t|re|ll|ve|m|d)\b/giu, 'words', 0.25),
  firstPerson: rate(/\b(?:i|me|my)\b/gi, 'words', 0.25),
  firstPlural: rate(/\b(?:we|our|us)\b/gi, 'words', 0.16),
  secondPerson: rate(/\byour?\b/gi, 'words', 0.27),
  courtesies: rate(/\b(?:please|thanks?|sorry|kindly)\b/gi, 'sentences', 0.5),
} satisfies Record<string, Habit>;

export type HabitName = keyof typeof HABITS;
export const HABIT_NAMES = Object.keys(HABITS) as HabitName[];

/** Each in its own steps. */
export type Habits = Readonly<Record<HabitName, number>>;

/** The middle half of a voice's examples. */
export type HabitRanges = Readonly<Record<HabitName, [low: number, high: number]>>;

export interface Departure {
  readonly habit: HabitName;
  /** What the voice has of it, against the text. */
  readonly wanted: 'more' | 'less';
}

/** In steps. */
const NOTICEABLE = 0.3;

function byHabit<T>(valueFor: (name: HabitName) => T): Record<HabitName, T> {
  return Object.fromEntries(HABIT_NAMES.map((name) => [name, valueFor(name)])) as Record<HabitName, T>;
}

export function habitsOf(text: string): Habits {
  const lines = sentencesByLine(text);
  const counts = {
    text,
    words: count(text, WORD) || 1,
    sentences: lines.flat().length || 1,
    lines: lines.length || 1,
  };
  return byHabit((name) => HABITS[name].measure(counts) / HABITS[name].step);
}

export function habitRanges(examples: readonly Habits[]): HabitRanges {
  return byHabit((name) => {
    const values = examples.map((habits) => habits[name]);
    return [quantile(values, 0.25), quantile(values, 0.75)];
  });
}

/** Where a text leaves the ranges, the furthest first. */
export function departures(habits: Habits, ranges: HabitRanges): Departure[] {
  return HABIT_NAMES.map((habit) => {
    const [low, high] = ranges[habit];
    return { habit, gap: Math.max(low - habits[habit], habits[habit] - high), isLow: habits[habit] < low };
  })
    .filter(({ gap }) => gap >= NOTICEABLE)
    .sort((left, right) => right.gap - left.gap)
    .map(({ habit, isLow }) => ({ habit, wanted: isLow ? 'more' : 'less' }));
}
