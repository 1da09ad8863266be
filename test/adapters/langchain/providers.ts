import { ChatAnthropic } from '@langchain/anthropic';
import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { ChatOpenAI } from '@langchain/openai';
import { tool } from 'langchain';
import { expect, onTestFinished } from 'vitest';
import { KEY, MODEL, TOOL } from '../../conformance/driver.ts';
import { QUESTION, SYSTEM } from '../../conformance/fixtures.ts';
import { type Answer, type Json, type Received, type Script, startUpstream } from '../../support/upstream.ts';
import { asAnthropic, objectionTo } from './anthropic-upstream.ts';

export const PROVIDERS = ['chat', 'responses', 'anthropic'] as const;
export type Provider = (typeof PROVIDERS)[number];

export const INPUT = { messages: [...QUESTION] };
export const CHAT = [{ role: 'system', content: SYSTEM }, ...QUESTION];
/** Words of the rejected draft, of the repair's note and of the judge. A stream sends "90" by itself. */
export const LEAK = /within 90|['"] 90['"]|This is true|Keep to this|this note|You audit|verdicts/;

export function bodyOf(request: Received | undefined): Json {
  return JSON.parse(request?.raw ?? '{}');
}

/** A provider's real model, and the scripted upstream that it talks to. No request may be one that the provider refuses. */
export async function provided(provider: Provider, script: Script, fields: Json = {}) {
  const upstream = await startUpstream(async (request) => {
    const step =
      (typeof script === 'function' ? await script(request) : (script[request.index] ?? script.at(-1))) ?? '';
    return provider === 'anthropic' ? asAnthropic(step, request) : step;
  });
  onTestFinished(async () => {
    await upstream.close();
    const objections =
      provider === 'anthropic'
        ? upstream.requests.flatMap((each) => objectionTo(each) ?? [])
        : upstream.objections;
    expect(objections).toEqual([]);
  });
  const shared = { model: MODEL, apiKey: KEY, ...fields };
  const model: BaseChatModel =
    provider === 'anthropic'
      ? new ChatAnthropic({ anthropicApiUrl: new URL(upstream.url).origin, ...shared })
      : new ChatOpenAI({
          configuration: { baseURL: upstream.url },
          useResponsesApi: provider === 'responses',
          ...shared,
        });
  const repairs = (): Json[] => upstream.requests.filter(({ purpose }) => purpose === 'repair').map(bodyOf);
  return { upstream, model, repairs };
}

/** The refund tool, and the arguments that it has run with. */
export function refundTool() {
  const runs: unknown[] = [];
  const { name, description, parameters: schema } = TOOL;
  const run = (input: unknown): string => {
    runs.push(input);
    return 'The refund is on its way.';
  };
  return { refund: tool(run, { name, description, schema }), runs };
}

export function calling(name: string, input: Json, id = 'call_1'): Answer {
  return { toolCalls: [{ id, name, arguments: JSON.stringify(input) }] };
}

export async function gathered<T>(stream: AsyncIterable<T> | Promise<AsyncIterable<T>>): Promise<T[]> {
  const items: T[] = [];
  for await (const item of await stream) items.push(item);
  return items;
}
