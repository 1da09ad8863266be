import type { Model, ModelRequest, ModelResponse, OpenAIClient } from '@openai/agents';
import { PhaselockError } from '../../errors.ts';
import { type ConversationItems, swapItems } from '../shared/conversation-swap.ts';
import { omit } from '../shared/fields.ts';
import { assistantTurnOf, hostedWorkOf } from './messages.ts';

type Items = OpenAIClient['conversations']['items'];
type NewItem = Parameters<Items['create']>[1]['items'][number];

/**
 * A conversation that the provider keeps. Each response made in it is added to it, so only the draft is made
 * there. Other candidates are written on a copy, and the winner then takes the draft's place.
 */
export class Conversation {
  readonly #id: string;
  readonly #items: Items;
  #drafted: string[] = [];
  #copy: Promise<unknown[]> | undefined;

  constructor(model: Model, id: string) {
    const client: OpenAIClient | undefined = Reflect.get(model, '_client');
    if (!client) {
      throw new PhaselockError(
        'input',
        'With `conversationId`, phaselock needs the client of an OpenAIResponsesModel to take a rejected draft ' +
          'out again. Give guardModel that model itself, or use a session or `previousResponseId`.',
      );
    }
    this.#id = id;
    this.#items = client.conversations.items;
  }

  noteDraft(draft: ModelResponse): void {
    const kept = hostedWorkOf(draft).map(({ id }) => id);
    this.#drafted = draft.output.flatMap(({ id }) => (id && !kept.includes(id) ? id : []));
  }

  /** The same request, made outside the conversation. The draft has already added the turn's input to it. */
  async outside(request: ModelRequest): Promise<ModelRequest> {
    this.#copy ??= this.#read(request.signal);
    const providerData = { ...request.modelSettings.providerData, input: await this.#copy };
    return {
      ...omit(request, ['conversationId', 'previousResponseId']),
      modelSettings: { ...request.modelSettings, providerData },
    };
  }

  /** Takes the draft out, and puts in what the caller got, if anything. */
  replaceDraft(sent?: ModelResponse): Promise<void> {
    const stored: ConversationItems<NewItem> = {
      id: this.#id,
      remove: (id, signal) => this.#items.delete(id, { conversation_id: this.#id }, { signal }),
      add: (items, signal) => this.#items.create(this.#id, { items }, { signal }),
    };
    return swapItems(stored, this.#drafted, sent ? storedForm(sent) : []);
  }

  async #read(signal: AbortSignal | undefined): Promise<unknown[]> {
    const items = [];
    for await (const item of this.#items.list(this.#id, { order: 'asc', limit: 100 }, { signal }))
      items.push(item);
    return items.filter(({ id }) => !this.#drafted.includes(id ?? ''));
  }
}

/** The text and the calls. Their ids belong to another response, and reasoning is worthless without them. */
function storedForm({ output, providerData }: ModelResponse): NewItem[] {
  const { text } = assistantTurnOf(output);
  const calls: NewItem[] = (providerData?.output ?? []).filter((item: object) => 'call_id' in item);
  return [
    ...(text ? [{ type: 'message', role: 'assistant', content: text } as const] : []),
    ...calls.map((call) => omit(call, ['id'])),
  ];
}
