import type { Usage } from '../../chat/model.ts';
import { isJson, type Json } from './json.ts';

/** What an API calls the two counts. */
export type UsageKeys = { readonly [Kind in keyof Usage]: string };

export function usageOf(native: unknown, keys: UsageKeys): Usage | undefined {
  if (!isJson(native)) return undefined;
  const [inputTokens, outputTokens] = [native[keys.inputTokens], native[keys.outputTokens]];
  if (typeof inputTokens !== 'number' || typeof outputTokens !== 'number') return undefined;
  return { inputTokens, outputTokens };
}

/** Adds every number at any depth, so that details and a provider's own fields are totalled too. */
function added(left: Json, right: Json): Json {
  const sums = Object.entries(right).map(([key, value]) => {
    const other = left[key];
    if (typeof other === 'number' && typeof value === 'number') return [key, other + value];
    return [key, isJson(other) && isJson(value) ? added(other, value) : (other ?? value)];
  });
  return { ...left, ...Object.fromEntries(sums) };
}

/** `reported` is the usage of the calls made here. `traced` also counts those of a judge elsewhere. */
export function totalUsage(reported: readonly unknown[], traced: readonly Usage[], keys: UsageKeys): Json {
  const total = reported.filter(isJson).reduce(added, {});
  const elsewhere = (kind: keyof Usage): number =>
    traced.reduce((sum, usage) => sum + usage[kind], 0) - (usageOf(total, keys)?.[kind] ?? 0);
  const [input, output] = [Math.max(0, elsewhere('inputTokens')), Math.max(0, elsewhere('outputTokens'))];
  return added(total, {
    [keys.inputTokens]: input,
    [keys.outputTokens]: output,
    total_tokens: input + output,
  });
}
