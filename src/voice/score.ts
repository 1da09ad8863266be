import type { Inference } from '../models/inference.ts';
import { sigmoid, sum } from '../stats/vector.ts';
import { adviceFor } from './advice.ts';
import { departures } from './habits.ts';
import { type Profile, profileOf, VOICE_BLOCKS } from './profile.ts';
import type { Voice } from './voice-file.ts';

export interface VoiceScore {
  /** In [0, 1], higher being closer. */
  readonly score: number;
  /** The same before the sigmoid, which still tells apart texts that are far from the voice. */
  readonly logOdds: number;
  readonly offVoice: boolean;
  /** What to change in a text that is off voice, where its habits show that. */
  readonly advice: readonly string[];
}

export function scoreProfile({ blocks, habits }: Profile, voice: Voice): VoiceScore {
  const parts = VOICE_BLOCKS.map((block) => {
    const weights = block === 'meaning' ? voice.archetype : voice.signature[block];
    const { keys, values } = blocks[block];
    return sum(keys.map((key, at) => (weights[key] ?? 0) * (values[at] as number)));
  });
  const logOdds = voice.calibration.slope * (voice.bias + sum(parts)) + voice.calibration.intercept;
  const score = sigmoid(logOdds);
  const offVoice = score < voice.threshold;
  return { score, logOdds, offVoice, advice: offVoice ? adviceFor(departures(habits, voice.habits)) : [] };
}

/** Null for a text with nothing in it. `inference` must be the voice's encoder, as `requireEncoder` checks. */
export async function scoreVoice(
  text: string,
  voice: Voice,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<VoiceScore | null> {
  const profile = await profileOf(text, inference, signal);
  return profile && scoreProfile(profile, voice);
}
