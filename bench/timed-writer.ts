import { getLlama, LlamaLogLevel, type Token } from 'node-llama-cpp';
import type { Message } from '../src/chat/message.ts';
import { promptTokens } from '../src/models/chat/chatml.ts';
import { localModelPath } from '../src/models/local-chat.ts';
import { defaultThreads } from '../src/models/options.ts';
import { timed } from './timed.ts';

/** Keeps the run short. Writing and checking both grow with a reply's length. */
const MOST_TOKENS = 96;

export interface Written {
  readonly text: string;
  readonly tokens: number;
  /** Spent on the messages since the last reply. */
  readonly readingMs: number;
  readonly writingMs: number;
}

/** SmolLM2-1.7B, driven step by step, since `localModel` reads and writes in one call and so cannot time them apart. */
export async function timedWriter() {
  const threads = defaultThreads();
  const llama = await getLlama({
    gpu: false,
    build: 'never',
    logLevel: LlamaLogLevel.disabled,
    maxThreads: threads,
  });
  const model = await llama.loadModel({ modelPath: await localModelPath({ name: '1.7B' }) });
  const sequence = (
    await model.createContext({ contextSize: model.trainContextSize, threads })
  ).getSequence();

  /** Reads what is new, and gives back the last token, from which writing starts. */
  async function read(messages: readonly Message[]): Promise<Token[]> {
    const prompt = promptTokens(messages, (text, control) => model.tokenize(text, control));
    await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
    await sequence.evaluateWithoutGeneratingNewTokens(prompt.slice(sequence.nextTokenIndex, -1));
    return prompt.slice(-1);
  }

  return {
    /** `history`, with which `messages` start, is read before any clock runs. */
    async write(history: readonly Message[], messages: readonly Message[]): Promise<Written> {
      await read(history);
      const reading = await timed(() => read(messages));
      const output: Token[] = [];
      const writing = await timed(async () => {
        for await (const token of sequence.evaluate(reading.result, { temperature: 0.7, seed: 1 })) {
          if (output.push(token) === MOST_TOKENS) break;
        }
      });
      const text = model.detokenize(output).trim();
      return { text, tokens: output.length, readingMs: reading.ms, writingMs: writing.ms };
    },
    countTokens: (text: string): number => model.tokenize(text).length,
    close: () => llama.dispose(),
  };
}
