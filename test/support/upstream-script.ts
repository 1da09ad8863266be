import type { IncomingHttpHeaders } from 'node:http';
import type { ToolCall } from '../../src/chat/message.ts';
import type { Usage } from '../../src/chat/model.ts';

export type Json = Record<string, unknown>;

/** What the model says, whichever API asks and whether or not it streams. */
export interface Answer {
  /** The reply stops at each promise in a list until that settles. A stream sends a word an event. */
  readonly text?: string | readonly (string | Promise<unknown>)[];
  readonly reasoning?: string;
  readonly refusal?: string;
  readonly toolCalls?: readonly ToolCall[];
  /** URL citations, each spanning the whole text. */
  readonly citations?: readonly string[];
  readonly truncated?: boolean;
  /** `USAGE` by default; null reports none. */
  readonly usage?: Usage | null;
  /** Unknown fields, added to the completion, its chunks or the response. */
  readonly extra?: Json;
  /** Responses only: output items that come first, such as the call of a tool that the provider ran. */
  readonly items?: readonly Json[];
  /** Chat Completions only: the choices after the first, for a request with `n`. */
  readonly otherChoices?: readonly Answer[];
  /** After the text, the connection drops in the middle of a character, or ends cleanly with no terminal event. */
  readonly cut?: 'mid-character' | 'clean';
}

/** 429 and 500 in OpenAI's error shape, or a gateway's HTML page with status 502. */
export interface Fault {
  readonly fault: 429 | 500 | 'html';
}

/** Any other response, sent as given. */
export interface Raw {
  readonly status: number;
  readonly headers?: Record<string, string>;
  readonly body: string | Uint8Array;
}

export type Step = string | Answer | Fault | Raw;

export interface Received {
  /** Its place among the requests, from 0. The ids of its reply end in this number. */
  readonly index: number;
  readonly api: 'chat' | 'responses' | 'other';
  readonly method: string;
  /** With the query. */
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly raw: string;
  /** Empty unless `api` is one of the two. */
  readonly body: Json;
  /** Told from the wording. Drafts, resamples and re-derivations are all `plain`. */
  readonly purpose: 'plain' | 'repair' | 'judge';
  /** Resolves when the exchange ends: `abandoned` if the connection closed before the reply was whole. */
  readonly closed: Promise<'finished' | 'abandoned'>;
}

/** A list answers requests in order of arrival, and then repeats its last step. */
export type Script = readonly Step[] | ((request: Received) => Step | Promise<Step>);

/** What each reply costs. Of these, `CACHED_TOKENS` and `REASONING_TOKENS` are reported as details. */
export const USAGE: Usage = { inputTokens: 100, outputTokens: 10 };
export const CACHED_TOKENS = 4;
export const REASONING_TOKENS = 2;
export const CREATED = 1_700_000_000;

/** One API's way of writing an answer. A stream yields `TEXT_SENT` where a cut would fall. */
export interface Wire {
  /** Why a real provider would refuse the request, if it would. */
  objection(body: Json): string | undefined;
  whole(answer: Answer, request: Received): Promise<Json>;
  events(answer: Answer, request: Received): AsyncIterable<string | typeof TEXT_SENT>;
}

export const TEXT_SENT = Symbol('text sent');

/** Words with the space before them, as models send them. */
export function wordsOf(text = ''): string[] {
  return text.match(/\s*\S+|\s+/g) ?? [];
}

export async function* deltasOf({ text = '' }: Answer): AsyncIterable<string> {
  for (const part of [text].flat()) {
    if (typeof part === 'string') yield* wordsOf(part);
    else await part;
  }
}

export async function textOf(answer: Answer): Promise<string> {
  let text = '';
  for await (const delta of deltasOf(answer)) text += delta;
  return text;
}

export function halvesOf(text: string): [string, string] {
  return [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];
}

export function logprobsOf(text: string): Json[] {
  return wordsOf(text).map((token) => ({
    token,
    logprob: -0.25,
    bytes: [...Buffer.from(token)],
    top_logprobs: [],
  }));
}

export function listOf(value: unknown): Json[] {
  return Array.isArray(value) ? value : [];
}

/** The message of the first rule that is broken. */
export function firstBroken(rules: readonly [broken: unknown, message: string][]): string | undefined {
  return rules.find(([broken]) => broken)?.[1];
}
