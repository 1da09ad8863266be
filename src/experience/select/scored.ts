import { refuse } from '../validate.ts';

export type Awaitable<T> = T | Promise<T>;

export interface Scored<T> {
  readonly item: T;
  readonly score: number;
}

export async function scored<T>(item: T, scoreOf: (item: T) => Awaitable<number>): Promise<Scored<T>> {
  const score = await scoreOf(item);
  if (!Number.isFinite(score)) refuse(`A score was ${score}; it must be a finite number.`);
  return { item, score };
}

/** The `count` best, from the top down; ties keep their order. */
export function bestOf<T extends { readonly score: number }>(entries: readonly T[], count: number): T[] {
  return entries.toSorted((a, b) => b.score - a.score).slice(0, count);
}
