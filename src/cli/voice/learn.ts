import { localEncoder } from '../../experience/encoders/local.ts';
import { checkReplaceable } from '../../files/write-atomically.ts';
import type { ModelOptions } from '../../models/options.ts';
import { FEWEST_TEXTS, type Lesson, learnVoice, MOST_TEXTS } from '../../voice/learn.ts';
import { VOICE_FILE, type Voice, writeVoice } from '../../voice/voice-file.ts';
import { showProgress } from '../progress.ts';
import { complain, counted, oneLine, print } from '../terminal.ts';
import { readLesson } from './rows.ts';

export interface LearnFlags {
  readonly voice?: string;
  readonly out: string;
}

const ENOUGH_EXAMPLES = 15;
const WEAK_AUC = 0.7;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function summary({ name, learning, threshold }: Voice, out: string): string {
  const { examples, negatives, scorer, blockWeights, auc, examplesOffVoice, negativesOffVoice } = learning;
  const blocks = Object.entries(blockWeights)
    .filter(([, share]) => share > 0)
    .sort(([, left], [, right]) => right - left)
    .map(([block, share]) => `${block} ${percent(share)}`);
  const caught = negativesOffVoice === null ? '' : `, and ${percent(negativesOffVoice)} of negatives`;
  return [
    `Learned ${name ? oneLine(name, 100) : 'a voice'} from ${counted(examples, 'example')} and ${counted(negatives, 'negative')}, and wrote ${out}.`,
    `Scorer: ${scorer}, over ${blocks.join(', ')}.`,
    `Off voice is below ${threshold.toPrecision(2)}. Held out, that is ${percent(examplesOffVoice)} of examples${caught}.`,
    auc === null
      ? 'A typical example scores 0.5. Add rows of another voice for a sharper score, and to measure it.'
      : `A held-out example outscores a negative ${percent(auc)} of the time (AUC).`,
  ].join('\n');
}

function warnings(lesson: Lesson, { examples, negatives, auc }: Voice['learning']): string[] {
  const given = lesson.negatives?.length ?? 0;
  const unused = lesson.examples.length + given - examples - negatives;
  return [
    unused > 0 &&
      `Left out ${counted(unused, 'row')}. A text counts once, a side takes ${MOST_TEXTS} at most, and negatives count from ${FEWEST_TEXTS} on.`,
    examples < ENOUGH_EXAMPLES && 'So few examples give a noisy voice; give about 20.',
    auc !== null &&
      auc < WEAK_AUC &&
      'The examples are hard to tell from the negatives; give more, or more alike.',
  ].filter((warning) => warning !== false);
}

export async function learnFile(
  file: string,
  { voice: name, out }: LearnFlags,
  models: ModelOptions,
): Promise<void> {
  await checkReplaceable(out, VOICE_FILE);
  const lesson = await readLesson(file, name);
  const voice = await learnVoice(lesson, localEncoder(models, showProgress));
  await writeVoice(out, voice);
  for (const warning of warnings(lesson, voice.learning)) complain(warning);
  await print(summary(voice, out));
}
