import { setTimeout as sleep } from 'node:timers/promises';
import type { Usage } from '../../../chat/model.ts';
import { countTokens } from '../../../chat/tokens.ts';
import type { Study } from '../study/load-study.ts';
import { type Call, type Completion, type Endpoint, Transient } from './endpoint.ts';

export interface Spending {
  readonly calls: number;
  readonly tokens: number;
}

/** The budget and the rate limits, which one process keeps in memory and several keep in Redis. */
export interface Meter {
  /** Counts a call and its expected tokens, unless they would pass the budget. */
  take(tokens: number): Promise<boolean>;
  /** Puts the count right once a call's usage is known. */
  correct(tokens: number): Promise<void>;
  /** Books a model's next `ms` milliseconds, and tells how long it is until they start. */
  book(model: string, ms: number): Promise<number>;
}

export class BudgetReached extends Error {
  override readonly name = 'BudgetReached';
}

const USUAL_REPLY_TOKENS = 100;
const MINUTE_MS = 60_000;
/** About a minute in all, which is the window of most rate limits. */
const RETRY_WAITS_MS = [1000, 2000, 4000, 8000, 16_000, 32_000];

export function localMeter(budget: Study['budget'], spent: Spending): Meter {
  let { calls, tokens } = spent;
  const freeAt = new Map<string, number>();
  return {
    async take(expected) {
      if (calls + 1 > (budget.calls ?? Infinity) || tokens + expected > (budget.tokens ?? Infinity))
        return false;
      calls += 1;
      tokens += expected;
      return true;
    },
    async correct(difference) {
      tokens += difference;
    },
    async book(model, ms) {
      const now = performance.now();
      const start = Math.max(now, freeAt.get(model) ?? 0);
      freeAt.set(model, start + ms);
      return start - now;
    },
  };
}

/** Makes one call within the budget, spaced evenly under the rate limits, and again while it fails for a passing cause. */
export async function metered(
  meter: Meter,
  endpoint: Endpoint,
  call: Call,
  stop: AbortSignal,
): Promise<Completion & { usage: Usage; timeMs: number }> {
  const {
    name,
    maxTokens = USUAL_REPLY_TOKENS,
    requestsPerMinute = Infinity,
    tokensPerMinute = Infinity,
  } = endpoint;
  const inputTokens = call.messages.reduce((total, { text }) => total + countTokens(text), 0);
  const expected = inputTokens + maxTokens;
  const slotMs = MINUTE_MS * Math.max(1 / requestsPerMinute, expected / tokensPerMinute);
  // Clients leave listeners on a signal, which would pile up on the whole run's.
  const signal = AbortSignal.any([stop]);
  if (!(await meter.take(expected))) throw new BudgetReached();

  for (let attempt = 0; ; attempt += 1) {
    if (slotMs > 0) await sleep(await meter.book(name, slotMs), undefined, { signal });
    const began = performance.now();
    try {
      const { text, truncated, firstTokens, usage: reported } = await endpoint.complete(call, signal);
      const timeMs = Math.round(performance.now() - began);
      const usage = reported ?? { inputTokens, outputTokens: countTokens(text) };
      await meter.correct(usage.inputTokens + usage.outputTokens - expected);
      return { text, truncated, firstTokens, usage, timeMs };
    } catch (error) {
      const waitMs = RETRY_WAITS_MS[attempt];
      if (!(error instanceof Transient) || waitMs === undefined) throw error;
      await sleep(Math.min(error.waitMs ?? waitMs, 5 * MINUTE_MS), undefined, { signal });
    }
  }
}
