import { setImmediate as nextTick } from 'node:timers/promises';
import type { Model, ModelRequest } from '../chat/model.ts';
import { localInference } from '../models/local-inference.ts';
import { once } from '../once.ts';
import { Watch } from './alarm/watch.ts';
import { budgeted } from './budgeted.ts';
import { checked } from './checked.ts';
import { type Drilling, drilling } from './drill/drilling.ts';
import { judgeModel } from './judge-model.ts';
import { judged } from './judged.ts';
import { type GuardOptions, type Settings, settingsOf } from './options.ts';
import { rederiving } from './rederiving.ts';
import { repairing } from './repairing.ts';
import { tagsFor } from './tags.ts';
import type { Trace } from './trace.ts';
import { BackgroundLog } from './trace-log/background-log.ts';
import { recorderFor } from './trace-log/record.ts';
import { traced } from './traced.ts';
import { compose, type GuardReply, type Middleware } from './turn.ts';
import { requireVoiceEncoder } from './voicing.ts';
import { withholding } from './withholding.ts';

/** More turns are under way than `maxTurns`. The model has not been called. */
export class Overloaded extends Error {
  override readonly name = 'Overloaded';
}

/** The preset: give it a model and get a guarded one. One guard may wrap many models. */
export interface Guard {
  (model: Model): (request: ModelRequest) => Promise<GuardReply>;
  /** Those in force, which a revert replaces. */
  readonly settings: Settings;
  /** Loads the local models now, rather than in the first turn. */
  ready(): Promise<void>;
  /** Resolves when the turns under way have ended, and with them any drill, observe mode's checks and the log's writes. */
  idle(): Promise<void>;
}

function presetOf(settings: Settings): Middleware {
  const { budget, judge, mode, candidates } = settings;
  if (mode === 'observe')
    return compose(repairing({ ...settings, candidates: 1 }), checked(settings), budgeted(budget));
  return compose(
    withholding(settings),
    repairing(settings),
    rederiving(),
    judged(settings),
    checked(settings),
    budgeted(budget, { reserve: judge && budget.calls > Math.max(2, candidates) ? 1 : 0 }),
  );
}

/** `onTurn` is for counting: unlike `onTrace`, it does not make the guard score a lone draft. */
export function createGuard(options: GuardOptions = {}, onTurn?: (trace: Trace) => void): Guard {
  const first = settingsOf(options);
  const { judge, mode, maxTurns } = first;
  // A judge that cannot work is a fault in the options, to be found now.
  if (typeof judge === 'object') judgeModel(judge);
  const underWay = new Set<Promise<unknown>>();
  const drills: Drilling[] = [];
  const traceLog = first.log && new BackgroundLog(first.log);
  const watch = new Watch(first, (tuning) => {
    guard.settings = { ...first, ...tuning };
    chain = chainFor(guard.settings);
  });
  let chain = chainFor(first);

  /** A turn ends under the settings that it began with, and is logged with those. */
  function chainFor(settings: Settings): Middleware {
    const recorder = once(() => recorderFor(settings));
    const tracing = traced(settings, (trace, request) => {
      const turn = { trace, messages: request.messages, tags: request.tags, time: new Date() };
      traceLog?.add(() => recorder()(turn));
      watch.count(trace, request);
      onTurn?.(trace);
    });
    const drilled = drilling(settings, presetOf(settings));
    drills.push(drilled);
    return compose(tracing, drilled);
  }

  function track<T>(turn: Promise<T>): Promise<T> {
    const ended: Promise<unknown> = Promise.allSettled([turn]).then(() => underWay.delete(ended));
    underWay.add(ended);
    return turn;
  }

  /** The draft goes out at once. It is checked afterwards, with no further call but a drill's. */
  async function observe(model: Model, request: ModelRequest): Promise<GuardReply> {
    const drafted = model(request);
    const { stream, signal: _, ...afterwards } = request;
    // The check starts with work that never yields, so the caller gets the draft first.
    const handedOver = async () => nextTick(await drafted);
    // The audit fails only where the draft does, and the caller gets that error below.
    const audited = chain((call) => (call.purpose === 'rederive' ? model(call) : handedOver()))(afterwards);
    void Promise.allSettled([track(audited)]);
    const reply = await drafted;
    return stream ? { ...reply, released: reply.text, held: [] } : reply;
  }

  const wrap = (model: Model) => async (given: ModelRequest) => {
    given.signal?.throwIfAborted();
    if (underWay.size >= maxTurns)
      throw new Overloaded(`phaselock already has ${maxTurns} turns under way; try again shortly.`);
    // Callers add the reply to their list of messages, which may be before the turn is checked or logged.
    const request = { ...given, messages: [...given.messages], tags: tagsFor(given.tags) };
    return mode === 'observe' ? observe(model, request) : track(chain(model)(request));
  };
  const guard = Object.assign(wrap, {
    settings: first,
    async ready() {
      traceLog?.start();
      await localInference(first.models).ready();
      await requireVoiceEncoder(first);
    },
    async idle() {
      await Promise.all(underWay);
      await Promise.all(drills.map((drilled) => drilled.idle()));
      await Promise.all([traceLog?.idle(), watch.idle()]);
    },
  });
  return guard;
}
