import { byBlock, type Profile, VOICE_BLOCKS, type VoiceBlock } from './profile.ts';

export type BlockWeights = Readonly<Record<VoiceBlock, number>>;

/** A linear score, with a weight for each column of a table. */
export interface Linear {
  readonly weights: Float64Array;
  readonly bias: number;
}

/** Profiles as the rows of one sparse matrix, which all folds and scorers share. */
export class FeatureTable {
  readonly #columns: { block: VoiceBlock; key: number }[] = [];
  readonly #rows: { columns: Int32Array; values: Float64Array }[];

  constructor(profiles: readonly Profile[]) {
    const known = byBlock(() => new Map<number, number>());
    const columnOf = (block: VoiceBlock, key: number): number => {
      const column = known[block].get(key) ?? this.#columns.push({ block, key }) - 1;
      known[block].set(key, column);
      return column;
    };
    this.#rows = profiles.map(({ blocks }) => ({
      columns: Int32Array.from(
        VOICE_BLOCKS.flatMap((block) => blocks[block].keys.map((key) => columnOf(block, key))),
      ),
      values: Float64Array.from(VOICE_BLOCKS.flatMap((block) => blocks[block].values)),
    }));
  }

  score(row: number, { weights, bias }: Linear): number {
    const { columns, values } = this.#row(row);
    let total = bias;
    for (let at = 0; at < columns.length; at++)
      total += (weights[columns[at] as number] as number) * (values[at] as number);
    return total;
  }

  /** Σ coefficientᵢ · rowᵢ, with each column multiplied by its scale. */
  combine(rows: readonly number[], coefficients: readonly number[], scales: Float64Array): Float64Array {
    const totals = new Float64Array(scales.length);
    for (const [index, row] of rows.entries()) {
      const [{ columns, values }, coefficient] = [this.#row(row), coefficients[index] as number];
      for (let at = 0; at < columns.length; at++) {
        const column = columns[at] as number;
        totals[column] = (totals[column] as number) + coefficient * (values[at] as number);
      }
    }
    for (let at = 0; at < totals.length; at++) totals[at] = (totals[at] as number) * (scales[at] as number);
    return totals;
  }

  /** Each column's block weight. Wording that only one of the rows has gets none: it may be a name, or a secret. */
  scales(rows: readonly number[], blockWeights: BlockWeights): Float64Array {
    const uses = new Float64Array(this.#columns.length);
    for (const row of rows)
      for (const column of this.#row(row).columns) uses[column] = (uses[column] as number) + 1;
    for (const [column, { block }] of this.#columns.entries())
      uses[column] = block === 'wording' && (uses[column] as number) < 2 ? 0 : blockWeights[block];
    return uses;
  }

  /** The weights that are not zero, under their blocks and keys. */
  named(weights: Float64Array): Record<VoiceBlock, Record<string, number>> {
    const named = byBlock((): Record<string, number> => ({}));
    for (const [column, { block, key }] of this.#columns.entries())
      if (weights[column]) named[block][key] = weights[column];
    return named;
  }

  #row(row: number) {
    return this.#rows[row] as { columns: Int32Array; values: Float64Array };
  }
}
