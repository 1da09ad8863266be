import { shippedCalibration } from '../src/checks/calibration.ts';
import { LocalCheck } from '../src/checks/local-check.ts';
import type { Verdict } from '../src/checks/result.ts';
import type { Inference } from '../src/models/inference.ts';
import { localInference } from '../src/models/local-inference.ts';
import type { Turn } from './long-chats.ts';

export interface Checker {
  readonly inference: Inference;
  check(turn: Turn): Promise<Verdict>;
}

let made = 0;

/**
 * The shipped check, with caches that hold only what this checker has itself been given. Every text gets a tail of
 * white space, different for each checker, which changes its cache key and none of its tokens.
 */
export function withFreshCaches(): Checker {
  made += 1;
  const tail = made.toString(2).replaceAll('0', ' ').replaceAll('1', '\t');
  const shared = localInference();
  const inference: Inference = {
    ready: () => shared.ready(),
    classify: (pairs) => shared.classify(pairs.map((pair) => ({ ...pair, premise: pair.premise + tail }))),
    embed: (texts) => shared.embed(texts.map((text) => text + tail)),
  };
  const settings = { inference, calibration: shippedCalibration(), facts: [], rules: [] };
  return {
    inference,
    async check({ messages, reply }) {
      const unseen = messages.map((message) => ({ ...message, text: message.text + tail }));
      const { verdict, gap } = await new LocalCheck(unseen, settings).check({ text: reply });
      if (gap === 'outage' || gap === 'limit')
        throw new Error(`A check ended early (${gap}), so its time means nothing.`);
      return verdict;
    },
  };
}
