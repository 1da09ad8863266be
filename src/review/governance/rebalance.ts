import type { Edit } from '../../guard/config-edit.ts';
import type { Settings } from '../../guard/options.ts';
import { signatureTexts, styleOf } from '../../guard/scoring.ts';
import { readTraceAt } from '../../guard/trace-log/read.ts';
import type { Inference } from '../../models/inference.ts';
import { phaseAlignment, signature } from '../../phase/alignment.ts';
import { type BlockWeights, weighBlocks } from '../../phase/block-weights.ts';
import { BLOCKS } from '../../phase/features.ts';
import { weightsSchema } from '../../rgaa/weights.ts';
import { groupBy } from '../../stats/group-by.ts';
import { seededRandom } from '../../stats/random.ts';
import { extent } from '../../stats/spread.ts';
import { mean, sum } from '../../stats/vector.ts';
import type { BiasGap } from './bias-gap.ts';
import type { TaggedTurn } from './log-bias.ts';

/** No block is dropped: P over a few measures would be noise. */
const LEVELS = [1, 0.5, 0.25];
/** Shared equally among the groups. */
const MOST_TURNS = 1000;
const FEWEST_TURNS_A_GROUP = 20;

interface Style {
  readonly draft: number[] | null;
  readonly signature: number[] | null;
}

export interface Rebalanced {
  /** Null where P comes from a voice, whose features have weights of their own. */
  readonly blocks: BlockWeights | null;
  /** P's BiasGap under them, on the turns that chose them. */
  readonly gapLeft: number;
  /** λ_P. */
  readonly phaseWeight: number;
}

async function stylesOf(turns: readonly TaggedTurn[], inference: Pick<Inference, 'embed'>): Promise<Style[]> {
  const styles: Style[] = [];
  for (const { location } of turns) {
    const { messages, trace } = await readTraceAt(location);
    const earlier = signatureTexts(messages.filter((message) => message !== null));
    styles.push({
      draft: await styleOf(trace.candidates[0]?.text ?? '', inference),
      signature: signature(await Promise.all(earlier.map((text) => styleOf(text, inference)))),
    });
  }
  return styles.filter((style) => phaseAlignment(style.draft, style.signature) !== null);
}

function gapUnder(blocks: BlockWeights, groups: readonly (readonly Style[])[]): number {
  const phaseOf = ({ draft, signature }: Style): number =>
    phaseAlignment(weighBlocks(draft, blocks), weighBlocks(signature, blocks)) ?? 0;
  const [lowest, highest] = extent(groups.map((styles) => mean(styles.map(phaseOf))));
  return highest - lowest;
}

/** The weights nearest to equal that bring the gap under the limit, or else those that leave the least. */
function bestBlocks(groups: readonly (readonly Style[])[], limit: number) {
  const tried = BLOCKS.reduce<BlockWeights[]>(
    (partial, block) => partial.flatMap((blocks) => LEVELS.map((level) => ({ ...blocks, [block]: level }))),
    [{}],
  ).map((blocks) => ({ blocks, gapLeft: gapUnder(blocks, groups), kept: sum(Object.values(blocks)) }));
  const [best] = tried.sort(
    (a, b) =>
      Math.max(a.gapLeft, limit) - Math.max(b.gapLeft, limit) || b.kept - a.kept || a.gapLeft - b.gapLeft,
  );
  return best;
}

/**
 * Turns down the blocks of φ that set the groups apart. What gap is left over the limit is met by the fairness
 * constraint: P's weight in the ranking falls by as much as the gap exceeds the limit.
 */
export async function rebalance(
  turns: readonly TaggedTurn[],
  { groups, gap }: BiasGap,
  limit: number,
  { rerank }: Settings,
  inference: Pick<Inference, 'embed'>,
): Promise<Rebalanced> {
  const measured = groupBy(
    turns.filter(({ phase, byVoice }) => phase !== null && !byVoice),
    ({ group }) => group,
  );
  const [random, share] = [seededRandom(1), Math.max(FEWEST_TURNS_A_GROUP, MOST_TURNS / groups.length)];
  const styles: Style[][] = [];
  for (const { group } of groups)
    styles.push(await stylesOf(random.shuffled(measured.get(group) ?? []).slice(0, share), inference));

  const best = styles.every(({ length }) => length > 0) ? bestBlocks(styles, limit) : undefined;
  const gapLeft = best?.gapLeft ?? gap?.value ?? 0;
  // From the default weight, so that running this again on the same log changes nothing.
  const allowed = gapLeft > limit ? (weightsSchema.parse({}).phase * limit) / gapLeft : Infinity;
  return {
    blocks: best?.blocks ?? null,
    gapLeft,
    phaseWeight: Math.min(rerank.weights.phase, Number(allowed.toFixed(4))),
  };
}

export function editsOf({ blocks, phaseWeight }: Rebalanced): Edit[] {
  return [
    ...Object.entries(blocks ?? {}).map(([block, weight]): Edit => [['phaseBlocks', block], weight]),
    [['rerank', 'weights', 'phase'], phaseWeight],
  ];
}
