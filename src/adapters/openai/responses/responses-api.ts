import { z } from 'zod';
import type { Settings } from '../../../guard/options.ts';
import { isJson, type Json, pick } from '../../shared/fields.ts';
import type { Api, Settlement } from '../api.ts';
import { isJsonFormat } from '../content.ts';
import { fits } from '../json.ts';
import type { Upstream } from '../upstream.ts';
import { Conversation } from './conversation.ts';
import { EventReader } from './event-reader.ts';
import { followUps } from './follow-up.ts';
import { inputOf, isCallersTool, isReference, itemsSchema, listOf } from './items.ts';
import { messagesOf } from './messages.ts';
import { type Replacement, replacementOf } from './replacement.ts';
import { eventsOf } from './replay.ts';
import { isModelResponse, type ModelResponse, replyOf, USAGE_KEYS } from './response.ts';
import type { StoredHistory } from './stored-history.ts';

const inputSchema = z.union([z.string(), itemsSchema]).nullish();

/** Undefined for a request that cannot be read. */
export function responsesApi(
  body: Json,
  upstream: Upstream,
  history: StoredHistory,
  { mode }: Pick<Settings, 'mode'>,
): Api<ModelResponse> | undefined {
  if (!fits(inputSchema, body.input)) return undefined;
  const structured = isJson(body.text) && isJsonFormat(body.text.format);
  const conversation = body.conversation ? new Conversation(upstream, body.conversation) : undefined;
  const isHidden = (item: Json): boolean => isReference(item) || item.type === 'compaction';

  /** Undefined if the draft won. History is put right first, since the caller may go on the moment it has the reply. */
  async function replace(settlement: Settlement<ModelResponse>): Promise<Replacement | undefined> {
    if (settlement.outcomes[0].draftWon) return undefined;
    const replacement = replacementOf(settlement, body, structured);
    const { aliases, response } = replacement;
    if (aliases.length > 0) history.remember(aliases, body, response.output);
    await conversation?.swap(settlement.draft.body, response.output);
    return replacement;
  }

  return {
    messages: messagesOf(body),
    traits: {
      structured,
      // Unless the request lists the tools, a stored prompt may.
      providerTools: body.tools ? !listOf(body.tools).every(isCallersTool) : Boolean(body.prompt),
      storedHistory: body.store !== false || Boolean(conversation),
      hiddenHistory:
        Boolean(body.previous_response_id || conversation || body.prompt) || inputOf(body).some(isHidden),
      provider: 'openai',
      ...(typeof body.model === 'string' && { model: body.model }),
    },
    usageKeys: USAGE_KEYS,
    readingOf: (answer) =>
      isModelResponse(answer) ? { body: answer, replies: [replyOf(answer)], closing: [] } : undefined,
    streamReader: (emit) => new EventReader(emit),
    eventsOf,
    // The API documents the flat fields, but the openai client throws only on the nested ones.
    errorEvent: (error) => ({
      type: 'error',
      sequence_number: 0,
      ...pick(error, ['code', 'message', 'param']),
      error: { type: 'server_error', ...error },
    }),
    followUp: followUps(body, conversation),
    async finalBody(settlement) {
      const { draft, usage = draft.body.usage } = settlement;
      return (await replace(settlement))?.response ?? { ...draft.body, usage };
    },
    async finalEvents(settlement) {
      const { draft, usage } = settlement;
      const totalled = (event: Json): Json =>
        usage && isJson(event.response) ? { ...event, response: { ...event.response, usage } } : event;
      return (await replace(settlement))?.events() ?? draft.closing.map(totalled);
    },
    async abandon(draft) {
      if (mode === 'enforce') await conversation?.swap(draft, []);
    },
  };
}
