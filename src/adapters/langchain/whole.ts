import { AIMessage, type UsageMetadata } from '@langchain/core/messages';
import type { ChatGeneration, ChatResult } from '@langchain/core/outputs';
import { PhaselockError } from '../../errors.ts';
import { once } from '../../once.ts';
import type { Call } from './call.ts';
import { fallbackOf, guardTurn, type Made, type Outcome, type Scope, sumOf } from './turn.ts';

interface Choice extends Made, Omit<ChatGeneration, 'message'> {
  readonly llmOutput?: ChatResult['llmOutput'];
}

function generate({ model, messages, options }: Call): Promise<ChatResult> {
  return model._generate(messages, options);
}

function choiceOf({ generations, llmOutput }: ChatResult, index = 0): Choice {
  const generation = generations[index];
  if (!generation) throw new PhaselockError('failure', 'The model gave no reply; try again.');
  const message = generation.message as AIMessage;
  message.response_metadata = { ...generation.generationInfo, ...message.response_metadata };
  // Every choice carries the usage of the whole call.
  if (index > 0) message.usage_metadata = undefined;
  return { ...generation, message, llmOutput };
}

/** Usage as `handleLLMEnd` reads it. */
export function tokenUsageOf(usage: UsageMetadata | undefined): ChatResult['llmOutput'] {
  if (!usage) return {};
  const { input_tokens: promptTokens, output_tokens: completionTokens, total_tokens: totalTokens } = usage;
  return { tokenUsage: { promptTokens, completionTokens, totalTokens } };
}

function generationOf({ winner, reply, asked, metadata }: Outcome<Choice>, usage?: UsageMetadata) {
  const message =
    winner?.message ?? new AIMessage({ ...fallbackOf(reply.text, asked), usage_metadata: usage });
  message.response_metadata = { ...message.response_metadata, ...metadata };
  message.usage_metadata = usage ?? message.usage_metadata;
  return { text: winner?.text ?? message.text, generationInfo: winner?.generationInfo, message };
}

/** Guards a reply that is not streamed, and each of the caller's `n` choices. */
export async function guardWhole(call: Call, scope: Scope): Promise<ChatResult> {
  const drafts = once(() => generate(call));
  const guardChoice = (index: number): Promise<Outcome<Choice>> =>
    guardTurn(call, scope, async (next) =>
      next === call ? choiceOf(await drafts(), index) : choiceOf(await generate(next)),
    );

  const first = await guardChoice(0);
  const others = (await drafts()).generations.slice(1).map((_, index) => guardChoice(index + 1));
  const outcomes = [first, ...(await Promise.all(others))];
  const usage = sumOf(outcomes.map((outcome) => outcome.usage));
  const costsMore = outcomes.some(({ reply }) => (reply.trace?.calls.length ?? 1) > 1);
  return {
    generations: outcomes.map((outcome) => generationOf(outcome, usage)),
    llmOutput: { ...first.winner?.llmOutput, ...((costsMore || !first.winner) && tokenUsageOf(usage)) },
  };
}
