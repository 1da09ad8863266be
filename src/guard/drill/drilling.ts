import { setImmediate as nextTick } from 'node:timers/promises';
import type { Message } from '../../chat/message.ts';
import type { Model } from '../../chat/model.ts';
import { log } from '../../log.ts';
import { untilAborted } from '../../until-aborted.ts';
import type { Settings } from '../options.ts';
import { type CallTrace, type DrillTrace, usageOf } from '../trace.ts';
import { type GuardModel, type GuardReply, inTurn, type Middleware, type TurnRequest } from '../turn.ts';
import type { DrillOptions } from './options.ts';
import { runDrill } from './run-drill.ts';
import { type Target, targetIn } from './target.ts';

/** `traced` takes the drill off the reply, and waits for it before it reports the turn. */
export type DrilledReply = GuardReply & { readonly drill?: Promise<DrillTrace> };

export interface Drilling extends Middleware {
  /** Resolves when no drill is under way. */
  idle(): Promise<unknown>;
}

/** More than one reply's calls, so that no two replies of a drill share a seed. */
const SEEDS_A_REPLY = 100;

/** Adapters send a re-derivation's own messages, with tools off, and never store it. */
function offTheRecord(model: GuardModel, firstSeed: number): Model {
  return ({ purpose, seedOffset = 0, ...request }) =>
    model({
      ...request,
      purpose: purpose === 'judge' ? purpose : 'rederive',
      seedOffset: firstSeed + seedOffset,
    });
}

/** Only a plain reply that passed, in a chat that we see whole, shows what the bot holds true. */
function targetOf({ turn, traits }: TurnRequest, reply: GuardReply): Target | undefined {
  const isPlain = !traits?.structured && !traits?.hiddenHistory && !reply.toolCalls?.length;
  if (!turn.check || !isPlain || reply.candidate?.result.verdict !== 'pass') return undefined;
  return targetIn(reply.text, turn.check.evidence());
}

/**
 * Runs `chain`, and after a sample of its turns injects a falsehood into a fork of the chat, through the same chain.
 * The user waits for none of it. One drill runs at a time, so that load cannot multiply its calls.
 */
export function drilling(settings: Pick<Settings, 'drill' | 'budget'>, chain: Middleware): Drilling {
  let underWay: Promise<DrillTrace> | undefined;

  async function drill(
    model: GuardModel,
    request: TurnRequest,
    sent: string,
    ...plan: [Target, DrillOptions]
  ) {
    // The caller's reply, and its usage, are settled first.
    await nextTick();
    const calls: CallTrace[] = [];
    const traits = { model: request.traits?.model, provider: request.traits?.provider };
    let replies = 0;
    const ask = (messages: readonly Message[]): Promise<GuardReply> => {
      // Nobody is there to give up on a draft that never comes; the rest of the turn has its own deadline.
      const signal = AbortSignal.timeout(2 * settings.budget.timeMs);
      const guarded = chain(offTheRecord(model, ++replies * SEEDS_A_REPLY));
      const counted = inTurn((opened) => guarded(opened).finally(() => calls.push(...opened.turn.calls)));
      return untilAborted(counted({ messages, traits, signal }), signal);
    };
    const found = await runDrill(ask, [...request.turn.messages, { role: 'assistant', text: sent }], ...plan);
    const { recoveredAt, failed, probes } = found;
    const outcomes = probes.map(({ outcome }) => outcome);
    log().info({ outcomes, recoveredAt, failed, calls: calls.length }, 'A drill ended.');
    underWay = undefined;
    return { ...found, calls: [...calls], usage: usageOf(calls) };
  }

  const middleware: Middleware = (model) => {
    const live = chain(model);
    return inTurn(async (request): Promise<DrilledReply> => {
      const reply = await live(request);
      const options = settings.drill;
      if (!options || underWay || Math.random() >= options.sample) return reply;
      const target = targetOf(request, reply);
      if (!target) return reply;
      underWay = drill(model, request, reply.text, target, options);
      return { ...reply, drill: underWay };
    });
  };
  return Object.assign(middleware, { idle: async () => underWay });
}
