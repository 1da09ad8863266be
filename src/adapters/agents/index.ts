import type { Model, ModelProvider } from '@openai/agents';
import { createGuard } from '../../guard/guard.ts';
import type { GuardOptions } from '../../guard/options.ts';
import { type Guarded, guardedCall } from './calls.ts';
import { guardedStream } from './stream.ts';

export type { TurnSummary } from '../shared/wrapped-turn.ts';

function modelOf(guarded: Guarded): Model {
  const { model } = guarded;
  return {
    // Later versions of the SDK ask this before they let a stored prompt choose the model.
    ...{ supportsPromptModelSelection: Reflect.get(model, 'supportsPromptModelSelection') },
    getRetryAdvice: model.getRetryAdvice?.bind(model),
    async getResponse(request) {
      return (await guardedCall(guarded, request, () => model.getResponse(request))).response;
    },
    async *getStreamedResponse(request) {
      yield* guardedStream(guarded, request);
    },
  };
}

/** Guards one model of the OpenAI Agents SDK: `new Agent({ model: guardModel(model) })`. */
export function guardModel(model: Model, options: GuardOptions = {}): Model {
  return modelOf({ guard: createGuard(options), model });
}

/** Guards every model that agents give by name: `new Runner({ modelProvider: guardProvider(provider) })`. */
export function guardProvider(provider: ModelProvider, options: GuardOptions = {}): ModelProvider {
  const guard = createGuard(options);
  return { getModel: async (name) => modelOf({ guard, model: await provider.getModel(name), name }) };
}
