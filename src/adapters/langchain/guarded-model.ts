import type { CallbackManagerForLLMRun } from '@langchain/core/callbacks/manager';
import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import type { AIMessageChunk } from '@langchain/core/messages';
import type { ChatGenerationChunk, ChatResult } from '@langchain/core/outputs';
import type { RunnableInterface } from '@langchain/core/runnables';
import { createGuard } from '../../guard/guard.ts';
import type { GuardOptions } from '../../guard/options.ts';
import { guardedCache } from './cache.ts';
import type { Call } from './call.ts';
import { changeChatModels } from './chat-models.ts';
import { chunkForm, joined } from './chunks.ts';
import { eventForm } from './events.ts';
import { overriding, valueAt } from './objects.ts';
import { guardStream } from './streamed.ts';
import type { Scope } from './turn.ts';
import { guardWhole, tokenUsageOf } from './whole.ts';

type Arguments = [Call['messages'], Call['options'], CallbackManagerForLLMRun?];

/** What `initChatModel` returns. It builds the provider's model for each call. */
interface Configurable extends BaseChatModel {
  _getModelInstance(config: unknown): Promise<unknown>;
}

/** A model is guarded once, by the last guard put on it: one guard would check the other's judge. */
const originals = new WeakMap<BaseChatModel, BaseChatModel>();

/** The three methods through which LangChain reaches a provider. Callbacks, tracing and the cache sit above them. */
function guardedCalls(model: BaseChatModel, scope: Scope): Record<string, unknown> {
  async function* chunks(...[messages, options, run]: Arguments): AsyncGenerator<ChatGenerationChunk> {
    for await (const chunk of guardStream(chunkForm, { model, messages, options }, scope)) {
      yield chunk;
      await run?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
    }
  }

  async function generate(...[messages, options, run]: Arguments): Promise<ChatResult> {
    // With `streaming: true`, callbacks get tokens from `invoke` too.
    if (!hasChunks || !valueAt(model, 'streaming') || Number(valueAt(model, 'n')) > 1)
      return guardWhole({ model, messages, options }, scope);
    const received: ChatGenerationChunk[] = [];
    for await (const chunk of chunks(messages, options, run)) received.push(chunk);
    const whole = joined(received);
    return {
      generations: [whole],
      llmOutput: tokenUsageOf((whole.message as AIMessageChunk).usage_metadata),
    };
  }

  async function* events(...[messages, options]: Arguments) {
    yield* guardStream(eventForm, { model, messages, options }, scope);
  }

  // LangChain tells whether a model can stream by which of these it overrides.
  const hasChunks = model._streamResponseChunks !== BaseChatModel.prototype._streamResponseChunks;
  const hasEvents = model._streamChatModelEvents !== BaseChatModel.prototype._streamChatModelEvents;
  return {
    _generate: generate,
    ...(hasChunks && { _streamResponseChunks: chunks }),
    ...((hasChunks || hasEvents) && { _streamChatModelEvents: events }),
    cache: model.cache && guardedCache(model.cache, scope.guard.settings),
  };
}

function guardedModel(given: BaseChatModel, scope: Scope): BaseChatModel {
  const model = originals.get(given) ?? given;
  const { bindTools } = model;
  const view = overriding(model, {
    ...('_getModelInstance' in model
      ? {
          _getModelInstance: async (config: unknown) =>
            guarded(await (model as Configurable)._getModelInstance(config), scope),
        }
      : guardedCalls(model, scope)),
    bindTools:
      bindTools &&
      ((...given: Parameters<typeof bindTools>) => guarded(bindTools.apply(model, given), scope)),
    withConfig: (config: Call['options']) => guarded(model.withConfig(config), scope),
    withStructuredOutput(schema: Record<string, unknown>, config?: { name?: string }) {
      // Providers name the answer's tool after one of these.
      const answers = new Set([config?.name, schema.name, schema.title, 'extract']);
      return guarded(model.withStructuredOutput(schema, config), { ...scope, answers });
    },
  });
  originals.set(view, model);
  return view;
}

export function guarded<T>(runnable: T, scope: Scope): T {
  return changeChatModels(runnable, (model) => guardedModel(model, scope));
}

/** The same model, of the same class, with every reply checked. The model given is left as it was. */
export function guardChatModel<Model extends RunnableInterface>(model: Model, options?: GuardOptions): Model {
  return guarded(model, { guard: createGuard(options), answers: new Set() });
}
