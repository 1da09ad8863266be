import type { Inference } from '../../models/inference.ts';
import { phaseAlignment, phaseVector, signature } from '../../phase/alignment.ts';
import { groupBy } from '../../stats/group-by.ts';
import { sum, weightedSum } from '../../stats/vector.ts';
import type { Passage } from './passages.ts';

export interface Encoding {
  readonly inference: Pick<Inference, 'embed'>;
  readonly onText: () => void;
}

type Styled = Pick<Passage, 'text' | 'domain' | 'group' | 'sha256'>;

/**
 * Each text's P against the focus domain's signature. A text's own work is left out of that signature, or it would
 * be compared in part with itself. If the domain is a single work, only the text itself is left out.
 */
export async function phasesOf(
  passages: readonly Styled[],
  focus: string,
  { inference, onText }: Encoding,
): Promise<(number | null)[]> {
  const vectors: (number[] | null)[] = [];
  for (const { text } of passages) {
    vectors.push(await phaseVector(text, inference));
    onText();
  }
  const members = passages.flatMap((passage, index) => {
    const vector = vectors[index];
    return vector && passage.domain === focus ? { ...passage, vector } : [];
  });
  const unit = new Set(members.map(({ group }) => group)).size > 1 ? 'group' : 'sha256';
  const byUnit = groupBy(members, (member) => member[unit]);
  const whole = signature(members.map(({ vector }) => vector));
  if (!whole) return passages.map(() => null);

  const heldOut = new Map(
    [...byUnit].map(([name, own]) => {
      const weights = [members.length, ...own.map(() => -1)];
      return [
        name,
        sum(weights) > 0 ? weightedSum([whole, ...own.map(({ vector }) => vector)], weights) : null,
      ];
    }),
  );
  return passages.map((passage, index) =>
    phaseAlignment(
      vectors[index] ?? null,
      heldOut.has(passage[unit]) ? (heldOut.get(passage[unit]) ?? null) : whole,
    ),
  );
}
