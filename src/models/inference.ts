export interface Pair {
  readonly premise: string;
  readonly hypothesis: string;
}

export interface Logits {
  readonly entailment: number;
  readonly neutral: number;
  readonly contradiction: number;
}

/** The local models, as the checks and scorers see them. A result never depends on its batch mates. */
export interface Inference {
  /** Resolves once the models are downloaded, converted and loaded. */
  ready(): Promise<void>;
  classify(pairs: readonly Pair[], signal?: AbortSignal): Promise<Logits[]>;
  /** Sentence embeddings of unit length. */
  embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]>;
}
