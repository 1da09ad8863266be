import type { Model, ModelRequest } from '../chat/model.ts';
import { localInference } from '../models/local-inference.ts';
import { budgeted } from './budgeted.ts';
import { checked } from './checked.ts';
import { drilling } from './drill/drilling.ts';
import { judgeModel } from './judge-model.ts';
import { judged } from './judged.ts';
import { type GuardOptions, type Settings, settingsOf } from './options.ts';
import { rederiving } from './rederiving.ts';
import { repairing } from './repairing.ts';
import type { Trace } from './trace.ts';
import { traced } from './traced.ts';
import { compose, type GuardReply } from './turn.ts';
import { requireVoiceEncoder } from './voicing.ts';
import { withholding } from './withholding.ts';

/** More turns are under way than `maxTurns`. The model has not been called. */
export class Overloaded extends Error {
  override readonly name = 'Overloaded';
}

/** The preset: give it a model and get a guarded one. One guard may wrap many models. */
export interface Guard {
  (model: Model): (request: ModelRequest) => Promise<GuardReply>;
  readonly settings: Settings;
  /** Loads the local models now, rather than in the first turn. */
  ready(): Promise<void>;
  /** Resolves when the turns under way have ended, and with them any drill and observe mode's checks. */
  idle(): Promise<void>;
}

/** `onTurn` is for counting: unlike `onTrace`, it does not make the guard score a lone draft. */
export function createGuard(options: GuardOptions = {}, onTurn?: (trace: Trace) => void): Guard {
  const settings = settingsOf(options);
  const { budget, judge, mode, maxTurns } = settings;
  // A judge that cannot work is a fault in the options, to be found now.
  if (typeof judge === 'object') judgeModel(judge);
  const underWay = new Set<Promise<unknown>>();

  function track<T>(turn: Promise<T>): Promise<T> {
    const ended: Promise<unknown> = Promise.allSettled([turn]).then(() => underWay.delete(ended));
    underWay.add(ended);
    return turn;
  }

  const tracing = traced({
    mode,
    onTrace(trace) {
      onTurn?.(trace);
      return settings.onTrace?.(trace);
    },
  });
  const enforce = compose(
    withholding(settings),
    repairing(settings),
    rederiving(),
    judged(settings),
    checked(settings),
    budgeted(budget, { reserve: judge && budget.calls > Math.max(2, settings.candidates) ? 1 : 0 }),
  );
  const audit = compose(repairing({ ...settings, candidates: 1 }), checked(settings), budgeted(budget));
  const drills = drilling(settings, mode === 'observe' ? audit : enforce);
  const chain = compose(tracing, drills);

  /** The draft goes out at once. It is checked afterwards, with no further call but a drill's. */
  async function observe(model: Model, request: ModelRequest): Promise<GuardReply> {
    const drafted = model(request);
    const { stream, signal: _, ...afterwards } = request;
    // The audit fails only where the draft does, and the caller gets that error below.
    const audited = chain((call) => (call.purpose === 'rederive' ? model(call) : drafted))(afterwards);
    void Promise.allSettled([track(audited)]);
    const reply = await drafted;
    return stream ? { ...reply, released: reply.text, held: [] } : reply;
  }

  const guard = (model: Model) => {
    const enforced = chain(model);
    return async (request: ModelRequest): Promise<GuardReply> => {
      request.signal?.throwIfAborted();
      if (underWay.size >= maxTurns)
        throw new Overloaded(`phaselock already has ${maxTurns} turns under way; try again shortly.`);
      return mode === 'observe' ? observe(model, request) : track(enforced(request));
    };
  };
  return Object.assign(guard, {
    settings,
    async ready() {
      await localInference(settings.models).ready();
      await requireVoiceEncoder(settings);
    },
    async idle() {
      await Promise.all(underWay);
      await drills.idle();
    },
  });
}
