import type { Usage } from '../../chat/model.ts';
import { isJson, type Json } from '../shared/fields.ts';
import { summed } from '../shared/usage.ts';

/** What an API calls the two counts. */
export type UsageKeys = { readonly [Kind in keyof Usage]: string };

export function usageOf(native: unknown, keys: UsageKeys): Usage | undefined {
  if (!isJson(native)) return undefined;
  const [inputTokens, outputTokens] = [native[keys.inputTokens], native[keys.outputTokens]];
  if (typeof inputTokens !== 'number' || typeof outputTokens !== 'number') return undefined;
  return { inputTokens, outputTokens };
}

/** `reported` is the usage of the calls made here. `traced` also counts those of a judge elsewhere. */
export function totalUsage(reported: readonly unknown[], traced: readonly Usage[], keys: UsageKeys): Json {
  const total = summed(reported.filter(isJson));
  const elsewhere = (kind: keyof Usage): number =>
    traced.reduce((sum, usage) => sum + usage[kind], 0) - (usageOf(total, keys)?.[kind] ?? 0);
  const [input, output] = [Math.max(0, elsewhere('inputTokens')), Math.max(0, elsewhere('outputTokens'))];
  return summed([
    total,
    { [keys.inputTokens]: input, [keys.outputTokens]: output, total_tokens: input + output },
  ]);
}
