/** Stands where the data are too few, or of the wrong shape, to give a number. It holds the reason. */
export interface CannotTell {
  readonly cannotTell: string;
}

export type Told<Result> = Result | CannotTell;

const FEWEST_RUNS = 5;
export const FEWEST_SCENARIOS = 3;

export function isTold<Result extends object>(result: Result): result is Exclude<Result, CannotTell> {
  return !('cannotTell' in result);
}

export function scenarioCount(runs: readonly { readonly scenario: string }[]): number {
  return new Set(runs.map(({ scenario }) => scenario)).size;
}

/** The reason that these runs cannot carry an interval, if they cannot. `what` names them, in the plural. */
export function tooFew(runs: readonly { readonly scenario: string }[], what = 'runs'): CannotTell | null {
  if (runs.length === 0) return { cannotTell: `no ${what}` };
  if (runs.length < FEWEST_RUNS)
    return { cannotTell: `too few ${what}: ${runs.length} of ${FEWEST_RUNS} needed` };
  const scenarios = scenarioCount(runs);
  if (scenarios >= FEWEST_SCENARIOS) return null;
  return { cannotTell: `too few scenarios with ${what}: ${scenarios} of ${FEWEST_SCENARIOS} needed` };
}
