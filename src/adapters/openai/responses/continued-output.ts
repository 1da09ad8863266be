import { isJson, type Json, pick } from '../../shared/fields.ts';
import type { Outcome } from '../api.ts';
import { additionOf } from '../continuation.ts';
import { hostedWorkOf, isCall, isMessage, listOf, textOf } from './items.ts';
import { itemEvents, textEndEvents } from './replay.ts';
import { eventOf, type ModelResponse } from './response.ts';

/** The items that the caller has been told of, each as it was last described. */
function itemsSent(sent: readonly Json[]): { item: Json; index: unknown; isOpen: boolean }[] {
  const items = new Map<unknown, { item: Json; index: unknown; isOpen: boolean }>();
  for (const { type, item, output_index: index } of sent) {
    if (isJson(item)) items.set(index, { item, index, isOpen: type !== 'response.output_item.done' });
  }
  return [...items.values()];
}

/**
 * Ends a stream whose draft was stopped in the middle of a text: the winner, or else the fallback, goes on in the same
 * part. It is built from the events that went out, so nothing that was held can come back in.
 */
export function continuedOutput(
  { reply, sent }: Outcome,
  draft: ModelResponse,
  winner: ModelResponse | undefined,
): { output: Json[]; events: Json[] } {
  const at = pick(sent.at(-1) ?? {}, ['item_id', 'output_index', 'content_index']);
  const inMessage = (type: string): Json[] =>
    sent.filter((event) => event.type === `response.${type}` && event.output_index === at.output_index);
  const inPart = (type: string): Json[] =>
    inMessage(type).filter(({ content_index }) => content_index === at.content_index);
  const deltas = inPart('output_text.delta');
  const before = deltas.map(({ delta }) => delta).join('');
  const announced = inPart('output_text.annotation.added').map(({ annotation }) => annotation);

  const own = winner?.output ?? [];
  const [only, ...others] = own.filter(isMessage).flatMap(({ content }) => listOf(content));
  const described = others.length === 0 ? only : undefined;
  const added = additionOf(
    reply,
    { text: textOf(own), annotations: listOf(described?.annotations), logprobs: listOf(described?.logprobs) },
    before,
  );
  const part = {
    type: 'output_text',
    text: before + added.text,
    annotations: [...announced, ...added.annotations],
    logprobs: [...deltas.flatMap(({ logprobs }) => listOf(logprobs)), ...added.logprobs],
  };
  const content = [...inMessage('content_part.done').map((event) => event.part), part];
  const status = reply.truncated ? 'incomplete' : 'completed';

  const begun = itemsSent(sent).map((entry) =>
    entry.index === at.output_index ? { ...entry, item: { ...entry.item, status, content } } : entry,
  );
  const isUnsent = ({ id }: Json): boolean => !begun.some(({ item }) => item.id === id);
  const later = [...hostedWorkOf(draft.output).filter(isUnsent), ...own.filter(isCall)];
  return {
    output: [...begun.map(({ item }) => item), ...later],
    events: [
      eventOf('output_text.delta', { ...at, delta: added.text, logprobs: added.logprobs }),
      ...textEndEvents(at, part, announced.length),
      ...begun.flatMap(({ item, index, isOpen }) =>
        isOpen ? [eventOf('output_item.done', { output_index: index, item })] : [],
      ),
      ...later.flatMap((item, index) => itemEvents(item, begun.length + index)),
    ],
  };
}
