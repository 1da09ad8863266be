import { cosine, type Vector } from '../stats/vector.ts';
import type { Archetype } from './archetype.ts';

/** μ = (1 + cosine) / 2, in [0, 1]. With no text or no archetype it is 0.5, as for an unrelated text. */
export function experienceAlignment(encoded: Vector | null, archetype: Archetype | null): number {
  const similarity = encoded && archetype && cosine(encoded, archetype.centre);
  return (1 + (similarity ?? 0)) / 2;
}
