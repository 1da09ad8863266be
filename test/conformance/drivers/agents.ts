import {
  Agent,
  type Model,
  ModelRefusalError,
  type ModelResponse,
  OpenAIProvider,
  Runner,
  setTraceProcessors,
  tool,
} from '@openai/agents';
import OpenAI from 'openai';
import { guardModel } from '../../../src/adapters/agents/index.ts';
import { type Call, type Driver, FORMAT, KEY, MODEL, type Outcome, TOOL } from '../driver.ts';

// Importing the SDK sets up an exporter to OpenAI.
setTraceProcessors([]);

async function ask(model: Model, call: Call): Promise<Outcome> {
  const agent = new Agent({
    name: 'Shop',
    instructions: call.system,
    model,
    // A call that waits for approval ends the run.
    tools: call.tools ? [tool({ ...TOOL, needsApproval: true, execute: () => '' })] : [],
    outputType: call.structured ? { type: 'json_schema', strict: true, ...FORMAT } : 'text',
  });
  const input = call.messages.map(({ role, content: text }) =>
    role === 'user'
      ? { role, content: text }
      : { role, status: 'completed' as const, content: [{ type: 'output_text' as const, text }] },
  );
  const runner = new Runner({ tracingDisabled: true });
  const seen: unknown[] = [];
  let providerData: ModelResponse['providerData'];

  async function run() {
    if (!call.stream) return runner.run(agent, input, { signal: call.signal });
    const result = await runner.run(agent, input, { signal: call.signal, stream: true });
    for await (const event of result) {
      seen.push(event);
      if (event.type !== 'raw_model_stream_event') continue;
      if (event.data.type === 'output_text_delta') call.onText?.(event.data.delta);
      if (event.data.type === 'response_done') providerData = event.data.response.providerData;
    }
    await result.completed;
    return result;
  }

  try {
    const result = await run();
    call.signal?.throwIfAborted();
    const { interruptions, rawResponses, history, state } = result;
    const items = rawResponses.flatMap(({ output }) => output);
    const parts = items.flatMap((item) => ('role' in item && item.role === 'assistant' ? item.content : []));
    const said = parts.map((part) => ('text' in part ? part.text : '')).join('');
    return {
      text:
        interruptions.length > 0
          ? said
          : call.structured
            ? JSON.stringify(result.finalOutput)
            : String(result.finalOutput),
      toolCalls: items
        .filter((item) => item.type === 'function_call')
        .map(({ callId: id, name, arguments: given }) => ({ id, name, input: JSON.parse(given) })),
      usage: { inputTokens: state.usage.inputTokens, outputTokens: state.usage.outputTokens },
      verdict: (providerData ?? rawResponses[0]?.providerData)?.phaselock?.verdict,
      seen: [seen, rawResponses, history, state.toString()],
    };
  } catch (error) {
    if (!(error instanceof ModelRefusalError)) throw error;
    return {
      text: '',
      refusal: error.refusal,
      toolCalls: [],
      usage: undefined,
      verdict: undefined,
      seen: [seen, error],
    };
  }
}

export const drivers = (['chat', 'responses'] as const).map(
  (api): Driver => ({
    name: `agents, ${api}`,
    async open(baseURL, options) {
      const openAIClient = new OpenAI({ baseURL, apiKey: KEY, maxRetries: 0 });
      const bare = await new OpenAIProvider({ openAIClient, useResponses: api === 'responses' }).getModel(
        MODEL,
      );
      const model = options ? guardModel(bare, options) : bare;
      return { ask: (call) => ask(model, call) };
    },
  }),
);
