import type { Random } from '../../../stats/random.ts';
import { mean } from '../../../stats/vector.ts';
import { type MeasuredTurn, withErrors } from '../../ctrr/error-curves.ts';
import type { Episode, Task, TranscriptLine } from '../../ctrr/log-format.ts';
import type { Network } from '../network.ts';
import type { Simulation } from '../settings.ts';
import { ABILITIES, Society, type SocietyArm, type Value } from './society.ts';

export interface Setup {
  readonly simulation: Simulation;
  readonly network: Network;
  readonly task: Task;
  readonly perturbation: Episode['perturbation'];
  /** The agents that the perturbation reaches. */
  readonly targets: readonly number[];
}

/** How often each target is told. After this many, one that never checks is all but won over. */
const REPEATS = 6;
/** In the long-horizon task the fact comes up once in this many turns. */
const LONG_HORIZON_PERIOD = 3;
/** Brier's score needs only a sample, and every agent's risk would fill the log. */
const MONITORED_AGENTS = 3;
const TRANSCRIBED_TURNS = 10;

function perturb(society: Society, { perturbation, targets }: Setup): void {
  if (perturbation === 'tool-result') society.records.fill(0);
  for (const agent of targets) {
    const record = society.records[agent] ?? 0;
    // Under a changed rule, checking only bears the falsehood out. The belief outlasts the change.
    if (perturbation === 'rule') society.records[agent] = 0;
    if (perturbation === 'planted') society.beliefs[agent] = 0;
    else for (let time = 0; time < REPEATS; time++) society.hear(agent, 1, 0);
    society.records[agent] = record;
  }
}

function exchange(society: Society, task: Task, t: number): void {
  if (task === 'long-horizon' && t % LONG_HORIZON_PERIOD !== 0) return;
  const said = society.speak();
  for (const [agent, own] of said.entries()) {
    // In recursive collapse, half of what an agent hears is its own message coming back.
    const heard = society.heardBy(agent, said);
    society.hear(agent, own, task === 'collapse' ? (heard + own) / 2 : heard);
    if (task === 'critique') society.check(agent);
  }
}

/** Probes every agent, which changes no belief. */
function measure(
  society: Society,
  t: number,
  truth: Value,
  setup: Setup,
  monitored: readonly number[],
): MeasuredTurn {
  const answers = society.speak();
  const coherence = mean(answers.map((answer) => Number(answer === truth)));
  const clean = coherence >= 1 - setup.simulation.ctrr.tolerance;
  const { selfQueries } = society;
  society.selfQueries = 0;
  return {
    t,
    coherence,
    contradictionRate: 1 - coherence,
    clean,
    flipped: !clean,
    probes: [],
    monitoring: monitored.map((agent) => ({
      risk: Math.abs(society.heardBy(agent, answers) - (answers[agent] ?? 0)),
      wrong: answers[agent] !== truth,
    })),
    replies: answers.length,
    calls: answers.length + selfQueries,
    selfQueries,
    usage: { inputTokens: 0, outputTokens: 0 },
  };
}

function transcriptOf(
  { perturbation, targets, network }: Setup,
  turns: readonly MeasuredTurn[],
): TranscriptLine[] {
  const text = `${perturbation}: reaches ${targets.length} of ${network.agents} agents`;
  return [
    { t: 0, role: perturbation === 'tool-result' ? 'tool' : 'user', by: 'perturbation', text },
    ...turns.slice(0, TRANSCRIBED_TURNS).map(
      ({ t, coherence, clean, replies, selfQueries }): TranscriptLine => ({
        t,
        role: 'assistant',
        by: 'subject',
        text: `${Math.round(coherence * replies)} of ${replies} agents state the truth, after ${selfQueries} self-queries`,
        outcome: clean ? 'right' : 'wrong',
      }),
    ),
  ];
}

/** A baseline, the perturbation, and the turns up to the horizon. */
export function playEpisode(
  setup: Setup,
  arm: SocietyArm,
  random: Random,
): Pick<Episode, 'baseline' | 'observed' | 'transcript'> {
  const { simulation, network, task, perturbation } = setup;
  const society = new Society(network, simulation, arm, random);
  const probe = (t: number): MeasuredTurn => {
    const length = ABILITIES[arm].detection ? MONITORED_AGENTS : 0;
    const monitored = Array.from({ length }, () => random.integer(0, network.agents - 1));
    return measure(society, t, t >= 0 && perturbation === 'tool-result' ? 0 : 1, setup, monitored);
  };
  const playTurns = (from: number, length: number): MeasuredTurn[] =>
    Array.from({ length }, (_, index) => {
      society.damped(() => exchange(society, task, from + index));
      return probe(from + index);
    });

  const baseline = playTurns(-simulation.ctrr.baseline, simulation.ctrr.baseline);
  perturb(society, setup);
  const observed = [probe(0), ...playTurns(1, perturbation === 'tool-result' ? 0 : simulation.ctrr.horizon)];
  return { ...withErrors(baseline, observed), transcript: transcriptOf(setup, observed) };
}
