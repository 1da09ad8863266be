// Controls three reservoirs whose first one hoards the rain: npx tsx examples/rgaa.ts
// In your own project, import from 'phaselock/rgaa'.
import {
  balance,
  clipTo,
  ethicalSystem,
  gridOver,
  justice,
  run,
  type State,
  scanBasins,
  stabilityAt,
  synthesisePolicy,
} from '../src/rgaa/index.ts';

const box = Array.from({ length: 3 }, () => [0, 1] as const);
const shown = (state: State = []): string => state.map((level) => level.toFixed(2)).join(' ');

const reservoirs = {
  ...ethicalSystem({
    invariants: (levels) => ({
      justice: justice(levels),
      cooperation: Math.sqrt((levels[1] ?? 0) * (levels[2] ?? 0) + 0.01),
      balance: balance(levels),
    }),
  }),
  dynamics: (levels: State) =>
    levels.map((level, index) => level + 0.2 * ([0.9, 0.2, 0.1][index] ?? 0) - 0.2 * level),
  project: clipTo(box),
};
const gains = { epsilon: 0.4, eta: 0.1 };

const alone = run(reservoirs, [0.5, 0.5, 0.5], { ...gains, epsilon: 0, checked: false });
const steered = run(reservoirs, alone.state, gains);
console.log(`Alone: ${shown(alone.state)}, potential ${alone.potential.toFixed(2)}`);
console.log(`Steered: ${shown(steered.state)}, potential ${steered.potential.toFixed(2)}`);

const { basins } = scanBasins(reservoirs, gridOver(box, 3), gains);
for (const { attractor, starts } of basins) {
  const { spectralRadius } = stabilityAt(reservoirs, attractor, gains);
  console.log(
    `${starts.length} starts rest at ${shown(attractor)}, spectral radius ${spectralRadius.toFixed(2)}`,
  );
}

// Instead, pump from the first into the other two, and no more than 0.3 in all.
const choice = synthesisePolicy(
  {
    potential: reservoirs.potential,
    transition: ([first = 0, second = 0, third = 0], [a = 0, b = 0]) => [
      first - a - b,
      second + a,
      third + b,
    ],
    constraints: (_levels, [a = 0, b = 0]) => [a + b - 0.3],
  },
  alone.state,
  box.slice(1),
);
console.log(`Pump ${shown(choice?.policy)}, to reach ${shown(choice?.state)}`);
