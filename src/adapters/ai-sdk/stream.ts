import type { ModelRequest, Piece } from '../../chat/model.ts';
import type { Guard } from '../../guard/guard.ts';
import { type EventKinds, EventPieces, eventsOf } from '../shared/event-pieces.ts';
import { brokenStream, relay } from '../shared/relay.ts';
import { guardedCall } from './calls.ts';
import { Outlet } from './outlet.ts';
import { resultOf } from './results.ts';
import type { LanguageModel, Params, Part, Result, StreamResult } from './types.ts';

type Finish = Extract<Part, { type: 'finish' }>;

const KINDS: EventKinds<Part> = {
  raw: 'raw',
  channelOf(part) {
    if (part.type === 'text-delta') return 'text';
    // A tool that the provider runs is past stopping, and must not hold up the answer that follows it.
    const isCall = (part.type === 'tool-input-start' || part.type === 'tool-call') && !part.providerExecuted;
    return isCall || part.type === 'tool-approval-request' ? 'tool' : 'side';
  },
};

/** A failure that the SDK expects as an `error` part, rather than as a stream that throws. */
class ReportedFailure extends Error {
  readonly parts: Part[];

  constructor(error: unknown, finish: Finish | undefined) {
    super('The stream reported an error.');
    this.parts = [{ type: 'error', error }];
    // Its metadata would hold the id and logprobs of an unchecked draft.
    const finishReason = { unified: 'error', raw: finish?.finishReason.raw } as const;
    if (finish) this.parts.push({ type: 'finish', finishReason, usage: finish.usage });
  }
}

/** Providers add a finish of their own when the connection closes early: `other` in ai 6, `interrupted` in 7. */
function isMadeUp({ finishReason: { unified, raw } }: Finish): boolean {
  return raw === undefined && ['other', 'interrupted'].includes(unified);
}

/** Forwards all but the finish, and returns what the check and a replacement need of the draft. */
async function readDraft({ stream }: StreamResult, forward: (part: Part) => void): Promise<Result> {
  const content: Result['content'] = [];
  const draft: Pick<Result, 'warnings' | 'response'> = { warnings: [] };
  let finish: Finish | undefined;
  let failure: { error: unknown } | undefined;
  for await (const part of stream) {
    if (part.type === 'finish') finish = part;
    else if (part.type === 'error') failure ??= part;
    else if (!failure) forward(part);

    if (part.type === 'text-delta') content.push({ type: 'text', text: part.delta });
    else if (part.type === 'reasoning-end')
      content.push({ type: 'reasoning', text: '', providerMetadata: part.providerMetadata });
    else if (part.type === 'tool-call' || part.type === 'tool-approval-request') content.push(part);
    else if (part.type === 'tool-result' && !part.preliminary) content.push(part);
    else if (part.type === 'stream-start') draft.warnings = part.warnings;
    else if (part.type === 'response-metadata') draft.response = part;
  }
  if (failure) throw new ReportedFailure(failure.error, finish);
  if (!finish || isMadeUp(finish)) throw new ReportedFailure(brokenStream(), finish);
  return { ...draft, ...finish, content };
}

/** Resolves once the draft's stream is open, so that the SDK sees a refused request as it would unguarded. */
export function guardedStream(guard: Guard, model: LanguageModel, caller: Params): Promise<StreamResult> {
  return new Promise((resolve, reject) => {
    const stream: ReadableStream<Part> = relay<Part>(caller.abortSignal, async (send, abortSignal) => {
      const params = { ...caller, abortSignal };
      const outlet = new Outlet(send);
      const release = (piece: Piece): void => eventsOf<Part>([piece]).forEach(outlet.release);

      async function makeDraft(request: ModelRequest): Promise<Result> {
        const opened = await model.doStream(params);
        resolve({ ...opened, stream });
        const pieces = request.stream && new EventPieces(request.stream, KINDS);
        const draft = await readDraft(opened, pieces?.add ?? send);
        pieces?.flush();
        return draft;
      }

      try {
        const gate = guard.settings.mode === 'enforce' ? release : undefined;
        const outcome = await guardedCall(guard, { model, params }, makeDraft, gate);
        const { text, released = '', held } = outcome.reply;
        const result = resultOf(outcome, params);
        let { providerMetadata } = result;
        if (outcome.winner === outcome.draft) outlet.keep(eventsOf(held));
        else providerMetadata = outlet.replace(result, text.slice(released.length));
        send({ type: 'finish', finishReason: result.finishReason, usage: result.usage, providerMetadata });
      } catch (error) {
        reject(error);
        if (!(error instanceof ReportedFailure)) throw error;
        error.parts.forEach(send);
      }
    });
  });
}
