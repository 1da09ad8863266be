import { createOpenAI } from '@ai-sdk/openai';
import { generateText, type ModelMessage, streamText, wrapLanguageModel } from 'ai';
import { expect } from 'vitest';
import { phaselockMiddleware } from '../../../src/adapters/ai-sdk/index.ts';
import type { GuardOptions } from '../../../src/guard/options.ts';
import { KEY, MODEL } from '../../conformance/driver.ts';
import { BY_RULE, RIGHT, SYSTEM } from '../../conformance/fixtures.ts';
import type { Script } from '../../support/upstream.ts';
import { ASK, upstreamFor } from '../shared/scenes.ts';

type Settings = Parameters<typeof generateText>[0] & Parameters<typeof streamText>[0];

export async function scene(api: 'chat' | 'responses', script: Script, options: GuardOptions = BY_RULE) {
  const upstream = await upstreamFor(script);
  const bare = createOpenAI({ baseURL: upstream.url, apiKey: KEY })[api](MODEL);
  const model = wrapLanguageModel({ model: bare, middleware: phaselockMiddleware(options) });
  const asked = { model, system: SYSTEM, messages: [{ role: 'user' as const, content: ASK }], maxRetries: 0 };

  /** The input that the provider is sent when the caller goes on from these messages. */
  async function nextInput(messages: ModelMessage[]): Promise<unknown> {
    upstream.play([RIGHT]);
    await generateText({ model: bare, messages: [...messages, { role: 'user', content: 'Thanks.' }] });
    return upstream.requests[0]?.body.input;
  }
  const sent = (wanted: string) => upstream.requests.find(({ purpose }) => purpose === wanted);
  return { upstream, bare, asked, nextInput, sent };
}

export async function finished(stream: boolean, settings: Settings) {
  const parts: unknown[] = [];
  const result = stream ? streamText({ ...settings, includeRawChunks: true }) : await generateText(settings);
  if ('fullStream' in result) for await (const part of result.fullStream) parts.push(part);
  const steps = await result.steps;
  const last = steps.at(-1) ?? expect.unreachable();
  return { last, steps, parts, messages: last.response.messages, usage: await result.totalUsage };
}
