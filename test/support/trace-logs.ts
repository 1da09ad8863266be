import { settingsOf } from '../../src/guard/options.ts';
import type { Trace } from '../../src/guard/trace.ts';
import type { TraceRecord } from '../../src/guard/trace-log/format.ts';
import { type ReadTracesOptions, readTraces } from '../../src/guard/trace-log/read.ts';
import { recorderFor } from '../../src/guard/trace-log/record.ts';

export async function recordsIn(path: string, options?: ReadTracesOptions): Promise<TraceRecord[]> {
  const records: TraceRecord[] = [];
  for await (const { record } of readTraces(path, options)) records.push(record);
  return records;
}

/** Of a draft that passed. */
export const PASSED: Trace = {
  version: 1,
  mode: 'enforce',
  outcome: 'draft',
  verdict: 'pass',
  findings: [],
  local: { verdict: 'pass', risk: 0, findings: [] },
  candidates: [{ purpose: 'draft', text: 'Hello.', toolCalls: [], verdict: 'pass', risk: 0, findings: [] }],
  winner: 0,
  calls: [],
  usage: { inputTokens: 0, outputTokens: 0 },
  timeMs: 1,
};

export function recordOf(id: string): TraceRecord {
  return { ...recorderFor(settingsOf())({ trace: PASSED, messages: [], time: new Date(0) }), id };
}
