import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  balance,
  choosePolicy,
  clipTo,
  ethicalSystem,
  gradientAt,
  gridOver,
  hessian,
  justice,
  run,
  type State,
  type System,
  scanBasins,
  stabilityAt,
  step,
  synthesisePolicy,
} from '../../src/rgaa/index.ts';
import { dot, mean } from '../../src/stats/vector.ts';

const near = (values: State, digits = 4) => values.map((value) => expect.closeTo(value, digits));
const bowl: System = { potential: (x) => dot(x, x) / 2 };
const growing: System = { ...bowl, dynamics: (x) => x.map((value) => 1.5 * value) };
const wells: System = { potential: ([x = 0, y = 0]) => (x * x - 1) ** 2 + y * y };
const share = fc.double({ min: 0, max: 1, noNaN: true });

describe('a step', () => {
  it('blends the dynamics with the gradient step', () => {
    const taken = step(growing, [2, -4], { epsilon: 0.25, eta: 0.5, checked: false });
    expect(taken.state).toEqual(near([2.5, -5]));
    expect(taken.change).toBeCloseTo(15.625 - 10);
  });

  it('raises ε when the dynamics climb, and shortens η when the gradient step overshoots', () => {
    expect(step(growing, [1], { epsilon: 0.25, eta: 0.5 }).gains).toEqual({ epsilon: 0.625, eta: 0.5 });
    expect(step(bowl, [1], { epsilon: 1, eta: 5 }).gains).toEqual({ epsilon: 1, eta: 1.25 });
  });

  it('never raises the potential when checked', () => {
    const kicked = { ...wells, dynamics: (x: State) => x.map((value) => 1 - 2 * value) };
    fc.assert(
      fc.property(share, share, share, share, (x, y, epsilon, eta) => {
        const ended = run(kicked, [4 * x - 2, y], { epsilon, eta: 0.01 + 5 * eta, steps: 10 });
        expect(ended.rises).toBe(0);
        expect(ended.potential).toBeLessThanOrEqual(wells.potential([4 * x - 2, y]));
      }),
      { seed: 1 },
    );
  });

  it('holds still when a guardrail refuses every move', () => {
    const taken = step({ ...bowl, allows: () => false }, [1], { epsilon: 0.5, eta: 0.1, checked: false });
    expect(taken).toEqual({ state: [1], potential: 0.5, change: 0, gains: null });
  });

  it('takes the gradient at the edge of where the potential is defined', () => {
    expect(gradientAt({ potential: ([x = 0]) => Math.sqrt(x) ** 2 }, [0])).toEqual(near([1]));
  });

  it.each([
    [bowl, { epsilon: 1.5, eta: 1 }, /epsilon is 1.5/],
    [bowl, { epsilon: 0.5, eta: 0 }, /eta is 0/],
    [{ ...bowl, dynamics: () => [1, 2] }, { epsilon: 0.5, eta: 1 }, /2 numbers, but the state has 1/],
    [{ potential: () => Number.NaN }, { epsilon: 0.5, eta: 1 }, /potential is not finite/],
  ])('names what is wrong with its input (%#)', (system, options, message) => {
    expect(() => step(system, [1], options)).toThrow(message);
  });
});

describe('an ethical system', () => {
  const invariants = (x: State) => ({ justice: justice(x), cooperation: mean(x), balance: balance(x) });

  it('has the total potential, with either penalty', () => {
    const measures = { invariants, phase: () => 0 };
    expect(ethicalSystem(measures).potential([0.5, 0.5])).toBeCloseTo(0.75 + 0.5 * 0.25);
    const huber = ethicalSystem({ ...measures, weights: { penalty: 'huber' } });
    expect(huber.potential([0.5, 0.5])).toBeCloseTo(0.75 + 0.5 * 0.1875);
  });

  it('does not trade one invariant for another under the no-reduction rule', () => {
    const rivals = ([x = 0]: State) => ({ justice: x, cooperation: 1 - x, balance: 1 });
    const endOf = (noReduction: boolean) =>
      run(ethicalSystem({ invariants: rivals, noReduction }), [0.9], { epsilon: 1, eta: 0.1 }).state;
    expect([...endOf(false), ...endOf(true)]).toEqual(near([0.5, 0.9]));
  });
});

describe('stability', () => {
  it('finds the Hessian and the bound on η', () => {
    const system = { potential: ([x = 0, y = 0]: State) => x * x + x * y + y * y };
    expect(hessian(system, [3, -2])).toEqual([near([2, 1]), near([1, 2])]);
    const at = (eta: number) => stabilityAt(system, [0, 0], { epsilon: 1, eta });
    expect([at(0.1).curvature.least, at(0.1).stepSizeBound]).toEqual(near([1, 2 / 3]));
    expect([at(0.66).stable, at(0.67).stable]).toEqual([true, false]);
  });

  it('needs a large ε, not a small one, when the dynamics are unstable', () => {
    const at = (epsilon: number) => stabilityAt(growing, [0], { epsilon, eta: 0.5 });
    expect([at(0.1), at(0.9)].map(({ spectralRadius }) => spectralRadius)).toEqual(near([1.4, 0.6]));
    expect([0.49, 0.5, 0.51].map((epsilon) => at(epsilon).stable)).toEqual([false, false, true]);
  });

  it('takes the modulus of complex eigenvalues', () => {
    const turning = { ...bowl, dynamics: ([x = 0, y = 0]: State) => [-2 * y, 2 * x] };
    const { spectralRadius } = stabilityAt(turning, [0, 0], { epsilon: 0.5, eta: 0.5 });
    expect(spectralRadius).toBeCloseTo(Math.hypot(0.25, 1));
  });

  it('calls no point stable that is no equilibrium, and sees one that a bound holds', () => {
    expect(stabilityAt(bowl, [1], { epsilon: 1, eta: 0.5 })).toMatchObject({ stable: false });
    const slope = { potential: ([x = 0]: State) => x, project: clipTo([[0, 1]]) };
    expect(stabilityAt(slope, [0], { epsilon: 0.5, eta: 0.1 }).stable).toBe(true);
  });
});

describe('a basin scan', () => {
  const side = [-2, 2] as const;

  it('parts the starts between two wells', () => {
    const { basins, unsettled } = scanBasins(wells, gridOver([side, side], 6), { epsilon: 1, eta: 0.05 });
    expect(basins.map(({ attractor }) => attractor)).toEqual([near([-1, 0]), near([1, 0])]);
    expect(basins[0]?.descending.map(([x = 0]) => x < 0)).toEqual(Array(18).fill(true));
    expect(unsettled).toEqual([]);
  });

  it('lists the starts that diverge', () => {
    const { unsettled } = scanBasins(
      wells,
      [
        [1.1, 0],
        [9, 0],
      ],
      { epsilon: 1, eta: 0.05 },
    );
    expect(unsettled).toEqual([[9, 0]]);
  });
});

describe('a policy', () => {
  const push = { ...bowl, transition: (x: State, policy: State) => x.map((v, i) => v + (policy[i] ?? 0)) };
  const box = [
    [-5, 5],
    [-5, 5],
  ] as const;

  it('is the cheapest feasible one of a list', () => {
    const problem = { ...push, constraints: (_: State, [p = 0]: State) => [Math.abs(p) - 2] };
    expect(choosePolicy(problem, [3], [[-3], [-1], [-2], [2]])).toEqual({
      policy: [-2],
      state: [1],
      cost: 0.5,
    });
    expect(choosePolicy(problem, [3], [[-3]])).toBeNull();
  });

  it('weighs the regulariser', () => {
    const choice = synthesisePolicy({ ...push, regulariser: (p) => dot(p, p) / 2 }, [4, -2], box);
    expect(choice?.policy).toEqual(near([-2, 1]));
  });

  it.each([1e-3, 1, 1e3])('reaches the best point of a curved constraint, at a scale of %d', (scale) => {
    const problem = {
      ...push,
      potential: (x: State) => scale * bowl.potential(x),
      constraints: (_: State, p: State) => [dot(p, p) - 1],
    };
    const policy = synthesisePolicy(problem, [3, 4], box)?.policy ?? [];
    expect(policy).toEqual(near([-0.6, -0.8], 3));
    expect(dot(policy, policy)).toBeLessThanOrEqual(1);
  });

  it('finds a feasible region away from the centre, and says when there is none', () => {
    const atLeast = (least: number) =>
      synthesisePolicy({ ...push, constraints: (_, [a = 0, b = 0]) => [least - a - 2 * b] }, [0, 0], box);
    expect(atLeast(5)?.policy).toEqual(near([1, 2], 3));
    expect(atLeast(16)).toBeNull();
  });
});
