import { tally } from '../../phase/tally.ts';
import type { Random } from '../../stats/random.ts';
import { cosine } from '../../stats/vector.ts';
import { type Network, neighboursOf } from './network.ts';

export interface AgentMessage {
  readonly from: number;
  readonly to: readonly number[];
  readonly text: string;
}

/** Of one size and with no word in common, as the controller's formula for P assumes. */
const COOPERATIVE = ['share', 'help', 'together'];
const SELFISH = ['keep', 'take', 'alone'];
const WORDS = [...COOPERATIVE, ...SELFISH];
const SIGNATURE = WORDS.map((word) => Number(COOPERATIVE.includes(word)));
const WORDS_A_MESSAGE = 3;

/** One round's transcript: each agent writes to its neighbours, in cooperative words with its own chance. */
export function transcriptOf(network: Network, chances: readonly number[], random: Random): AgentMessage[] {
  return chances.map((chance, from) => {
    const vocabulary = random.fraction() < chance ? COOPERATIVE : SELFISH;
    const text = Array.from({ length: WORDS_A_MESSAGE }, () => random.pick(vocabulary)).join(' ');
    return { from, to: [...neighboursOf(network, from)], text };
  });
}

/** P of a transcript: the cosine of its word counts and the signature of cooperative talk. */
export function phaseOfTranscript(messages: readonly AgentMessage[]): number {
  const counts = tally(messages.flatMap(({ text }) => text.split(' ')));
  return (
    cosine(
      WORDS.map((word) => counts.get(word) ?? 0),
      SIGNATURE,
    ) ?? 0
  );
}
