import { randomInt } from 'node:crypto';
import type { LlamaContextSequence, Token } from 'node-llama-cpp';
import { z } from 'zod';
import type { Model, ModelRequest, Reply } from '../chat/model.ts';
import { messageOf, PhaselockError } from '../errors.ts';
import { promptTokens } from './chat/chatml.ts';
import { prepareChatModel } from './chat/prepare.ts';
import { Lazy } from './lazy.ts';
import { defaultThreads, parseOptions, pathSchema } from './options.ts';
import type { OnProgress } from './store.ts';
import { Turns } from './turns.ts';

/** llama.cpp takes a uint32, and reads the highest as "random". */
const SEEDS = 2 ** 32 - 1;

export const localModelOptionsSchema = z.strictObject({
  name: z.enum(['135M', '360M', '1.7B']).optional(),
  /** A folder that holds a SmolLM2 model. */
  folder: pathSchema.optional(),
  cacheDir: pathSchema.optional(),
  temperature: z.number().nonnegative().default(0.7),
  seed: z.int().nonnegative().optional(),
  maxTokens: z.int().positive().default(256),
  threads: z.int().positive().default(defaultThreads),
});

export type LocalModelOptions = z.input<typeof localModelOptionsSchema>;
type Settings = z.output<typeof localModelOptionsSchema>;

export interface LocalModel extends Model {
  /** Resolves once the model is downloaded, converted and loaded. */
  ready(): Promise<void>;
  /** Stops any download, and frees the model once calls under way end. A later call loads it again. */
  close(): Promise<void>;
}

/** The path of the model's GGUF file, which llama-server can serve. It is made if the cache lacks it. */
export async function localModelPath(
  options: LocalModelOptions = {},
  onProgress?: OnProgress,
): Promise<string> {
  const settings = parseOptions(localModelOptionsSchema, options);
  return prepareChatModel(settings, { cacheDir: settings.cacheDir, onProgress });
}

/** A small chat model on this machine's processor, loaded on first use. It answers one call at a time. */
export function localModel(options: LocalModelOptions = {}, onProgress?: OnProgress): LocalModel {
  const settings = parseOptions(localModelOptionsSchema, options);
  const turns = new Turns();
  const sequence = new Lazy((signal) => load(settings, onProgress, signal));
  const model: Model = (request) =>
    turns.run(async () => generate(await sequence.get(), request, settings), request.signal);
  return Object.assign(model, {
    async ready() {
      await sequence.get();
    },
    close() {
      sequence.cancel();
      return turns.run(async () => (await sequence.take())?.model.llama.dispose());
    },
  });
}

async function load(settings: Settings, onProgress: OnProgress | undefined, signal: AbortSignal) {
  // Before the download, so that nobody waits for a model that cannot run.
  const llama = await startLlama(settings.threads);
  try {
    const modelPath = await prepareChatModel(settings, { cacheDir: settings.cacheDir, onProgress, signal });
    const model = await llama.loadModel({ modelPath });
    const context = await model.createContext({
      contextSize: model.trainContextSize,
      threads: settings.threads,
    });
    return context.getSequence();
  } catch (error) {
    await llama.dispose();
    if (error instanceof PhaselockError) throw error;
    throw new PhaselockError(
      'failure',
      `Cannot load the local chat model (${messageOf(error)}). Check the free memory, or choose a smaller model.`,
      { cause: error },
    );
  }
}

async function startLlama(maxThreads: number) {
  try {
    const { getLlama, LlamaLogLevel } = await import('node-llama-cpp');
    return await getLlama({ gpu: false, build: 'never', logLevel: LlamaLogLevel.disabled, maxThreads });
  } catch (error) {
    throw new PhaselockError(
      'input',
      `The local chat model needs node-llama-cpp (${messageOf(error)}). Run: npm install node-llama-cpp`,
      { cause: error },
    );
  }
}

async function generate(
  sequence: LlamaContextSequence,
  request: ModelRequest,
  settings: Settings,
): Promise<Reply> {
  const { model, contextSize } = sequence;
  const prompt = promptTokens(request.messages, (text, control) => model.tokenize(text, control));
  // With the last place filled, node-llama-cpp would drop the start of the chat to make room.
  const room = contextSize - 1 - prompt.length;
  if (room < 1) {
    throw new PhaselockError(
      'input',
      `The chat takes ${prompt.length} tokens, which leaves the local model no room to reply within its ${contextSize}. Shorten the chat.`,
    );
  }
  const unread = await readPrompt(sequence, prompt, request.signal);
  const seed = ((settings.seed ?? randomInt(SEEDS)) + (request.seedOffset ?? 0)) % SEEDS;
  const output: Token[] = [];
  const limit = Math.min(settings.maxTokens, room);
  for await (const token of sequence.evaluate(unread, { temperature: settings.temperature, seed })) {
    request.signal?.throwIfAborted();
    if (output.push(token) === limit) break;
  }
  return {
    text: model.detokenize(output).trim(),
    usage: { inputTokens: prompt.length, outputTokens: output.length },
    truncated: output.length === limit,
  };
}

/** Reads all but the last token, which it gives back. What the call before had in common is kept. */
async function readPrompt(
  sequence: LlamaContextSequence,
  prompt: Token[],
  signal?: AbortSignal,
): Promise<Token[]> {
  const body = prompt.slice(0, -1);
  await sequence.adaptStateToTokens(body, false);
  while (sequence.nextTokenIndex < body.length) {
    signal?.throwIfAborted();
    const from = sequence.nextTokenIndex;
    await sequence.evaluateWithoutGeneratingNewTokens(body.slice(from, from + sequence.context.batchSize));
  }
  return prompt.slice(-1);
}
