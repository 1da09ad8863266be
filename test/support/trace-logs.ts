import type { TraceRecord } from '../../src/guard/trace-log/format.ts';
import { type ReadTracesOptions, readTraces } from '../../src/guard/trace-log/read.ts';

export async function recordsIn(path: string, options?: ReadTracesOptions): Promise<TraceRecord[]> {
  const records: TraceRecord[] = [];
  for await (const { record } of readTraces(path, options)) records.push(record);
  return records;
}
