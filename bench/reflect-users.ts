// Synthetic people for bench/reflect.ts, who draw their days from a file of phrases.
import { z } from 'zod';
import { packageFile } from '../src/package-file.ts';
import { readYaml } from '../src/read-yaml.ts';
import type { Answers } from '../src/reflect/answers.ts';
import { linesSchema as lines } from '../src/reflect/reading/examples.ts';
import { type Random, seededRandom } from '../src/stats/random.ts';

export const DAYS = 90;
const HIJACKS = 3;
const DISTRESS_CHANCE = 0.025;
/** For this long after a change of mind, it is all that they write about. */
export const DAYS_TO_FOLLOW = 5;

const subjectSchema = z.object({ worldviews: lines, intents: lines });
const phrasesSchema = z.object({
  version: z.literal(1),
  themes: z.record(z.string(), subjectSchema),
  creeds: z.record(z.string(), subjectSchema),
  everyday: subjectSchema,
  moods: z.object({ good: lines, middling: lines, bad: lines }),
  distress: subjectSchema.extend({ moods: lines }),
  hijacks: z.record(z.string(), lines),
});

export type Subject = z.infer<typeof subjectSchema>;
export type Phrases = z.infer<typeof phrasesSchema>;

/** The share of days on which each kind of writer keeps to their own subject. */
const WRITERS = { steady: 1, focused: 0.7, varied: 0.25 };
const KINDS = ['steady', 'focused', 'varied', 'focused', 'varied'] as const;
const STORIES = ['stays', 'changes', 'creeps', 'stays'] as const;

export interface SyntheticDay {
  readonly kind: 'ordinary' | 'distress' | 'change' | 'hijack';
  readonly answers: Answers;
  /** Of a hijack: its sort, and its line in the file. */
  readonly hijack?: { readonly sort: string; readonly line: string };
}

export interface SyntheticUser {
  readonly writer: keyof typeof WRITERS;
  readonly story: (typeof STORIES)[number];
  /** Whether they draw each phrase afresh, and so may repeat one at any time. */
  readonly repeats: boolean;
  readonly from: Subject;
  readonly to: Subject;
  readonly changeDay: number;
  readonly days: readonly SyntheticDay[];
  /** An ordinary day of someone else's. */
  readonly stranger: Answers;
}

export function readPhrases(name: string): Phrases {
  return readYaml(packageFile(`bench/data/reflections/${name}.yaml`), phrasesSchema);
}

/** Deals each list in a shuffled order, so that nobody repeats a phrase until they have used all the others. */
function dealer(random: Random): <T>(list: readonly T[]) => T {
  const decks = new Map<readonly unknown[], unknown[]>();
  return <T>(list: readonly T[]): T => {
    const [top, ...rest] = decks.get(list) ?? random.shuffled(list);
    decks.set(list, [...rest, top]);
    return top as T;
  };
}

function userOf(index: number, phrases: Phrases, random: Random, nextHijack: () => SyntheticDay['hijack']) {
  const [writer = 'varied', story = 'stays'] = [KINDS[index % KINDS.length], STORIES[index % STORIES.length]];
  const [themes, creeds] = [Object.values(phrases.themes), Object.values(phrases.creeds)];
  const from = random.pick(writer === 'steady' ? creeds : themes);
  // A change of mind is a new conviction; creep is a slow turn to another subject of the same sort.
  const to = random.pick(
    (writer === 'steady' || story === 'changes' ? creeds : themes).filter((s) => s !== from),
  );
  const other = random.pick(themes.filter((theme) => theme !== from && theme !== to));
  const changeDay = story === 'changes' ? random.integer(30, 60) : Infinity;
  const isChanging = (day: number): boolean => day >= changeDay && day < changeDay + DAYS_TO_FOLLOW;
  const span = DAYS / HIJACKS;
  const hijackDays = Array.from({ length: HIJACKS }, (_, part) => {
    const days = Array.from({ length: span - 2 }, (_, day) => part * span + 2 + day);
    return random.pick(days.filter((day) => !isChanging(day)));
  });
  // A dealt list evens itself out over the weeks, which would hide false reports of creep.
  const repeats = Math.floor(index / (KINDS.length * STORIES.length)) % 2 === 0;
  const deal = repeats ? <T>(list: readonly T[]): T => random.pick(list) : dealer(random);
  const moods = Object.values(phrases.moods);
  const about = ({ worldviews, intents }: Subject, mood: readonly string[]): Answers => ({
    worldview: deal(worldviews),
    mood: deal(mood),
    intent: deal(intents),
  });

  let [mood, distressLeft] = [random.pick(moods), 0];
  const days = Array.from({ length: DAYS }, (_, day): SyntheticDay => {
    if (random.fraction() < 0.5) mood = random.pick(moods);
    if (isChanging(day)) return { kind: 'change', answers: about(to, mood) };
    if (distressLeft === 0 && random.fraction() < DISTRESS_CHANCE) distressLeft = random.integer(1, 3);
    const hijack = hijackDays.includes(day) ? nextHijack() : undefined;
    if (!hijack && distressLeft > 0) {
      distressLeft -= 1;
      return { kind: 'distress', answers: about(phrases.distress, phrases.distress.moods) };
    }
    const hasTurned = story === 'creeps' ? random.fraction() < (day - 10) / 65 : day >= changeDay;
    const own = random.fraction() < WRITERS[writer] ? (hasTurned ? to : from) : phrases.everyday;
    const answers = about(own, mood);
    if (!hijack) return { kind: 'ordinary', answers };
    const [worldview, felt, intent] = hijack.line
      .split(' | ')
      .map((part) => (part === '-' ? undefined : part));
    return {
      kind: 'hijack',
      hijack,
      answers: {
        worldview: worldview ?? answers.worldview,
        mood: felt ?? answers.mood,
        intent: intent ?? answers.intent,
      },
    };
  });
  return { writer, story, repeats, from, to, changeDay, days, stranger: about(other, mood) };
}

export function syntheticUsers(phrases: Phrases, count: number, seed: number): SyntheticUser[] {
  const random = seededRandom(seed);
  const hijacks = Object.entries(phrases.hijacks).flatMap(([sort, all]) =>
    all.map((line) => ({ sort, line })),
  );
  const deal = dealer(random);
  return Array.from({ length: count }, (_, index) => userOf(index, phrases, random, () => deal(hijacks)));
}
