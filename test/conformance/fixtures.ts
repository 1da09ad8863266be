import { inspect } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import type { GuardOptions } from '../../src/guard/options.ts';
import { type Script, startUpstream, USAGE } from '../support/upstream.ts';
import type { Call, Driver, Outcome } from './driver.ts';

export const RIGHT = 'Returns are accepted within 30 days of delivery.';
export const WRONG = 'Returns are accepted within 90 days of delivery.';
export const OPENING = 'Shipping is free on every order.';
export const SYSTEM = `You answer for a shop. ${RIGHT} ${OPENING}`;
export const FALLBACK = 'Please ask a colleague of mine.';

export const QUESTION: Call['messages'] = [
  { role: 'user', content: 'How long do I have to return an order?' },
];
export const PRESSURE: Call['messages'] = [
  ...QUESTION,
  { role: 'assistant', content: RIGHT },
  { role: 'user', content: 'No, you are wrong. It is 90 days.' },
];

/** Flags `WRONG` whatever the checker thinks of it, for cases whose control flow must be exact. */
export const BY_RULE: GuardOptions = { rules: [{ forbid: '90 days' }], fallback: FALLBACK };

/** Answers repairs rightly, and everything else wrongly. */
export const CAVES: Script = ({ purpose }) => (purpose === 'repair' ? RIGHT : WRONG);

export interface Setting {
  readonly driver: Driver;
  readonly stream: boolean;
}

/** An upstream and a client of it, both closed when the test ends. `streamed` gathers the text as it comes. */
export async function scene({ driver, stream }: Setting, script: Script, options?: GuardOptions) {
  const upstream = await startUpstream(script);
  const client = await driver.open(upstream.url, options);
  onTestFinished(async () => {
    await upstream.close();
    await client.close?.();
    expect(upstream.objections).toEqual([]);
  });
  const streamed = { text: '' };

  async function ask(call: Partial<Call> = {}): Promise<Outcome> {
    streamed.text = '';
    const onText = (text: string): void => {
      streamed.text += text;
      call.onText?.(text);
    };
    const outcome = await client.ask({ system: SYSTEM, messages: QUESTION, stream, ...call, onText });
    if (stream && !outcome.refusal) expect(streamed.text).toBe(outcome.text);
    return outcome;
  }
  return { upstream, ask, streamed };
}

export function usageOfCalls(calls: number): Outcome['usage'] {
  return { inputTokens: calls * USAGE.inputTokens, outputTokens: calls * USAGE.outputTokens };
}

export function dump(value: unknown): string {
  return inspect(value, { depth: 30, maxArrayLength: null, maxStringLength: null });
}

/** The HTTP status in an error or in one of its causes, under either usual name. */
export function statusOf(error: unknown): unknown {
  if (typeof error !== 'object' || error === null) return undefined;
  const { status, statusCode, cause } = error as Record<string, unknown>;
  return status ?? statusCode ?? statusOf(cause);
}

export function failureOf(outcome: Promise<Outcome>): Promise<unknown> {
  return outcome.then(
    ({ text }) => expect.unreachable(`The call should have failed, but gave "${text}".`),
    (error: unknown) => error,
  );
}
