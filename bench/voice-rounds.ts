import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { customEncoder } from '../src/experience/encoders/encoder.ts';
import type { Inference } from '../src/models/inference.ts';
import { groupBy } from '../src/stats/group-by.ts';
import { seededRandom } from '../src/stats/random.ts';
import { learnVoice } from '../src/voice/learn.ts';
import { type Profile, profileOf } from '../src/voice/profile.ts';
import type { Voice } from '../src/voice/voice-file.ts';
import { type Part, partOf } from './voice-split.ts';

export interface VoiceRow {
  readonly group: string;
  readonly voice: string;
  readonly text: string;
  readonly prompt?: string;
}

/** What a voice is learned from: this many examples, with or without as many of each other voice. */
export interface Diet {
  readonly examples: number;
  readonly negatives: boolean;
}

/** A few examples make a noisy voice, so they are drawn more often. */
const FOLDS = { few: 6, all: 3 };

export function publicRows<Row>(folder: string, set: string): Row[] {
  const lines = readFileSync(join(folder, `${set}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

export function voiceRows(folder: string, set: string): VoiceRow[] {
  return publicRows<VoiceRow>(folder, set).filter(({ text }) => text.trim());
}

/** Holds out each of the part's groups once. A development run never sees a test group. */
export function rounds(rows: readonly VoiceRow[], part: Part, examples: number) {
  const random = seededRandom(1);
  const visible = rows.filter(({ group }) => part === 'test' || partOf(group) === part);
  const groups = [...groupBy(visible, ({ group }) => group)];
  const scored = random.shuffled(groups.map(([group]) => group).filter((group) => partOf(group) === part));
  const folds = FOLDS[Number.isFinite(examples) ? 'few' : 'all'];
  return Array.from({ length: folds }, (_, fold) => {
    const held = new Set(scored.filter((_, index) => index % folds === fold));
    const rest = random.shuffled(groups).flatMap(([group, members]) => (held.has(group) ? [] : members));
    return {
      taught: [...groupBy(rest, ({ voice }) => voice).values()].flatMap((own) => own.slice(0, examples)),
      heldOut: visible.filter(({ group }) => held.has(group)),
    };
  });
}

/** Learns as `voice learn` does, but measures each text only once. */
export function learner(inference: Inference) {
  const encoder = customEncoder(null, inference.embed);
  const profiles = new Map<string, Profile | null>();
  const read = async (text: string): Promise<Profile | null> => {
    if (!profiles.has(text)) profiles.set(text, await profileOf(text, encoder));
    return profiles.get(text) ?? null;
  };
  return {
    read,
    /** One voice for each name, from the texts and names alone. */
    async voicesOf(taught: readonly VoiceRow[], diet: Diet): Promise<Voice[]> {
      const voices: Voice[] = [];
      for (const name of new Set(taught.map(({ voice }) => voice))) {
        const texts = (isOwn: boolean) =>
          taught.flatMap(({ voice, text }) => ((voice === name) === isOwn ? { text } : []));
        const lesson = { name, examples: texts(true), negatives: diet.negatives ? texts(false) : [] };
        voices.push(await learnVoice(lesson, encoder, read));
      }
      return voices;
    },
  };
}
