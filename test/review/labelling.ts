import { openLog } from '../../src/files/log/open-log.ts';
import type { TraceRecord } from '../../src/guard/trace-log/format.ts';
import { LABELS, type Label, labelsPathOf, type Opinion } from '../../src/review/labels.ts';

export function label(
  logged: TraceRecord,
  opinion: Opinion,
  reviewer = 'first',
  chance: number | null = 1,
): Label {
  return { turn: logged.id, reviewer, time: logged.time, chance, logged, ...opinion };
}

export async function saveLabels(log: string, labels: readonly Label[]): Promise<void> {
  const file = await openLog(labelsPathOf(log), LABELS);
  await Promise.all(labels.map((one) => file.append(one)));
}

export function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}
