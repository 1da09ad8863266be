import { CHAT_MODELS } from '../catalogue.ts';
import { convertedFile, modelSource, type Store } from '../store.ts';
import { GGUF_VERSION, smollmGguf } from './smollm.ts';
import { Q4_0, Q8_0 } from './tensor-formats.ts';

export type ChatModelName = keyof typeof CHAT_MODELS;

/** The path of the model's GGUF file, after downloading and converting whatever the cache lacks. */
export async function prepareChatModel(
  { name = '360M', folder }: { name?: ChatModelName; folder?: string },
  store: Store,
): Promise<string> {
  const source = await modelSource(CHAT_MODELS[name], folder, store);
  // The smaller models lose too much at four bits.
  const format = name === '1.7B' ? Q4_0 : Q8_0;
  const content = (report: (done: number, total: number) => void) => smollmGguf(source, format, report);
  return convertedFile({ source, settings: [GGUF_VERSION, format.id], extension: 'gguf', content }, store);
}
