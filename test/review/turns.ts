import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Finding, resultOf } from '../../src/checks/result.ts';
import { openLog } from '../../src/files/log/open-log.ts';
import type { CandidateTrace, Trace } from '../../src/guard/trace.ts';
import { TRACE_LOG, type TraceRecord } from '../../src/guard/trace-log/format.ts';
import { type ReviewOptions, type RunningReview, startReview } from '../../src/review/page/server.ts';
import { weightsSchema } from '../../src/rgaa/weights.ts';

export const PROMPT = 'You hire out bikes. A day pass costs $12. Helmets are not provided.';

export function finding(changes: Partial<Finding> = {}): Finding {
  return {
    check: 'checker',
    verdict: 'flag',
    kind: 'contradiction',
    risk: 0.97,
    claim: 'A day pass is $9.',
    source: 'A day pass costs $12.',
    from: 'prompt',
    message: 0,
    ...changes,
  };
}

export function candidate(
  text: string,
  findings: Finding[] = [],
  changes: Partial<CandidateTrace> = {},
): CandidateTrace {
  const { verdict, risk } = resultOf(findings, { risk: 0.02 });
  const scores = { consistency: 1 - (risk ?? 0), relevance: 0.9, rules: 1, experience: 0.7, phase: null };
  return { purpose: 'draft', text, toolCalls: [], verdict, risk, findings, scores, ...changes };
}

/** A logged turn. By default its lone draft passed. */
export function turn(
  id: string,
  candidates: CandidateTrace[] = [candidate('A day pass is $12.')],
  { trace, ...changes }: Partial<Omit<TraceRecord, 'trace'>> & { trace?: Partial<Trace> } = {},
): TraceRecord {
  const { verdict, risk, findings } = candidates[0] as CandidateTrace;
  return {
    id,
    time: '2026-03-02T10:00:00.000Z',
    config: 'first',
    thresholds: { doubt: 0.3, flag: 0.8 },
    weights: weightsSchema.parse({}),
    messages: [
      { role: 'system', text: PROMPT },
      { role: 'user', text: 'How much is a day pass?' },
    ],
    facts: [],
    trace: {
      version: 1,
      mode: 'observe',
      outcome: 'draft',
      verdict,
      findings,
      local: { verdict, risk, findings },
      candidates,
      winner: 0,
      calls: candidates.map(({ purpose }) => ({ purpose, timeMs: 100 })),
      usage: { inputTokens: 0, outputTokens: 0 },
      timeMs: 140,
      ...trace,
    },
    ...changes,
  };
}

export function flagged(id: string, changes?: Parameters<typeof turn>[2]): TraceRecord {
  return turn(id, [candidate('Sure! A day pass is $9.', [finding()])], changes);
}

export async function append(path: string, records: readonly TraceRecord[]): Promise<void> {
  const writer = await openLog(path, TRACE_LOG);
  await Promise.all(records.map((record) => writer.append(record)));
}

/** The path of a log of these, in a folder that goes when the test ends. */
export async function logOf(records: readonly TraceRecord[]): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'phaselock-review-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await append(join(folder, 'traces.jsonl'), records);
  return join(folder, 'traces.jsonl');
}

/** The log's page, until the test ends. */
export async function reviewing(log: string, options: Partial<ReviewOptions> = {}): Promise<RunningReview> {
  const review = await startReview(log, { reviewer: 'first', ...options });
  onTestFinished(review.close);
  return review;
}
