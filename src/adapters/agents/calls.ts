import type { Model, ModelRequest, ModelResponse } from '@openai/agents';
import type { ModelRequest as Call } from '../../chat/model.ts';
import type { Guard } from '../../guard/guard.ts';
import { type Outcome, wrappedTurn } from '../shared/wrapped-turn.ts';
import { Conversation } from './conversation.ts';
import { messagesOf } from './messages.ts';
import { isChatCompletions, requestFor, traitsOf } from './requests.ts';
import { replyOf, responseOf } from './responses.ts';

export interface Guarded {
  readonly guard: Guard;
  readonly model: Model;
  /** The model's name, where an agent gave one. */
  readonly name?: string;
}

/** Runs one turn. Only the draft is ever streamed, so the caller says how to make it. */
export async function guardedCall(
  { guard, model, name }: Guarded,
  request: ModelRequest,
  makeDraft: (call: Call) => Promise<ModelResponse>,
  stream?: Call['stream'],
): Promise<Outcome<ModelResponse> & { response: ModelResponse }> {
  const { conversationId, signal } = request;
  const mends = conversationId && guard.settings.mode === 'enforce' && !isChatCompletions(model);
  const conversation = mends ? new Conversation(model, conversationId) : undefined;

  async function call(each: Call): Promise<ModelResponse> {
    if ((each.purpose ?? 'draft') !== 'draft') {
      const extra = requestFor(model, request, each);
      return model.getResponse(
        conversation && extra.conversationId ? await conversation.outside(extra) : extra,
      );
    }
    const draft = await makeDraft(each);
    conversation?.noteDraft(draft);
    return draft;
  }

  const turn = {
    messages: messagesOf(request),
    traits: { ...traitsOf(model, request), model: name },
    signal,
    stream,
  };
  const outcome = await wrappedTurn(guard, turn, { call, replyOf }).catch(async (error) => {
    await conversation?.replaceDraft();
    throw error;
  });
  const response = responseOf(outcome, request);
  if (outcome.winner !== outcome.draft) await conversation?.replaceDraft(response);
  return { ...outcome, response };
}
