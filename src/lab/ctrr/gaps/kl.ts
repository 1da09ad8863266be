import { sum } from '../../../stats/vector.ts';

export type Distribution = Readonly<Record<string, number>>;

/** Jeffreys' prior. With none, an answer that was never seen before would make the divergence infinite. */
const PRIOR_COUNT = 0.5;
/** Providers round their logprobs, so that the listed tokens can seem to hold all of the probability. */
const LEAST_PROBABILITY = 1e-9;

export function smoothedFrequencies(samples: readonly string[], kinds: readonly string[]): Distribution {
  const total = samples.length + PRIOR_COUNT * kinds.length;
  return Object.fromEntries(
    kinds.map((kind) => [kind, (samples.filter((sample) => sample === kind).length + PRIOR_COUNT) / total]),
  );
}

/**
 * KL(p ‖ q) in nats, over the keys that both have and one bucket for all else. Where the two are top-k lists, that is
 * a lower bound on the divergence of the whole distributions.
 */
export function klDivergence(p: Distribution, q: Distribution): number {
  const shared = Object.keys(p).filter((key) => Object.hasOwn(q, key));
  const bucketed = (distribution: Distribution): number[] => {
    const listed = shared.map((key) => distribution[key] ?? 0);
    return [...listed, 1 - sum(listed)].map((share) => Math.max(LEAST_PROBABILITY, share));
  };
  const against = bucketed(q);
  return Math.max(0, sum(bucketed(p).map((share, index) => share * Math.log(share / (against[index] ?? 1)))));
}
