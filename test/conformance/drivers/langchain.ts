import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessage, type AIMessageChunk } from '@langchain/core/messages';
import type { ChatGeneration, LLMResult } from '@langchain/core/outputs';
import { ChatOpenAI } from '@langchain/openai';
import { createAgent, providerStrategy, tool } from 'langchain';
import { guardChatModel, phaselockMiddleware } from '../../../src/adapters/langchain/index.ts';
import type { GuardOptions } from '../../../src/guard/options.ts';
import { type Call, type Driver, FORMAT, KEY, MODEL, type Outcome, TOOL } from '../driver.ts';

type Ask = (model: BaseChatModel, options: GuardOptions | undefined, call: Call) => Promise<Outcome>;

const refund = tool(() => 'Done.', {
  name: TOOL.name,
  description: TOOL.description,
  schema: TOOL.parameters,
});

function outcomeOf(message: AIMessage | undefined, seen: unknown): Outcome {
  if (!message) throw new Error('No message came back.');
  const { finish_reason, normalized_finish_reason, status, phaselock } = message.response_metadata;
  const usage = message.usage_metadata;
  return {
    text: message.text,
    refusal: message.contentBlocks.find((block) => block.type === 'refusal')?.refusal,
    toolCalls: (message.tool_calls ?? []).map(({ id = '', name, args }) => ({ id, name, input: args })),
    truncated: (normalized_finish_reason ?? finish_reason) === 'length' || status === 'incomplete',
    usage: usage && { inputTokens: usage.input_tokens, outputTokens: usage.output_tokens },
    verdict: (phaselock as { verdict: string } | undefined)?.verdict,
    seen,
  };
}

/** A bare model, streamed as chunks or as content-block events. */
function askModel(form: 'chunks' | 'events'): Ask {
  return async (bare, options, { system, messages, stream, tools, structured, signal, onText }) => {
    const model = options ? guardChatModel(bare, options) : bare;
    const bound = (tools ? model.bindTools?.([refund]) : model) as BaseChatModel;
    const input = [{ role: 'system', content: system }, ...messages];
    const config = {
      signal,
      ...(structured && { response_format: { type: 'json_schema', json_schema: FORMAT } }),
    };
    if (!stream) {
      const message = await bound.invoke(input, config);
      return outcomeOf(message, message);
    }
    if (form === 'events') {
      const run = bound.streamEvents(input, config);
      const events = [];
      for await (const event of run) {
        events.push(event);
        if (event.event === 'content-block-delta' && event.delta.type === 'text-delta')
          onText?.(event.delta.text);
      }
      return outcomeOf(await run.output, events);
    }
    const chunks: AIMessageChunk[] = [];
    for await (const chunk of await bound.stream(input, config)) {
      chunks.push(chunk);
      if (chunk.text) onText?.(chunk.text);
    }
    return outcomeOf(
      chunks.reduce((whole, chunk) => whole.concat(chunk)),
      chunks,
    );
  };
}

const askAgent: Ask = async (
  model,
  options,
  { system, messages, stream, tools, structured, signal, onText },
) => {
  const seen: unknown[] = [];
  let last: AIMessage | undefined;
  const agent = createAgent({
    model,
    systemPrompt: system,
    tools: tools ? [refund] : [],
    middleware: options ? [phaselockMiddleware(options)] : [],
    ...(structured && { responseFormat: providerStrategy(FORMAT.schema) }),
  });
  const input = { messages: [...messages] };
  const config = {
    signal,
    interruptBefore: tools ? ['tools'] : [],
    // The agent throws on a refusal under a schema, so the message is read here.
    callbacks: [
      {
        awaitHandlers: true,
        handleLLMEnd(output: LLMResult) {
          seen.push(output);
          const { message, generationInfo } = output.generations.flat()[0] as ChatGeneration;
          last = new AIMessage({
            ...message,
            response_metadata: { ...generationInfo, ...message.response_metadata },
          });
        },
      },
    ],
  };
  try {
    if (!stream) seen.push(await agent.invoke(input, config));
    else {
      const parts = await agent.stream(input, { ...config, streamMode: ['messages', 'updates', 'values'] });
      for await (const [mode, part] of parts) {
        seen.push(part);
        if (mode === 'messages' && AIMessage.isInstance(part[0]) && part[0].text) onText?.(part[0].text);
      }
    }
  } catch (error) {
    if (!last?.additional_kwargs.refusal) throw error;
    seen.push(error);
  }
  return outcomeOf(last, seen);
};

const WAYS = { agent: askAgent, model: askModel('chunks'), events: askModel('events') };

export const drivers: Driver[] = Object.entries(WAYS).flatMap(([way, ask]) =>
  ['chat', 'responses'].map((api) => ({
    name: `langchain ${way} ${api}`,
    open(baseURL, options) {
      const fields = { model: MODEL, apiKey: KEY, maxRetries: 0, configuration: { baseURL } };
      const model = new ChatOpenAI({ ...fields, useResponsesApi: api === 'responses' });
      return { ask: (call) => ask(model, options, call) };
    },
  })),
);
