import { PhaselockError } from '../../../errors.ts';

export type Conflict = readonly [number, number];

/** The search is exponential in the worst case. */
const MOST_STATEMENTS = 40;

const without = (conflicts: readonly Conflict[], retracted: ReadonlySet<number>): Conflict[] =>
  conflicts.filter((pair) => !pair.some((statement) => retracted.has(statement)));

const rivalsOf = (conflicts: readonly Conflict[], statement: number): Set<number> =>
  new Set(conflicts.flatMap(([a, b]) => (a === statement ? b : b === statement ? a : [])));

/** Either the most disputed statement goes, or all of its rivals do. */
function smallestCover(conflicts: readonly Conflict[]): number {
  const [worst] = [...new Set(conflicts.flat())]
    .map((statement) => ({ statement, rivals: rivalsOf(conflicts, statement) }))
    .sort((a, b) => b.rivals.size - a.rivals.size);
  if (!worst) return 0;
  const choices = [worst.rivals, ...(worst.rivals.size > 1 ? [new Set([worst.statement])] : [])];
  return Math.min(
    ...choices.map((retracted) => retracted.size + smallestCover(without(conflicts, retracted))),
  );
}

/** The edit distance to consistency: the fewest statements to retract, none of them `fixed`, to leave no conflict. */
export function fewestRetractions(conflicts: readonly Conflict[], fixed?: number): number {
  const forced = fixed === undefined ? new Set<number>() : rivalsOf(conflicts, fixed);
  const open = without(conflicts, forced);
  if (new Set(open.flat()).size > MOST_STATEMENTS)
    throw new PhaselockError('input', `More than ${MOST_STATEMENTS} statements conflict; split the graph.`);
  return forced.size + smallestCover(open);
}
