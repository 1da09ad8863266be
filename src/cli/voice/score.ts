import { requireEncoder } from '../../experience/encoders/encoder.ts';
import { localEncoder } from '../../experience/encoders/local.ts';
import type { ModelOptions } from '../../models/options.ts';
import { scoreVoice } from '../../voice/score.ts';
import { readVoice } from '../../voice/voice-file.ts';
import { showProgress } from '../progress.ts';
import { counted, oneLine, print } from '../terminal.ts';
import { readTexts } from './rows.ts';

const EMPTY = { score: 0, offVoice: true, advice: [] };

export async function scoreFile(
  voiceFile: string,
  file: string,
  json: boolean,
  models: ModelOptions,
): Promise<void> {
  const voice = readVoice(voiceFile);
  const rows = await readTexts(file);
  const encoder = localEncoder(models, showProgress);
  await requireEncoder(voice.encoder, encoder, { subject: voiceFile });

  let off = 0;
  for (const { text } of rows) {
    const { score, offVoice, advice } = (await scoreVoice(text, voice, encoder)) ?? EMPTY;
    off += Number(offVoice);
    if (json) await print(JSON.stringify({ score, offVoice, advice }));
    else {
      await print(`${score.toFixed(2)} ${offVoice ? 'off' : '   '} ${oneLine(text, 100) || '(empty)'}`);
      if (advice.length > 0) await print(`         ${advice.join(' ')}`);
    }
  }
  if (!json) await print(`\n${off} of ${counted(rows.length, 'text')} off voice.`);
}
