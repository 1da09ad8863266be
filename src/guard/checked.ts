import pLimit from 'p-limit';
import type { Reply } from '../chat/model.ts';
import { type Calibration, calibrationFor, shippedCalibration } from '../checks/calibration.ts';
import { LocalCheck, type LocalCheckSettings, type LocalResult } from '../checks/local-check.ts';
import { resultOf } from '../checks/result.ts';
import { PhaselockError } from '../errors.ts';
import { localInference, type OnProgress } from '../models/local-inference.ts';
import { continued } from '../ontologic/continuation.ts';
import { untilAborted } from '../until-aborted.ts';
import type { Settings } from './options.ts';
import { StreamGate } from './stream-gate.ts';
import { type Candidate, inTurn, type Middleware, type TurnRequest } from './turn.ts';

/** Checks share one inference thread. The rest queue here, where waiting does not count against their deadline. */
const admit = pLimit(4);

/** Those that the options give, and the shipped ones for the rest. */
export function thresholdsOf({ thresholds }: Settings): Calibration['thresholds'] {
  const shipped = shippedCalibration();
  const { flag = Math.max(shipped.thresholds.flag, thresholds.doubt ?? 0) } = thresholds;
  const { doubt = Math.min(shipped.thresholds.doubt, flag) } = thresholds;
  if (doubt > flag) throw new PhaselockError('input', 'thresholds.doubt is above thresholds.flag; lower it.');
  return { doubt, flag };
}

export function localCheckSettings(settings: Settings, onProgress?: OnProgress): LocalCheckSettings {
  const { facts, rules, models } = settings;
  const calibration = { ...calibrationFor(models.encoder), thresholds: thresholdsOf(settings) };
  return { facts, rules, calibration, inference: localInference(models, onProgress) };
}

/**
 * Checks each candidate by rules, values and the checker, and attaches the result. A streamed draft is let through
 * sentence by sentence; with `candidates` or a `voice` it is held, since another may win although it passes.
 */
export function checked(settings: Settings): Middleware {
  const local = localCheckSettings(settings);
  const { timeMs } = settings.budget;

  function check({ turn, signal }: TurnRequest, reply: Reply, partial: boolean): Promise<LocalResult> {
    turn.check ??= new LocalCheck(turn.messages, local);
    const chat = turn.check;
    const queued = performance.now();
    const admitted = admit(async () => {
      signal?.throwIfAborted();
      if (reply.text) await local.inference.ready().catch(() => 'The check reports this as an outage.');
      if (!partial) turn.waitedMs += performance.now() - queued;
      return chat.check(reply, { partial, signal, timeMs });
    });
    return untilAborted(admitted, signal);
  }

  return (next) =>
    inTurn(async (request) => {
      const { turn, stream, traits, purpose = 'draft' } = request;
      if (purpose === 'judge' || purpose === 'rederive') return next(request);

      const passes = async (text: string): Promise<boolean> =>
        (await check(request, { text }, true)).verdict === 'pass';
      const willBeWithheld = traits?.hiddenHistory && settings.onUnchecked === 'withhold';
      const releases = settings.candidates === 1 && !settings.voice && !traits?.structured && !willBeWithheld;
      const gate = stream && new StreamGate(stream, passes, releases);
      let reply: Reply;
      try {
        reply = await next(gate ? { ...request, stream: gate.push } : request);
        await gate?.drain();
      } finally {
        gate?.close();
      }
      if (gate) turn.released = gate.released;
      else if (turn.released) reply = { ...reply, text: continued(turn.released, reply.text) };

      let result = await check(request, reply, false);
      if (traits?.hiddenHistory && reply.text && result.verdict === 'pass') {
        result = { ...result, ...resultOf([], { gap: 'hidden-history', grounded: result.grounded }) };
      }
      const candidate: Candidate = { purpose, reply, result };
      turn.local ??= result;
      turn.candidates.push(candidate);
      return { ...reply, candidate, released: turn.released, ...(gate && { held: gate.held }) };
    });
}
