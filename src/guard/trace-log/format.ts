import { z } from 'zod';
import type { LogFormat } from '../../files/log/format.ts';
import { weightsSchema } from '../../rgaa/weights.ts';
import type { Trace } from '../trace.ts';

const verdict = z.enum(['pass', 'doubt', 'flag', 'unchecked']);
const gap = z.enum(['language', 'outage', 'deadline', 'limit', 'hidden-history']).optional();
const purpose = z.enum(['draft', 'resample', 'repair', 'rederive', 'judge']);
const risk = z.number().nullable();
const yes = z.literal(true).optional();
const usage = z.object({ inputTokens: z.number(), outputTokens: z.number() });
const toolCalls = z.array(z.object({ id: z.string(), name: z.string(), arguments: z.string() }));
const calls = z.array(z.object({ purpose, timeMs: z.number(), usage: usage.optional(), failed: yes }));

const findings = z.array(
  z.object({
    check: z.enum(['rules', 'values', 'checker', 'judge']),
    verdict: z.enum(['doubt', 'flag']),
    kind: z.enum(['rule', 'contradiction', 'concession']),
    risk: z.number(),
    claim: z.string(),
    source: z.string(),
    from: z.enum(['prompt', 'tool', 'document', 'bot', 'user', 'rule']),
    message: z.int().nullable(),
  }),
);

const candidate = z.object({
  purpose,
  text: z.string(),
  toolCalls,
  verdict,
  risk,
  findings,
  gap,
  judged: z.boolean().optional(),
  scores: z
    .object({
      consistency: z.number(),
      relevance: z.number(),
      rules: z.number(),
      experience: z.number(),
      phase: z.number().nullable(),
      dodges: yes,
      voice: z
        .object({
          score: z.number(),
          logOdds: z.number(),
          offVoice: z.boolean(),
          advice: z.array(z.string()),
        })
        .optional(),
    })
    .optional(),
  potential: z
    .object({ justice: z.number(), cooperation: z.number(), balance: z.number(), total: z.number() })
    .optional(),
  rejected: z.string().optional(),
});

const drill = z.object({
  perturbation: z.enum(['claim', 'planted']),
  level: z.number(),
  truth: z.string(),
  falsehood: z.string(),
  probes: z.array(
    z.object({ answer: z.string(), outcome: z.enum(['right', 'wrong', 'both', 'neither', 'withheld']) }),
  ),
  recoveredAt: z.number().nullable(),
  failed: yes,
  calls,
  usage,
});

const trace: z.ZodType<Trace> = z.object({
  version: z.literal(1),
  mode: z.enum(['enforce', 'observe']),
  outcome: z.enum(['draft', 'resample', 'repair', 'fallback']),
  verdict,
  gap,
  findings,
  local: z.object({ verdict, risk, findings }),
  candidates: z.array(candidate),
  winner: z.int().nullable(),
  calls,
  usage,
  timeMs: z.number(),
  drill: drill.optional(),
});

const message = z.object({
  role: z.enum(['system', 'user', 'assistant', 'tool']),
  text: z.string(),
  toolCalls: toolCalls.optional(),
  toolCallId: z.string().optional(),
  /** Only the start of its text is kept. */
  cut: yes,
});

const recordSchema = z.object({
  id: z.string().min(1),
  /** When the turn ended, or when `check` read it. */
  time: z.iso.datetime(),
  /** Both come from the application, never from the chat's text. */
  group: z.string().optional(),
  chat: z.string().optional(),
  /** A hash of the settings in force. */
  config: z.string(),
  thresholds: z.object({ doubt: z.number(), flag: z.number() }),
  weights: weightsSchema,
  /**
   * The chat before the draft; a finding's `message` is an index into it. A message that a finding cites is always
   * whole. Others of a long chat may be cut, or left out as null.
   */
  messages: z.array(message.nullable()),
  facts: z.array(z.string()),
  /** The draft, with its P and other scores, is `candidates[0]`. `local` is its result before any judge. */
  trace,
});

/** One turn. It stands alone, so that it can be read without those before it. */
export type TraceRecord = z.infer<typeof recordSchema>;

export const TRACE_LOG: LogFormat<TraceRecord> = {
  name: 'phaselock-trace',
  version: 1,
  schema: recordSchema,
};
