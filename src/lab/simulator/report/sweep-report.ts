import { stringify } from 'yaml';
import { THRESHOLDS } from '../../corpus/group-tests.ts';
import { type Block, formatNumber, type Report } from '../../report/index.ts';
import type { Sweep } from '../sweep.ts';
import { conclusionsOf } from './conclusions.ts';
import { bifurcationFigure, cooperationFigure, trajectoryFigure } from './figures.ts';
import { labelOf } from './labels.ts';
import { deltaTable, doseTable, exportedTables, outcomeTable, secondaryTable } from './tables.ts';

function messagesBlock({ cells }: Sweep): Block {
  const transcripts = cells.map(({ condition, runs: [first] }) => ({
    title: labelOf(condition),
    outcome: `P ${formatNumber(first?.outcomes.spokenPhase, { decimals: 2 })}`,
    turns: (first?.messages ?? []).map(({ from, to, text }) => ({
      speaker: `agent ${from}`,
      text: `${text} (to ${to.join(', ') || 'nobody'})`,
    })),
  }));
  return { kind: 'transcripts', title: 'Some messages of the first seed’s final round', transcripts };
}

function methodBlocks({ simulation: { ctrr: _unused, ...settings } }: Sweep): Block[] {
  return [
    `A seed gives every condition the same network and start. The controller descends J, C and B in the ethical arm, P in the semantic arm, and all four in the full arm; λ is its λ_P. Every condition is scored by the same Φ_tot, with λ_P = ${settings.weights.phase}.`,
    `Tests are two-sided Mann-Whitney over seeds, with Benjamini-Hochberg’s q over all of them. An outcome counts as lower if q ≤ ${THRESHOLDS.falseDiscoveryRate} and δ ≤ −${THRESHOLDS.leastDelta}. Intervals are from resampling seeds, and have no width when the groups do not overlap.`,
    { kind: 'listing', title: 'Settings, as a file for phaselock simulate', text: stringify(settings) },
  ];
}

/** The report of a sweep, for `writeReport` and `exportReport`. */
export function sweepReport(sweep: Sweep): Report {
  const { agents, network, dynamics, rounds, seeds } = sweep.simulation;
  return {
    title: 'RGAA in a population of agents',
    subtitle: `${formatNumber(agents)} agents · ${network} · ${dynamics} · ${formatNumber(rounds)} rounds · ${seeds} seeds`,
    conclusions: conclusionsOf(sweep),
    sections: [
      { title: 'Outcomes', blocks: [outcomeTable(sweep), trajectoryFigure(sweep), cooperationFigure(sweep)] },
      { title: 'Tests', blocks: [deltaTable(sweep), doseTable(sweep)] },
      { title: 'Bifurcation', blocks: [bifurcationFigure(sweep)] },
      { title: 'Shocks and talk', blocks: [secondaryTable(sweep), messagesBlock(sweep)] },
      { title: 'Method', blocks: [...methodBlocks(sweep), ...exportedTables(sweep)] },
    ],
  };
}
