import {
  Agent,
  type AgentInputItem,
  OpenAIProvider,
  Runner,
  type RunStreamEvent,
  setTraceProcessors,
} from '@openai/agents';
import OpenAI from 'openai';
import { guardProvider } from '../../../src/adapters/agents/index.ts';
import type { GuardOptions } from '../../../src/guard/options.ts';
import { KEY, MODEL } from '../../conformance/driver.ts';
import { BY_RULE, SYSTEM } from '../../conformance/fixtures.ts';
import type { Json, Script, Step } from '../../support/upstream.ts';
import { ASK, upstreamFor } from '../shared/scenes.ts';

// Importing the SDK sets up an exporter to OpenAI.
setTraceProcessors([]);

type RunOptions = Omit<NonNullable<Parameters<Runner['run']>[2]>, 'stream'>;

export function shop(settings: Partial<ConstructorParameters<typeof Agent>[0]> = {}): Agent {
  return new Agent({ name: 'Shop', model: MODEL, instructions: SYSTEM, ...settings }) as Agent;
}

export async function scene(
  api: 'chat' | 'responses',
  stream: boolean,
  script: Script,
  options: GuardOptions = BY_RULE,
) {
  const upstream = await upstreamFor(script);
  const openAIClient = new OpenAI({ baseURL: upstream.url, apiKey: KEY, maxRetries: 0 });
  const bare = new OpenAIProvider({ openAIClient, useResponses: api === 'responses' });
  const guarded = guardProvider(bare, options);

  async function run(
    agent = shop(),
    settings: RunOptions = {},
    input: string | AgentInputItem[] = ASK,
    modelProvider = guarded,
  ) {
    const runner = new Runner({ modelProvider, tracingDisabled: true });
    const events: RunStreamEvent[] = [];
    if (!stream) return { result: await runner.run(agent, input, settings), events };
    const result = await runner.run(agent, input, { ...settings, stream });
    for await (const event of result) events.push(event);
    await result.completed;
    return { result, events };
  }
  const sent = (wanted: string) => upstream.requests.find(({ purpose }) => purpose === wanted);
  return { upstream, bare, run, sent };
}

export const EARLIER = { id: 'msg_earlier', type: 'message', role: 'user', content: 'Hello.' };

/** Serves `conv_1`, to which each response made in it adds its input and its message, as the API does. */
export function conversing(answer: (purpose: string) => Step, items: Json[] = [EARLIER]) {
  const ok = (body: Json): Step => ({ status: 200, body: JSON.stringify(body) });
  const script: Script = ({ api, method, path, raw, body, index, purpose }) => {
    if (api === 'responses') {
      const step = answer(purpose);
      const said = {
        id: `msg_${index}`,
        type: 'message',
        role: 'assistant',
        content: [{ type: 'output_text', text: Object(step).text ?? step }],
      };
      if (body.conversation) items.push(...(body.input as Json[]), said);
      return step;
    }
    if (!path.startsWith('/v1/conversations/conv_1/items')) return { status: 404, body: '{}' };
    if (method === 'POST') items.push(...JSON.parse(raw).items);
    if (method === 'DELETE') items.splice(0, Infinity, ...items.filter(({ id }) => !path.endsWith(`/${id}`)));
    return ok({ object: 'list', data: items, has_more: false });
  };
  return { script, items };
}
