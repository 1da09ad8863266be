import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { calibrationSchema } from '../experience/calibration.ts';
import { encoderIdentitySchema } from '../experience/encoders/encoder.ts';
import { fileError, inputError } from '../files/file-error.ts';
import { type FileKind, writeAtomically } from '../files/write-atomically.ts';
import { backgroundDigest } from '../phase/background.ts';
import { parseWith } from '../read-yaml.ts';
import { HABIT_NAMES } from './habits.ts';
import { STYLE_BLOCKS, VOICE_BLOCKS } from './profile.ts';

const FORMAT = 'phaselock-voice';
/** Raise this when a habit, a token or a block changes. */
const VERSION = 1;
export const VOICE_HEADER = { format: FORMAT, version: VERSION } as const;

const weights = z.record(z.string(), z.number());

const learningSchema = z.strictObject({
  examples: z.int(),
  negatives: z.int(),
  scorer: z.enum(['prototype', 'ridge']),
  blockWeights: z.record(z.enum(VOICE_BLOCKS), z.number()),
  /** The rest is of held-out texts. The nulls are for want of negatives. */
  auc: z.number().nullable(),
  examplesOffVoice: z.number(),
  negativesOffVoice: z.number().nullable(),
});

const voiceSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  name: z.string().nullable(),
  learning: learningSchema,
  calibration: calibrationSchema,
  /** A text that scores less is off voice. */
  threshold: z.number().min(0).max(1),
  background: z.string(),
  encoder: encoderIdentitySchema,
  habits: z.record(z.enum(HABIT_NAMES), z.tuple([z.number(), z.number()])),
  bias: z.number(),
  signature: z.record(z.enum(STYLE_BLOCKS), weights),
  archetype: weights,
});

/** A voice as its file holds it: plain JSON, with none of the examples' text. */
export type Voice = z.infer<typeof voiceSchema>;

export const VOICE_FILE: FileKind = {
  kind: 'a voice file',
  recognises: (opening) => new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(opening),
};

/** `origin` names it in errors. */
export function parseVoice(data: unknown, origin: string): Voice {
  const header = z.object({ format: z.literal(FORMAT), version: z.number() }).safeParse(data).data;
  if (!header) throw inputError(origin, 'is not a voice, or is damaged; make one with phaselock voice learn');
  if (header.version > VERSION)
    throw inputError(
      origin,
      `is a voice of version ${header.version}, and this release reads ${VERSION}; upgrade phaselock`,
    );
  const voice = parseWith(voiceSchema, data, origin);
  if (voice.background !== backgroundDigest())
    throw inputError(origin, "was learned against another release's background statistics; learn it again");
  return voice;
}

export function readVoice(path: string): Voice {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw fileError(path, error);
  }
  return parseVoice(data, path);
}

/** A key to a line, so that `head` shows what was learned. */
export function writeVoice(path: string, voice: Voice): Promise<void> {
  const lines = Object.entries(voice).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return writeAtomically(path, `{\n${lines.join(',\n')}\n}\n`, VOICE_FILE);
}
