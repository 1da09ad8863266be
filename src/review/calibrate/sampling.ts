import type { Verdict } from '../../checks/result.ts';
import { PhaselockError } from '../../errors.ts';
import { groupBy } from '../../stats/group-by.ts';
import { sum } from '../../stats/vector.ts';
import { fewestLabels } from './conformal.ts';

export interface Turn {
  /** Its verdict in the log, on which its chance of being reviewed depended. Case rows have none. */
  readonly stratum?: Verdict | undefined;
  readonly group?: string | undefined;
}

type Labelled = Turn & { readonly wrong: boolean };

const NAMES = { pass: 'passed', doubt: 'doubted', flag: 'flagged', unchecked: 'unchecked' };

const byStratum = <T extends Turn>(turns: readonly T[]) => groupBy(turns, ({ stratum }) => stratum);

/** Review shows every flagged turn and few passed ones. So each label stands for its share of its stratum's turns. */
export function weighted<T extends Turn>(
  sample: readonly T[],
  turns: readonly Turn[],
): (T & { weight: number })[] {
  const [labelled, all] = [byStratum(sample), byStratum(turns)];
  return sample.map((turn) => ({
    ...turn,
    weight: (all.get(turn.stratum)?.length ?? 1) / (labelled.get(turn.stratum)?.length ?? 1),
  }));
}

/** What is missing before any threshold could keep the promise. */
function shortfall(
  sample: readonly Labelled[],
  turns: readonly Turn[],
  falseAlarms: number,
): string | undefined {
  const fewest = fewestLabels(falseAlarms);
  const labelled = byStratum(sample);
  const strata = [...byStratum(turns)].flatMap(([stratum, { length: size }]) => {
    const own = labelled.get(stratum) ?? [];
    const rightShare = own.length > 0 ? own.filter(({ wrong }) => !wrong).length / own.length : 1;
    return stratum === 'unchecked' ? [] : { stratum, size, labels: own.length, right: size * rightShare };
  });
  const right = sum(strata.map((stratum) => stratum.right));
  if (Math.round(right) < fewest) {
    return turns.some(({ stratum }) => stratum)
      ? `it needs at least ${fewest} checked replies that are right, and the log has ${Math.round(right)} at most. Log more traffic`
      : `it needs at least ${fewest} checked replies labelled consistent, and there are ${Math.round(right)}. Label more`;
  }
  // No label may stand for more of the traffic than the promise allows to be flagged.
  const lacking = strata.flatMap(({ stratum, size, labels }) => {
    const needed = Math.min(size, Math.ceil((size * (1 / falseAlarms - 1)) / right - 1e-9));
    return stratum && labels < needed ? `${needed} ${NAMES[stratum]} (it has ${labels})` : [];
  });
  if (lacking.length === 0) return undefined;
  return `it needs labels on at least this many replies: ${lacking.join(', ')}. Label more with phaselock review`;
}

/** `whose` names the group, if the promise is made to one. */
export function requireEnoughLabels(
  sample: readonly Labelled[],
  turns: readonly Turn[],
  falseAlarms: number,
  whose: string,
): void {
  const missing = shortfall(sample, turns, falseAlarms);
  if (!missing) return;
  throw new PhaselockError(
    'input',
    `Too few labels${whose} to promise a false-alarm rate of ${falseAlarms}: ${missing}, or ask for a higher rate. Nothing was written.`,
  );
}
