import { z } from 'zod';
import { formatNumber } from '../lab/report/format.ts';
import { type Cell, type ConditionOptions, simulate } from '../lab/simulator/cells.ts';
import { labelOf, OUTCOME_LABELS } from '../lab/simulator/report/labels.ts';
import { type Simulation, type SimulationOptions, simulationSchema } from '../lab/simulator/settings.ts';
import type { ThreadOptions } from '../lab/simulator/threads.ts';
import { parseWith, readYaml } from '../read-yaml.ts';
import { countProgress, type OutputFlags, prepareOutput } from './lab-output.ts';
import { counted, oneLine, print } from './terminal.ts';

type Overrides = Pick<
  SimulationOptions,
  'dynamics' | 'network' | 'agents' | 'rounds' | 'seeds' | 'seed' | 'checked'
>;

export interface SimulateFlags extends OutputFlags, ConditionOptions, Overrides {
  readonly threads?: number;
  readonly ctrr?: string;
}

const summaryOf = ({ condition, medians }: Cell) => ({ ...condition, ...medians });

async function printCell(
  cell: Cell,
  { dynamics, network, agents, rounds, seeds }: Simulation,
  json?: boolean,
) {
  if (json) return print(JSON.stringify({ dynamics, network, agents, rounds, seeds, ...summaryOf(cell) }));
  const lines = Object.entries(OUTCOME_LABELS).map(
    ([name, label]) => `${label.padEnd(13)}${formatNumber(cell.medians[name as keyof Cell['medians']])}`,
  );
  return print(
    [`${labelOf(cell.condition)}, ${dynamics}: medians of ${counted(seeds, 'seed')}`, ...lines].join('\n'),
  );
}

async function writeCtrrLog(log: string, simulation: Simulation, options: ThreadOptions, json?: boolean) {
  const { runAgentStudy } = await import('../lab/simulator/substrate/run-agent-study.ts');
  const { episodes, added } = await runAgentStudy(log, simulation, options);
  if (json) return print(JSON.stringify({ log, episodes, added }));
  return print(
    `${oneLine(log)} holds ${episodes} episodes, ${added} of them new. Give it to \`phaselock ctrr report\`.`,
  );
}

export async function runSimulate(file: string | undefined, flags: SimulateFlags, usualReport: string) {
  const { arm, epsilon, lambda, threads, ctrr, json, out: _out, export: _export, ...overrides } = flags;
  const written = file === undefined ? {} : readYaml(file, z.looseObject({}));
  const simulation = parseWith(simulationSchema, { ...written, ...overrides }, file ?? 'The simulation');
  const options = { threads, onProgress: countProgress('runs') };
  if (ctrr !== undefined) return writeCtrrLog(ctrr, simulation, options, json);
  if ([arm, epsilon, lambda].some((flag) => flag !== undefined))
    return printCell(await simulate({ arm, epsilon, lambda }, simulation, options), simulation, json);

  const publish = await prepareOutput(flags, usualReport);
  const { sweep, sweepReport } = await import('../lab/simulator/index.ts');
  const swept = await sweep(simulation, options);
  return publish(sweepReport(swept), {
    format: 'phaselock-sweep',
    version: 1,
    ...swept,
    cells: swept.cells.map(summaryOf),
    bifurcation: swept.bifurcation.map(({ condition, medians }) => ({
      ...condition,
      cooperation: medians.cooperation,
    })),
  });
}
