import type { Reply } from '../../../chat/model.ts';
import { isJson, type Json, omit } from '../../shared/fields.ts';
import type { FollowUp } from '../api.ts';
import { BrokenReply, NoReply } from '../failures.ts';
import type { Conversation } from './conversation.ts';
import { hostedWorkOf, isCall, isCallersTool, listOf } from './items.ts';
import { promptOf } from './messages.ts';
import type { ModelResponse } from './response.ts';

const DRAFT_ONLY = ['stream', 'stream_options', 'conversation'];
const TOOLS = ['tools', 'tool_choice', 'parallel_tool_calls', 'max_tool_calls'];
/** What would bend or cut an answer that is for us, or bring in history that we cannot see. */
const SHAPING = [
  'text',
  'max_output_tokens',
  'include',
  'top_logprobs',
  'previous_response_id',
  'prompt',
  'metadata',
];

/** A history with calls may be refused unless their tools are declared, and a stored prompt brings its own tools. */
function toolsOff(body: Json, input: readonly Json[]): Json {
  const tools = listOf(body.tools).filter(isCallersTool);
  const mayHoldCalls = body.previous_response_id || input.some(isCall);
  if (mayHoldCalls && tools.length > 0) return { tools, tool_choice: 'none' };
  return body.prompt ? { tool_choice: 'none' } : {};
}

/** Makes the calls that follow the draft of one request. */
export function followUps(
  body: Json,
  conversation: Conversation | undefined,
): (call: FollowUp<ModelResponse>) => Promise<Reply> {
  let takesHostedWork = true;

  async function ask({ request, draft, post }: FollowUp<ModelResponse>): Promise<Reply> {
    const { purpose, messages, seedOffset = 0, signal } = request;
    // The API has no seed, but some servers add one.
    const again = {
      ...omit(body, DRAFT_ONLY),
      ...(typeof body.seed === 'number' && { seed: body.seed + seedOffset }),
    };
    const prompt = promptOf(messages);
    if (purpose === 'judge' || purpose === 'rederive') {
      const plain = omit(again, [...TOOLS, ...SHAPING]);
      const tools = toolsOff({ tools: body.tools }, prompt.input);
      // A stored prompt may have been all that named the model.
      return post({ model: draft.model, ...plain, ...prompt, ...tools, store: false });
    }

    const history = await conversation?.before(draft, signal);
    if (purpose === 'resample') return post({ ...again, ...(history && { input: history }) });

    const input = history ?? prompt.input;
    // Where nothing is stored, reasoning can be sent back only in its encrypted form.
    const isPortable = (item: Json): unknown =>
      body.store !== false || item.type !== 'reasoning' || item.encrypted_content;
    const work = takesHostedWork ? hostedWorkOf(draft.output).filter(isPortable) : [];
    try {
      return await post({
        ...omit(again, TOOLS),
        ...prompt,
        input: [...input, ...work],
        ...toolsOff(body, input),
      });
    } catch (error) {
      // Not every provider takes its tools' items as input; the next round does without.
      if (error instanceof NoReply && [400, 404, 422].includes(error.response.status))
        takesHostedWork = false;
      throw error;
    }
  }

  return async (call) => {
    const reply = await ask(call);
    if (isJson(reply.native) && reply.native.status === 'failed') throw new BrokenReply('failed');
    return reply;
  };
}
