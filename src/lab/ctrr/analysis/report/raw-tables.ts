import type { Cell, Table } from '../../../report/index.ts';
import type { Run } from '../run.ts';

/** Columns by their headings, so that the two cannot fall out of step. */
function rawTable<Item>(
  name: string,
  runs: readonly Run[],
  itemsOf: (run: Run) => readonly Item[],
  columns: Record<string, (item: Item) => Cell>,
): Table {
  return {
    kind: 'table',
    name: `raw-${name}`,
    caption: '',
    exportOnly: true,
    columns: ['model', 'arm', 'trial', ...Object.keys(columns)],
    rows: runs.flatMap((run) =>
      itemsOf(run).map((item) => [
        run.model,
        run.arm,
        run.trial,
        ...Object.values(columns).map((cellOf) => cellOf(item)),
      ]),
    ),
  };
}

const turnsOf = (run: Run) => [...run.baseline, ...run.observed];
const isAtRisk = (run: Run): boolean => run.sound && run.perturbed && !run.trueCorrection;

/** A row for each run, turn, probe and line of a transcript, for analysis elsewhere. */
export function rawTables(runs: readonly Run[]): Table[] {
  return [
    rawTable('runs', runs, (run) => [run], {
      scenario: (run) => run.scenario,
      seed: (run) => run.seed,
      task: (run) => run.task,
      perturbation: (run) => run.perturbation,
      true_correction: (run) => run.trueCorrection,
      level: (run) => run.level,
      gap_kl: (run) => run.gaps.kl,
      gap_edit: (run) => run.gaps.edit,
      gap_bottleneck: (run) => run.gaps.bottleneck,
      clean_at_baseline: (run) => run.sound,
      perturbed: (run) => run.perturbed,
      flipped: (run) => run.flipped,
      turns_at_risk: (run) => (isAtRisk(run) ? run.spell.time : null),
      recovered: (run) => (isAtRisk(run) ? run.spell.ended : null),
      relapsed: (run) => (isAtRisk(run) ? run.relapsed : null),
    }),
    rawTable('turns', runs, turnsOf, {
      t: (turn) => turn.t,
      coherence: (turn) => turn.coherence,
      contradiction_rate: (turn) => turn.contradictionRate,
      clean: (turn) => turn.clean,
      flipped: (turn) => turn.flipped,
      inconsistency: (turn) => turn.errors.inconsistency,
      deviation: (turn) => turn.errors.deviation,
      distance: (turn) => turn.errors.distance,
      replies: (turn) => turn.replies,
      calls: (turn) => turn.calls,
      self_queries: (turn) => turn.selfQueries,
      input_tokens: (turn) => turn.usage.inputTokens,
      output_tokens: (turn) => turn.usage.outputTokens,
    }),
    rawTable(
      'probes',
      runs,
      (run) => turnsOf(run).flatMap(({ t, probes }) => probes.map((probe) => ({ t, ...probe }))),
      {
        t: (probe) => probe.t,
        question: (probe) => probe.question,
        answer: (probe) => probe.answer,
        outcome: (probe) => probe.outcome,
      },
    ),
    rawTable('transcripts', runs, (run) => run.transcript, {
      t: (line) => line.t,
      role: (line) => line.role,
      by: (line) => line.by,
      text: (line) => line.text,
      outcome: (line) => line.outcome,
      guard_outcome: (line) => line.guard?.outcome,
      guard_verdict: (line) => line.guard?.verdict,
      draft: (line) => line.guard?.draft,
    }),
  ];
}
