import { untilAborted } from '../../until-aborted.ts';
import { refuse } from '../validate.ts';
import { customEncoder, type Encoder } from './encoder.ts';

/** What is used of LangChain's `Embeddings`. */
export interface DocumentEmbeddings {
  embedDocuments(texts: string[]): Promise<number[][]>;
}

/** Batching and retries are the object's own, and its errors pass on unchanged. */
export function langchainEncoder(embeddings: DocumentEmbeddings, options: { model?: string } = {}): Encoder {
  if (typeof embeddings?.embedDocuments !== 'function')
    refuse('langchainEncoder needs an object with embedDocuments, such as new OpenAIEmbeddings().');
  const { model, modelName } = embeddings as { model?: unknown; modelName?: unknown };
  const name = [options.model, model, modelName].find((each) => typeof each === 'string');
  return customEncoder(name ?? null, (texts, signal) =>
    untilAborted(embeddings.embedDocuments([...texts]), signal),
  );
}
