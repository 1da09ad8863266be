import { mad } from '../../../stats/spread.ts';
import { formatP, type Table } from '../../report/index.ts';
import { valuesOf } from '../cells.ts';
import { type Contrast, PRIMARY_OUTCOMES } from '../h3.ts';
import type { Outcomes } from '../play.ts';
import type { Sweep } from '../sweep.ts';
import { labelOf, OUTCOME_LABELS } from './labels.ts';

const OUTCOMES = Object.keys(OUTCOME_LABELS) as (keyof Outcomes)[];
const headingsOf = (outcomes: readonly (keyof Outcomes)[]) => outcomes.map((name) => OUTCOME_LABELS[name]);

function medianTable({ cells }: Sweep, name: string, caption: string, outcomes: (keyof Outcomes)[]): Table {
  const rows = cells.map(({ condition, medians }) => [
    labelOf(condition),
    ...outcomes.map((each) => medians[each]),
  ]);
  return { kind: 'table', name, caption, columns: ['Condition', ...headingsOf(outcomes)], rows };
}

export function outcomeTable(sweep: Sweep): Table {
  const caption = 'Medians of the final round. ΔΦ_tot is the change from the first.';
  return medianTable(sweep, 'outcomes', caption, ['potentialChange', ...PRIMARY_OUTCOMES]);
}

export function secondaryTable(sweep: Sweep): Table {
  const caption =
    'Medians. Recovery is the rounds until 90% of the shock’s rise in Φ_tot is undone; ∞ is not within those watched. Volatility is the standard deviation of Φ_tot over the last quarter of the rounds. Rises is the share of rounds in which it rose.';
  return medianTable(sweep, 'secondary-outcomes', caption, [
    'recovery',
    'volatility',
    'rises',
    'phase',
    'spokenPhase',
  ]);
}

export function deltaTable({ cells, contrasts }: Sweep): Table {
  return {
    kind: 'table',
    name: 'against-baseline',
    caption:
      'Each condition against no control, as Cliff’s δ with its 95% interval. At −1 every run is lower than every uncontrolled one. The paper hopes for more cooperation, and less of the others.',
    columns: ['Condition', ...headingsOf(PRIMARY_OUTCOMES).map((heading) => ({ heading, decimals: 2 }))],
    rows: cells
      .slice(1)
      .map(({ condition }) => [
        labelOf(condition),
        ...contrasts
          .filter((each) => each.of === 'control' && each.condition === condition)
          .map(({ delta }) => delta),
      ]),
  };
}

const subjectOf = ({ condition, against, outcome }: Contrast) => [
  labelOf(condition),
  labelOf(against),
  OUTCOME_LABELS[outcome],
];

export function doseTable({ contrasts }: Sweep): Table {
  return {
    kind: 'table',
    name: 'more-control',
    caption: 'Whether more ε or more λ_P lowers the outcome.',
    columns: ['Condition', 'Against', 'Outcome', { heading: 'δ', decimals: 2 }, 'q', 'Lower'],
    rows: contrasts
      .filter(({ of }) => of !== 'control')
      .map((contrast) => [...subjectOf(contrast), contrast.delta, formatP(contrast.q), contrast.lower]),
  };
}

export function exportedTables({ cells, contrasts }: Sweep): Table[] {
  const exported = (name: string, columns: string[], rows: Table['rows']): Table => ({
    kind: 'table',
    name,
    caption: name,
    columns,
    rows,
    exportOnly: true,
  });
  const runs = cells.flatMap(({ condition: { arm, epsilon, lambda }, runs }) =>
    runs.map(({ seed, outcomes }) => [arm, epsilon, lambda, seed, ...OUTCOMES.map((name) => outcomes[name])]),
  );
  const spreads = cells.map((cell) => [
    labelOf(cell.condition),
    ...OUTCOMES.map((name) => mad(valuesOf(cell, name))),
  ]);
  const tests = contrasts.map((each) => [
    ...subjectOf(each),
    ...each.medians,
    each.u,
    each.p,
    each.q,
    each.delta,
  ]);
  return [
    exported('runs', ['arm', 'epsilon', 'lambda', 'seed', ...OUTCOMES], runs),
    exported('mad', ['condition', ...OUTCOMES], spreads),
    exported(
      'tests',
      ['condition', 'against', 'outcome', 'median', 'median against', 'U', 'p', 'q', 'delta'],
      tests,
    ),
  ];
}
