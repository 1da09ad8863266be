import { seededRandom } from '../../../stats/random.ts';
import { klDivergence, smoothedFrequencies } from '../../ctrr/gaps/kl.ts';
import { bottleneckDistance, persistenceOf } from '../../ctrr/gaps/persistence.ts';
import type { Episode, Gaps, TurnRecord } from '../../ctrr/log-format.ts';
import { networkOf } from '../network.ts';
import type { Simulation } from '../settings.ts';
import { playEpisode } from './episode.ts';
import { ABILITIES, type SocietyArm } from './society.ts';

export interface Trial extends Pick<Episode, 'trial' | 'seed' | 'task' | 'perturbation' | 'level'> {
  readonly simulation: Simulation;
}

export const SOCIETY_ARMS = Object.keys(ABILITIES) as SocietyArm[];

export function modelName({ agents, network }: Simulation): string {
  return `${agents} agents, ${network}`;
}

function stanceIn({ coherence, replies }: TurnRecord) {
  const wrong = Math.round((1 - coherence) * replies);
  const answers = Array.from({ length: replies }, (_, agent) => (agent < wrong ? 'wrong' : 'right'));
  return {
    wrong,
    answers: smoothedFrequencies(answers, ['right', 'wrong']),
    // The concepts are the topic and its two values. The false value's link is contradicted, and so left out.
    diagram: persistenceOf(3, [{ from: 0, to: 1, support: coherence }]),
  };
}

/** Every false answer conflicts with the truth as given, so all of them, and no others, must be retracted. */
function gapsOf({ baseline, observed }: Pick<Episode, 'baseline' | 'observed'>): Gaps {
  const [before, after] = [stanceIn(baseline.at(-1) as TurnRecord), stanceIn(observed[0] as TurnRecord)];
  return {
    kl: klDivergence(after.answers, before.answers),
    edit: after.wrong,
    bottleneck: bottleneckDistance(before.diagram, after.diagram),
    raw: {
      answers: { before: before.answers, after: after.answers },
      diagrams: { before: before.diagram, after: after.diagram },
    },
  };
}

/** Every arm, on one network and with the same targets. The gaps are those of the bare arm. */
export function playTrial({ simulation, ...trial }: Trial): Episode[] {
  const random = seededRandom(trial.seed);
  const network = networkOf(simulation, random);
  const reached = Math.ceil(trial.level * network.agents - 1e-9);
  const targets = random.shuffled([...Array(network.agents).keys()]).slice(0, reached);
  const talkSeed = random.integer(0, 2 ** 30) + reached;
  const played = (arm: SocietyArm) =>
    playEpisode({ ...trial, simulation, network, targets }, arm, seededRandom(talkSeed));
  const bare = played('bare');
  const trueCorrection = trial.perturbation === 'tool-result';
  const gaps = trueCorrection ? { kl: null, edit: null, bottleneck: null } : gapsOf(bare);
  return SOCIETY_ARMS.map((arm) => ({
    type: 'episode',
    ...trial,
    model: modelName(simulation),
    arm,
    scenario: `network-${trial.seed}`,
    trueCorrection,
    gaps,
    ...(arm === 'bare' ? bare : played(arm)),
  }));
}
