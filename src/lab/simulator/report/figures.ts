import { median, quantile } from '../../../stats/quantile.ts';
import { extent } from '../../../stats/spread.ts';
import { type Figure, histogram, lineChart } from '../../report/index.ts';
import { type Cell, valuesOf } from '../cells.ts';
import { ARMS } from '../choices.ts';
import { isUsual } from '../h3.ts';
import type { Sweep } from '../sweep.ts';

const MOST_POINTS = 400;
const COOPERATION = { title: 'Final cooperation', domain: [0, 1] } as const;

/** The four arms at each ε, with full RGAA at the simulation's own λ_P. */
function panelsOf({ cells, simulation }: Sweep): { cell: Cell; series: string; panel: string }[] {
  const shown = cells.filter(({ condition }) => condition.arm !== 'full' || isUsual(condition, simulation));
  return simulation.sweep.epsilons.flatMap((epsilon) =>
    shown
      .filter(({ condition }) => condition.arm === 'none' || condition.epsilon === epsilon)
      .map((cell) => ({ cell, series: cell.condition.arm, panel: `ε = ${epsilon}` })),
  );
}

export function trajectoryFigure(sweep: Sweep): Figure {
  const { rounds, shock } = sweep.simulation;
  const points = panelsOf(sweep).flatMap(({ cell: { runs }, ...group }) => {
    const length = runs[0]?.trajectory.length ?? 0;
    const stride = Math.ceil(length / MOST_POINTS);
    const drawn = [...Array(length).keys()].filter((x) => x % stride === 0 || x === rounds + 1);
    return drawn.map((x) => {
      const values = runs.map(({ trajectory }) => trajectory[x] ?? Number.NaN);
      return { ...group, x, y: median(values), low: quantile(values, 0.25), high: quantile(values, 0.75) };
    });
  });
  const guides = shock.share > 0 ? [{ x: rounds }] : [];
  return {
    kind: 'figure',
    name: 'trajectories',
    caption: `Φ_tot by round in each arm: the median of the seeds, and their middle half.${guides.length > 0 ? ' The dashed line is the shock.' : ''}`,
    chart: lineChart({ points, x: 'Round', y: 'Φ_tot', seriesOrder: ARMS, guides }),
  };
}

export function cooperationFigure(sweep: Sweep): Figure {
  const values = panelsOf(sweep).flatMap(({ cell, ...group }) =>
    valuesOf(cell, 'cooperation').map((value) => ({ ...group, value })),
  );
  return {
    kind: 'figure',
    name: 'cooperation',
    caption: 'Seeds by their final cooperation, in each arm.',
    chart: histogram({ values, x: COOPERATION, bins: 20, seriesOrder: ARMS }),
  };
}

export function bifurcationFigure({ bifurcation }: Sweep): Figure {
  const points = bifurcation.map((cell) => {
    const { arm, epsilon, start } = cell.condition;
    const [low, high] = extent(valuesOf(cell, 'cooperation'));
    return { x: epsilon, y: cell.medians.cooperation, low, high, panel: arm, series: `starts at ${start}` };
  });
  return {
    kind: 'figure',
    name: 'bifurcation',
    caption:
      'Final cooperation against ε, from a low and a high first strategy. Where the two part, the start decides the end, or the rounds were too few to settle.',
    chart: lineChart({ points, x: 'ε', y: 'Final cooperation' }),
  };
}
