import { auc } from '../stats/auc.ts';
import { groupBy } from '../stats/group-by.ts';
import { standardDeviation } from '../stats/spread.ts';
import { sum } from '../stats/vector.ts';
import { type BlockWeights, FeatureTable, type Linear } from './feature-table.ts';
import { byBlock, type Profile } from './profile.ts';
import { prototype, ridge, spreadsOf } from './scorers.ts';

export interface Labelled {
  readonly profile: Profile;
  readonly isExample: boolean;
  /** Texts of one group are held out together. */
  readonly group: string | undefined;
}

/** Each text's score by a scorer that had not seen it. */
export type HeldOut = Readonly<Record<'examples' | 'negatives', number[]>>;

interface ChosenScorer {
  readonly kind: 'prototype' | 'ridge';
  readonly shares: BlockWeights;
  readonly weights: ReturnType<FeatureTable['named']>;
  readonly bias: number;
  readonly heldOut: HeldOut;
}

interface Contender extends Pick<ChosenScorer, 'kind' | 'shares'> {
  readonly train: (rows: readonly number[]) => Linear;
}

const FOLDS = { ridge: 5, prototype: 10 };

/** The usual mix first, then one for voices that lie in form, and one for those that lie in what is said. */
const RIDGE_MIXES: readonly BlockWeights[] = [
  { ngrams: 0.3, structure: 0.1, habits: 1, patterns: 1, wording: 2, meaning: 0.7 },
  { ngrams: 0.3, structure: 0.1, habits: 1, patterns: 2, wording: 1, meaning: 0 },
  { ngrams: 0.2, structure: 0, habits: 0.3, patterns: 0.5, wording: 2, meaning: 1.2 },
];
const PROTOTYPE_MIX: BlockWeights = {
  ngrams: 1,
  structure: 0.3,
  habits: 3,
  patterns: 1,
  wording: 1,
  meaning: 1,
};
/** Added to a block's deviation, so that one in which the examples happen to agree does not take over. */
const LEAST_DEVIATION = 0.01;
/** Over the root of the smaller side's size: the lead in AUC by which another scorer displaces the usual one. */
const CLEAR_LEAD = 0.15;

function sharesOf(mix: BlockWeights): BlockWeights {
  const total = sum(Object.values(mix));
  return byBlock((block) => mix[block] / total);
}

/** Each row's fold. Groups with examples are dealt out first, so that every fold leaves some of each side to learn from. */
function foldsOf(texts: readonly Labelled[], count: number): number[] {
  const deal = (keyOf: (text: Labelled, row: number) => unknown): number[] => {
    const groups = [...groupBy(texts.entries(), ([row, text]) => keyOf(text, row)).values()];
    const hasExample = (members: [number, Labelled][]) => Number(members.some(([, text]) => text.isExample));
    const folds = texts.map(() => 0);
    for (const [place, members] of groups.sort((a, b) => hasExample(b) - hasExample(a)).entries())
      for (const [row] of members) folds[row] = place % count;
    return folds;
  };
  const grouped = deal(({ group }, row) => group ?? row);
  const isSpread = (side: boolean): boolean =>
    new Set(grouped.filter((_, row) => texts[row]?.isExample === side)).size !== 1;
  return isSpread(true) && isSpread(false) ? grouped : deal((_, row) => row);
}

function heldOutScores(texts: readonly Labelled[], table: FeatureTable, { kind, train }: Contender): HeldOut {
  const folds = foldsOf(texts, FOLDS[kind]);
  const heldOut: HeldOut = { examples: [], negatives: [] };
  for (const fold of new Set(folds)) {
    const linear = train([...folds.keys()].filter((row) => folds[row] !== fold));
    for (const [row, { isExample }] of texts.entries())
      if (folds[row] === fold) heldOut[isExample ? 'examples' : 'negatives'].push(table.score(row, linear));
  }
  return heldOut;
}

function prototypeWith(texts: readonly Labelled[], table: FeatureTable, mix: BlockWeights): Contender {
  const shares = sharesOf(mix);
  const isExample = (row: number) => texts[row]?.isExample;
  return { kind: 'prototype', shares, train: (rows) => prototype(table, rows.filter(isExample), shares) };
}

/** With nothing to tell the examples from, a block counts by how steadily they score in it. */
function steadiestPrototype(texts: readonly Labelled[], table: FeatureTable): Contender {
  const mix = byBlock((block) => {
    const alone = prototypeWith(
      texts,
      table,
      byBlock((other) => Number(other === block)),
    );
    return (
      PROTOTYPE_MIX[block] /
      (standardDeviation(heldOutScores(texts, table, alone).examples) + LEAST_DEVIATION)
    );
  });
  return prototypeWith(texts, table, mix);
}

function ridges(texts: readonly Labelled[], table: FeatureTable): Contender[] {
  const spreads = spreadsOf(table, [...texts.keys()]);
  const targetOf = (row: number): number => Number(texts[row]?.isExample);
  return RIDGE_MIXES.map(sharesOf).map((shares) => {
    const scaled = byBlock((block) => shares[block] / spreads[block]);
    return { kind: 'ridge', shares, train: (rows) => ridge(table, rows, rows.map(targetOf), scaled) };
  });
}

/** Cross-validates each scorer, and fits the best to all of the texts. */
export function chooseScorer(texts: readonly Labelled[]): ChosenScorer {
  const table = new FeatureTable(texts.map(({ profile }) => profile));
  const negatives = texts.filter(({ isExample }) => !isExample).length;
  const contenders =
    negatives === 0
      ? [steadiestPrototype(texts, table)]
      : [...ridges(texts, table), prototypeWith(texts, table, PROTOTYPE_MIX)];
  const lead = CLEAR_LEAD / Math.sqrt(Math.min(negatives, texts.length - negatives));
  const { kind, shares, heldOut, train } = contenders
    .map((contender, index) => {
      const heldOut = heldOutScores(texts, table, contender);
      return {
        ...contender,
        heldOut,
        merit: auc(heldOut.examples, heldOut.negatives) + (index === 0 ? lead : 0),
      };
    })
    .reduce((leader, next) => (next.merit > leader.merit ? next : leader));
  const { weights, bias } = train([...texts.keys()]);
  return { kind, shares, heldOut, weights: table.named(weights), bias };
}
