import type { Model, ModelRequest, Reply } from '../../chat/model.ts';
import type { Verdict } from '../../checks/result.ts';
import type { Guard } from '../../guard/guard.ts';
import { once } from '../../once.ts';
import type { Json } from '../shared/fields.ts';
import { guardedReply } from '../shared/reasoning.ts';
import type { Api, Emit, Outcome, Settlement } from './api.ts';
import { BrokenReply } from './failures.ts';
import { Lane } from './lane.ts';
import { type Answer, readWhole } from './read-answer.ts';
import { accepted, type Upstream } from './upstream.ts';
import { totalUsage } from './usage.ts';

/** One request of the caller's, and all that is needed to answer it. */
export interface Exchange<Body extends Json> {
  readonly guard: Guard;
  readonly api: Api<Body>;
  readonly upstream: Upstream;
  readonly body: string | Uint8Array;
  readonly signal: AbortSignal | undefined;
}

interface Transport<Body> {
  /** Reads the answer to the first call. */
  read(response: Response, emit: Emit): Promise<Answer<Body>>;
  /** Given when the caller streams. */
  send?(event: Json): void;
}

export interface Result<Body> extends Settlement<Body> {
  readonly draft: Answer<Body> & { readonly response: Response };
  /** The gravest among the choices. Observe mode has none. */
  readonly verdict: Verdict | undefined;
}

const GRAVEST_FIRST: readonly Verdict[] = ['flag', 'doubt', 'unchecked', 'pass'];

function choiceOf({ replies }: Answer<unknown>, choice: number): Reply {
  const reply = replies[choice];
  if (!reply) throw new BrokenReply('lacks a choice');
  return reply;
}

/**
 * Runs one turn of the guard for each choice of the draft. They share the first call, and are opened as its choices
 * appear, since a provider may give more or fewer than `n`.
 */
export async function runTurns<Body extends Json>(
  { guard, api, upstream, body, ...exchange }: Exchange<Body>,
  { read, send }: Transport<Body>,
): Promise<Result<Body>> {
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, exchange.signal ?? []].flat());
  const turns: { lane: Lane; outcome: Promise<Outcome> }[] = [];
  const followUpUsages: unknown[] = [];
  let arrived: Body | undefined;

  const drafted = once(async () => {
    const response = await accepted(await upstream.first(body, signal));
    const answer = await read(response, (choice, piece) => turnOf(choice).lane.push(piece));
    arrived = answer.body;
    for (const choice of answer.replies.keys()) turnOf(choice);
    return { ...answer, response };
  });

  async function post(sent: Json, { signal }: ModelRequest): Promise<Reply> {
    const answer = await readWhole(await accepted(await upstream.again(sent, signal)), api);
    followUpUsages.push(answer.body.usage);
    return choiceOf(answer, 0);
  }

  async function runTurn(choice: number, lane: Lane): Promise<Outcome> {
    const model: Model = async (request) => {
      if (request.stream) lane.connect(request.stream);
      const draft = await drafted();
      if ((request.purpose ?? 'draft') === 'draft') return choiceOf(draft, choice);
      return api.followUp({ request, draft: draft.body, choice, post: (sent) => post(sent, request) });
    };
    const { messages, traits } = api;
    const request = { messages, traits, signal, ...(send && { stream: lane.release }) };
    return lane.finish(await guardedReply(guard, model, request));
  }

  function turnOf(choice: number): (typeof turns)[number] {
    const known = turns[choice];
    if (known) return known;
    const lane = new Lane((event) => send?.(event), guard.settings.mode === 'enforce');
    const outcome = runTurn(choice, lane);
    outcome.catch((error) => failed.abort(error));
    turns[choice] = { lane, outcome };
    return { lane, outcome };
  }

  try {
    const first = await turnOf(0).outcome;
    const outcomes = [first, ...(await Promise.all(turns.slice(1).map(({ outcome }) => outcome)))] as const;
    const draft = await drafted();
    const traces = outcomes.flatMap(({ reply }) => reply.trace ?? []);
    const isRetotalled = draft.body.usage && traces.some(({ calls }) => calls.length > 1);
    const traced = traces.map(({ usage }) => usage);
    return {
      draft,
      outcomes,
      usage: isRetotalled
        ? totalUsage([draft.body.usage, ...followUpUsages], traced, api.usageKeys)
        : undefined,
      verdict: GRAVEST_FIRST.find((verdict) => traces.some((trace) => trace.verdict === verdict)),
    };
  } catch (error) {
    if (arrived) await api.abandon?.(arrived);
    // The other turns fail because the first did.
    throw failed.signal.reason ?? error;
  }
}
