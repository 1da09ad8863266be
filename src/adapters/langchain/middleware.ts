import { isOpenAITool } from '@langchain/core/language_models/base';
import type { BindToolsInput } from '@langchain/core/language_models/chat_models';
import { AIMessage } from '@langchain/core/messages';
import type { AgentMiddleware, ModelRequest } from 'langchain';
import type { Model } from '../../chat/model.ts';
import { BudgetSpent } from '../../guard/budgeted.ts';
import { createGuard, type Guard } from '../../guard/guard.ts';
import type { GuardOptions } from '../../guard/options.ts';
import { log } from '../../log.ts';
import { summaryOf } from '../shared/wrapped-turn.ts';
import type { Call } from './call.ts';
import { changeChatModels } from './chat-models.ts';
import { guarded } from './guarded-model.ts';
import { fromLangChain, replyOf } from './messages.ts';
import { listAt, overriding, valueAt } from './objects.ts';
import { namesOf } from './tools.ts';
import { fallbackOf, type Scope, unheard } from './turn.ts';

/** The agent binds tools to its model for every reply. Later middleware that borrows the model gets it unguarded. */
function guardedOnceBound<T>(runnable: T, request: ModelRequest, scope: Omit<Scope, 'answers'>): T {
  return changeChatModels(runnable, (model) =>
    overriding(model, {
      bindTools(tools: BindToolsInput[], options?: Call['options']) {
        // For `toolStrategy`, the agent adds a tool of its own and forces a call.
        const isStructured = request.responseFormat || options?.tool_choice === 'any';
        const added = tools.filter(
          (tool) => isOpenAITool(tool) && !request.tools.some((own: unknown) => own === tool),
        );
        const answers = new Set(isStructured ? added.flatMap(namesOf) : []);
        return guarded(model.bindTools?.(tools, options), { ...scope, answers });
      },
      withConfig: (config: Call['options']) => guardedOnceBound(model.withConfig(config), request, scope),
      withStructuredOutput: model.withStructuredOutput.bind(model),
    }),
  );
}

/** With a `responseFormat`, the agent's response holds the message beside the parsed answer. */
function messageIn(response: AIMessage): AIMessage {
  return (listAt(response, 'messages')[0] as AIMessage | undefined) ?? response;
}

/** Later middleware swapped the model or answered by itself. Its reply can still be checked, but not repaired. */
async function checkAfterwards(guard: Guard, request: ModelRequest, response: AIMessage): Promise<AIMessage> {
  log().warn(
    'A reply bypassed the guarded model, and may have been streamed. List phaselockMiddleware last.',
  );
  const message = messageIn(response);
  const structured = valueAt(response, 'structuredResponse');
  const answers = new Set<string>();
  const draft = structured ? { text: JSON.stringify(structured) } : replyOf(message, answers);
  const model: Model = async ({ purpose = 'draft' }) => {
    if (purpose !== 'draft') throw new BudgetSpent();
    return draft;
  };
  const messages = fromLangChain([request.systemMessage, ...request.messages], answers);
  const traits = { structured: Boolean(structured) };
  const reply = await unheard(() => guard(model)({ messages, traits, signal: request.runtime.signal }));
  const { usage_metadata } = message;
  const sent = reply.fallback
    ? new AIMessage({ ...fallbackOf(reply.text, { parsed: false, traits }), usage_metadata })
    : response;
  Object.assign(messageIn(sent).response_metadata, summaryOf(reply));
  return sent;
}

/** Guards every reply of an agent's model. List it last, so that it guards the model that other middleware chose. */
export function phaselockMiddleware(
  options?: GuardOptions,
): AgentMiddleware<undefined, undefined, unknown, []> {
  const guard = createGuard(options);
  return {
    name: 'phaselock',
    // The handler is called once: each further call would reach the agent's streams and state.
    async wrapModelCall(request, handler) {
      let wasGuarded = false;
      const onReply = (): void => {
        wasGuarded = true;
      };
      const model = guardedOnceBound(request.model, request, { guard, onReply });
      const response = await handler({ ...request, model });
      const isReply = AIMessage.isInstance(messageIn(response));
      if (wasGuarded || !isReply || messageIn(response).response_metadata.phaselock) return response;
      return checkAfterwards(guard, request, response);
    },
  };
}
