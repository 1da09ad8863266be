import { z } from 'zod';
import { readTable } from '../../files/table/read-table.ts';
import { auditedChatSchema } from '../../guard/audit.ts';
import { localCheckSettings } from '../../guard/checked.ts';
import type { Settings } from '../../guard/options.ts';
import { scorePool } from '../../guard/rank.ts';
import { rankScored } from '../../guard/standing.ts';
import { requireVoiceEncoder } from '../../guard/voicing.ts';
import { readVoice } from '../../voice/voice-file.ts';
import { showProgress } from '../progress.ts';
import { print } from '../terminal.ts';
import { forPeople, forPrograms } from './report.ts';

export interface RankFlags {
  readonly json?: boolean;
  readonly voice?: string;
}

const MOST_CANDIDATES = 256;

const candidateSchema = z.union(
  [z.string().transform((text) => ({ text })), z.object({ text: z.string() })],
  {
    error: 'must be text, or {text}',
  },
);

const COLUMNS = {
  id: { type: z.union([z.string(), z.number()], { error: 'must be text or a number' }), optional: true },
  messages: { type: auditedChatSchema.shape.messages },
  facts: { type: auditedChatSchema.shape.facts, optional: true },
  candidates: {
    type: z
      .array(candidateSchema)
      .min(1, 'is empty; give one or more')
      .max(MOST_CANDIDATES, `is over the limit of ${MOST_CANDIDATES}; split the pool`),
  },
} as const;

export async function rankFile(file: string, flags: RankFlags, settings: Settings): Promise<void> {
  const voice = flags.voice === undefined ? settings.voice : readVoice(flags.voice);
  const rows = await readTable(file, COLUMNS);
  const local = localCheckSettings(settings, showProgress);
  await local.inference.ready();
  await requireVoiceEncoder({ ...settings, voice });

  for (const [index, { id = index + 1, messages, facts = [], candidates }] of rows.entries()) {
    const scored = await scorePool({ messages, facts, candidates }, local, voice, settings.phaseBlocks);
    const pool = { id, scored, ranking: rankScored(scored, settings.rerank) };
    await print(flags.json ? forPrograms(pool) : forPeople(pool, settings.rerank));
  }
}
