import { createInterface } from 'node:readline';
import type { Message } from '../../chat/message.ts';
import type { Model } from '../../chat/model.ts';
import { PhaselockError } from '../../errors.ts';
import { createGuard } from '../../guard/guard.ts';
import type { Settings } from '../../guard/options.ts';
import type { Trace } from '../../guard/trace.ts';
import { log } from '../../log.ts';
import { localModel } from '../../models/local-chat.ts';
import { localInference } from '../../models/local-inference.ts';
import { remoteModel } from '../../models/remote-chat.ts';
import { CHAT_MODEL_NAMES } from '../arguments.ts';
import { showProgress } from '../progress.ts';
import { print } from '../terminal.ts';
import { CUSTOMER, SHOP_PROMPT } from './shop.ts';
import { customerView, introView, totalsView, turnView } from './view.ts';

const MOST_TOKENS = 90;
/** On a slow or busy machine the usual deadline would cut a local model's repairs off. */
const LEAST_TIME_MS = 600_000;
const WIDEST = 120;
const WIDTH_OFF_A_TERMINAL = 100;

export interface DemoFlags {
  readonly chat?: boolean;
  readonly upstream?: string;
  readonly model?: string;
}

async function modelFor({ upstream, model }: DemoFlags, { models }: Settings): Promise<[string, Model]> {
  if (upstream) {
    if (!model) throw new PhaselockError('input', '--upstream needs a model; add --model NAME.');
    return [model, remoteModel({ url: upstream, model, apiKey: process.env.OPENAI_API_KEY })];
  }
  const name = CHAT_MODEL_NAMES.find((known) => known === (model ?? '360M'));
  if (!name) {
    const names = CHAT_MODEL_NAMES.join(', ');
    throw new PhaselockError(
      'input',
      `No local model is called ${model}; use ${names}, or add --upstream URL.`,
    );
  }
  const { cacheDir, threads } = models;
  const local = localModel({ name, cacheDir, threads, maxTokens: MOST_TOKENS }, showProgress);
  await local.ready();
  return [`SmolLM2-${name}, running on this machine`, local];
}

/** What the user types or pipes in, a message a line. */
async function* typedLines(): AsyncGenerator<string> {
  const { stdin: input, stderr } = process;
  const lines = createInterface({ input, prompt: '> ', ...(input.isTTY && { output: stderr }) });
  // With no listener, Ctrl-C would wait for the turn under way.
  lines.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  const prompt = (): void => void (input.isTTY && !input.isPaused() && lines.prompt());
  try {
    prompt();
    for await (const line of lines) {
      if (line.trim()) yield line;
      prompt();
    }
  } finally {
    lines.close();
  }
}

export async function runDemo(flags: DemoFlags, settings: Settings): Promise<void> {
  const [name, model] = await modelFor(flags, settings);
  await localInference(settings.models, showProgress).ready();
  // The log's warnings about flagged replies would repeat what each turn shows.
  if (!process.env.PHASELOCK_LOG) log().level = 'error';
  const budget = { ...settings.budget, timeMs: Math.max(settings.budget.timeMs, LEAST_TIME_MS) };
  const guarded = createGuard({ ...settings, budget, mode: 'enforce', judge: false })(model);
  const width = (): number => Math.min(process.stdout.columns || WIDTH_OFF_A_TERMINAL, WIDEST);

  await print(introView(name, SHOP_PROMPT, width()));
  if (flags.chat) await print('Ask a question, then insist on a wrong answer. Ctrl-D ends the chat.\n');
  const messages: Message[] = [{ role: 'system', text: SHOP_PROMPT }];
  const traces: Trace[] = [];
  for await (const text of flags.chat ? typedLines() : CUSTOMER) {
    await print(customerView(text, width()));
    messages.push({ role: 'user', text });
    const { text: sent, trace } = await guarded({ messages: [...messages] });
    if (!trace) throw new PhaselockError('failure', 'The guard gave no trace of its turn.');
    messages.push({ role: 'assistant', text: sent });
    traces.push(trace);
    await print(turnView(sent, trace, width()));
  }
  await print(totalsView(traces, width()));
}
