export { type Cell as SimulatedCell, type ConditionOptions, simulate } from './cells.ts';
export type { Outcomes } from './play.ts';
export { sweepReport } from './report/sweep-report.ts';
export type { SimulationOptions } from './settings.ts';
export { runAgentStudy } from './substrate/run-agent-study.ts';
export { type Sweep, sweep } from './sweep.ts';
