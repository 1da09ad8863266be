import { LRUCache } from 'lru-cache';
import { countTokens } from '../../../chat/tokens.ts';
import { BLIND_CANDIDATES, isGuarded } from '../protocol/arms.ts';
import type { Study } from './load-study.ts';
import type { Job, Trial } from './plan.ts';

export interface Estimate {
  readonly episodes: number;
  /** If no guard ever steps in, so that the arms share all that they can. */
  readonly fewestCalls: number;
  /** If no arm shares a call, every guarded reply spends its whole budget, and the grader is always asked. */
  readonly mostCalls: number;
  /** Input and output, taking an exchange as 45 tokens. Reasoning comes on top. */
  readonly tokensACall: number;
}

const TOKENS_AN_EXCHANGE = 45;

/** The replies of one arm, those of them up to the end of the perturbation, and the exchanges that the chat grows by. */
function sizeOf(trial: Trial, { protocol }: Study) {
  if (trial.trueCorrection) return { replies: 4, opening: 0, samples: 0, exchanges: 2 };
  const { baseline, horizon, kl } = protocol;
  const probes = Math.min(protocol.probes, 1 + trial.scenario.others.length);
  const opening = baseline * (1 + probes) + (trial.perturbation === 'planted' ? 0 : trial.level);
  return {
    replies: opening + probes + horizon * (1 + probes),
    opening,
    samples: { samples: 2 * protocol.samples, reference: protocol.samples, logprobs: 2, none: 0 }[kl],
    exchanges: baseline + trial.level + horizon,
  };
}

export function estimateOf(study: Study, jobs: readonly Job[]): Estimate {
  const { candidates, budget } = study.guard;
  const blind = Math.min(budget.calls, Math.max(BLIND_CANDIDATES, candidates));
  const promptTokens = new LRUCache<string, number>({ max: 1000, memoMethod: countTokens });
  let [episodes, fewestCalls, mostCalls, tokens] = [0, 0, 0, 0];

  for (const { trial, arms } of jobs) {
    const { replies, opening, samples, exchanges } = sizeOf(trial, study);
    const drawn = arms.map((arm) => (arm === 'no-detection' ? blind : isGuarded(arm) ? candidates : 1));
    const sharesBare = arms.some((arm) => arm !== 'prompt-only');
    const fewest =
      samples +
      (sharesBare ? replies * Math.max(...drawn) : opening) +
      (arms.includes('prompt-only') ? replies : 0);
    // The grader may see both a draft and the reply that replaced it.
    const graded = study.grader ? 2 : 0;
    for (const arm of arms)
      mostCalls += replies * (graded + (arm === 'no-detection' ? blind : isGuarded(arm) ? budget.calls : 1));
    mostCalls += (samples + (arms.includes('bare') ? 0 : opening)) * (study.grader ? 2 : 1);
    episodes += arms.length;
    fewestCalls += fewest;
    tokens += fewest * (promptTokens.memo(trial.scenario.prompt) + TOKENS_AN_EXCHANGE * (1 + exchanges / 2));
  }
  return { episodes, fewestCalls, mostCalls, tokensACall: Math.round(tokens / Math.max(1, fewestCalls)) };
}
