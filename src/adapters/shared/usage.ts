import { isJson } from './fields.ts';

function added(first: unknown, second: unknown): unknown {
  if (typeof first === 'number' && typeof second === 'number') return first + second;
  if (Array.isArray(first) && Array.isArray(second)) return [...first, ...second];
  if (!isJson(first) || !isJson(second)) return first ?? second;
  const keys = Object.keys({ ...first, ...second });
  return Object.fromEntries(keys.map((key) => [key, added(first[key], second[key])]));
}

/** Adds up the numbers that stand in the same place, however deep, so details and a provider's own fields count too. */
export function summed<Usage extends object>(usages: readonly Usage[]): Usage {
  return usages.reduce<unknown>(added, {}) as Usage;
}
