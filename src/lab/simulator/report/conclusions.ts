import { extent } from '../../../stats/spread.ts';
import { FEWEST_IN_A_GROUP } from '../../corpus/group-tests.ts';
import { formatNumber, listed } from '../../report/format.ts';
import { type Contrast, isUsual } from '../h3.ts';
import type { Sweep } from '../sweep.ts';

const NAMES = { potential: 'Φ_tot', divergence: 'divergence' } as const;

function figuresOf({ of, condition, medians }: Contrast): string {
  const [ours, theirs] = medians.map((median) => formatNumber(median));
  return `from ${theirs} to ${ours}${of === 'epsilon' ? '' : ` at ε = ${condition.epsilon}`}`;
}

function answerOf(contrasts: readonly Contrast[]): string {
  const shown = contrasts.filter(({ lower }) => lower === 'supported');
  if (shown.length === contrasts.length) return 'Yes';
  if (shown.length > 0)
    return `That is shown only at ε = ${listed(shown.map(({ condition }) => String(condition.epsilon)))}`;
  if (contrasts.every(({ delta }) => delta.low > 0)) return 'No, it raises it';
  return contrasts.every(({ lower }) => lower === 'not supported') ? 'No' : 'That is not shown';
}

function findings({ contrasts, simulation }: Sweep): string[] {
  const questions = {
    control: () => 'adding full RGAA',
    epsilon: ({ condition, against }: Contrast) =>
      `raising ε from ${against.epsilon} to ${condition.epsilon}`,
    lambda: ({ condition }: Contrast) => `raising λ_P from 0 to ${condition.lambda}`,
  };
  const bearing = contrasts.filter(({ of, condition }) => of !== 'control' || isUsual(condition, simulation));
  return Object.entries(questions).flatMap(([of, subjectOf]) =>
    Object.entries(NAMES).flatMap(([outcome, name]) => {
      const tests = bearing.filter((contrast) => contrast.of === of && contrast.outcome === outcome);
      if (!tests[0]) return [];
      return `Does ${subjectOf(tests[0])} lower ${name}? ${answerOf(tests)}. The median goes ${listed(tests.map(figuresOf))}.`;
    }),
  );
}

export function conclusionsOf(sweep: Sweep): string[] {
  const { cells, simulation } = sweep;
  const usual = cells.filter(({ condition }) => isUsual(condition, simulation));
  const rate = (value?: number): string => formatNumber(value, { decimals: 2 });
  const rates = usual.map(
    ({ medians, condition }) => `${rate(medians.cooperation)} at ε = ${condition.epsilon}`,
  );
  const [fewest, most] = extent(usual.map(({ medians }) => medians.rises)).map((share) =>
    formatNumber(share, { percent: true, decimals: 0 }),
  );
  return [
    `Cooperation ends at ${rate(cells[0]?.medians.cooperation)} with no control. Under full RGAA it ends at ${listed(rates)}.`,
    ...(simulation.seeds < FEWEST_IN_A_GROUP
      ? [`We cannot test H3 with fewer than ${FEWEST_IN_A_GROUP} seeds.`]
      : findings(sweep)),
    `Under full RGAA, Φ_tot rose in ${fewest === most ? most : `${fewest} to ${most}`} of the rounds.`,
    'A fall in Φ_tot says little by itself: the controller edits the strategies directly, in order to lower it.',
  ];
}
