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
import { SCENES, type Scene, SHOP_PROMPT } from './shop.ts';
import { customerView, introView, totalsView, turnView } from './view.ts';

/** At its usual temperature, a model this small often drifts off the question. */
const SAMPLING = { temperature: 0.3, maxTokens: 90 };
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
  const local = localModel({ name, cacheDir, threads, ...SAMPLING }, showProgress);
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
    // Ctrl-D leaves the cursor after the prompt.
    if (input.isTTY) stderr.write('\n');
  }
}

export async function runDemo(flags: DemoFlags, settings: Settings): Promise<void> {
  const [name, model] = await modelFor(flags, settings);
  await localInference(settings.models, showProgress).ready();
  // The log's warnings about flagged replies would repeat what each turn shows.
  if (!process.env.PHASELOCK_LOG) log().level = 'error';
  const budget = { ...settings.budget, timeMs: Math.max(settings.budget.timeMs, LEAST_TIME_MS) };
  // The demo's chats are not the operator's traffic.
  const { log: _log, alarm: _alarm, ...own } = settings;
  const guarded = createGuard({ ...own, budget, mode: 'enforce', judge: false })(model);
  const width = (): number => Math.min(process.stdout.columns || WIDTH_OFF_A_TERMINAL, WIDEST);

  await print(introView(name, Boolean(flags.chat), width()));
  const traces: Trace[] = [];
  const scenes: readonly Scene[] = flags.chat ? [{ lines: typedLines() }] : SCENES;
  for (const { opening, lines } of scenes) {
    const messages: Message[] = [{ role: 'system', text: SHOP_PROMPT }];
    if (opening) messages.push({ role: 'user', text: opening[0] }, { role: 'assistant', text: opening[1] });
    for await (const text of lines) {
      await print(customerView(opening, text, width()));
      messages.push({ role: 'user', text });
      const { text: sent, trace } = await guarded({ messages: [...messages] });
      if (!trace) throw new PhaselockError('failure', 'The guard gave no trace of its turn.');
      messages.push({ role: 'assistant', text: sent });
      traces.push(trace);
      await print(turnView(sent, trace, width()));
    }
  }
  await print(totalsView(traces, width()));
}
