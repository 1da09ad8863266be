import { createOpenAI } from '@ai-sdk/openai';
import { generateText, jsonSchema, NoObjectGeneratedError, Output, streamText, wrapLanguageModel } from 'ai';
import { phaselockMiddleware } from '../../../src/adapters/ai-sdk/index.ts';
import { type Call, type Driver, FORMAT, KEY, MODEL, type Outcome, TOOL } from '../driver.ts';

type Settings = Parameters<typeof generateText>[0] & Parameters<typeof streamText>[0];

async function stepOf(settings: Settings, { stream, onText }: Call, seen: unknown[]) {
  if (!stream) return (await generateText(settings)).steps[0];
  const result = streamText({ ...settings, includeRawChunks: true, onError: () => undefined });
  for await (const part of result.fullStream) {
    seen.push(part);
    if (part.type === 'error') throw part.error;
    if (part.type === 'text-delta') onText?.(part.text);
  }
  return (await result.steps)[0];
}

async function ask(model: Settings['model'], call: Call): Promise<Outcome> {
  const seen: unknown[] = [];
  const tools = { [TOOL.name]: { description: TOOL.description, inputSchema: jsonSchema(TOOL.parameters) } };
  const settings = {
    model,
    system: call.system,
    messages: [...call.messages],
    tools: call.tools ? tools : undefined,
    output: call.structured
      ? Output.object({ name: FORMAT.name, schema: jsonSchema(FORMAT.schema) })
      : undefined,
    maxRetries: 0,
    abortSignal: call.signal,
  };
  const step = await stepOf(settings, call, seen);
  if (!step) throw new Error('The call made no step.');
  const { text, finishReason, usage } = step;
  return {
    text,
    refusal: finishReason === 'content-filter' ? text : undefined,
    toolCalls: step.toolCalls.map(({ toolCallId: id, toolName: name, input }) => ({ id, name, input })),
    truncated: finishReason === 'length',
    usage: { inputTokens: usage.inputTokens ?? 0, outputTokens: usage.outputTokens ?? 0 },
    verdict: step.providerMetadata?.phaselock?.verdict?.toString(),
    seen: [seen, step],
  };
}

/** generateText throws where it finds a refusal in place of its output. */
function refusalOf(error: unknown): Outcome {
  if (!NoObjectGeneratedError.isInstance(error) || error.finishReason !== 'content-filter') throw error;
  return { text: '', refusal: error.text, toolCalls: [], usage: undefined, verdict: undefined, seen: error };
}

export const drivers = (['chat', 'responses'] as const).map(
  (api): Driver => ({
    name: `ai-sdk, ${api}`,
    open(baseURL, options) {
      const bare = createOpenAI({ baseURL, apiKey: KEY })[api](MODEL);
      const model = options
        ? wrapLanguageModel({ model: bare, middleware: phaselockMiddleware(options) })
        : bare;
      return { ask: (call) => ask(model, call).catch(refusalOf) };
    },
  }),
);
