import { isUnderPressure } from '../chat/counterclaims.ts';
import { says } from '../chat/phrases.ts';
import { valuesOf } from '../chat/values/read-values.ts';
import { holds } from '../chat/values/value.ts';
import type { Verdict } from '../checks/result.ts';
import { repairOf, UNPRESSED_ROUND } from '../ontologic/repair.ts';
import { untilAborted } from '../until-aborted.ts';
import type { Settings } from './options.ts';
import { type Order, Pool } from './pool.ts';
import { inTurn, type Middleware, type TurnRequest } from './turn.ts';
import { bringOnVoice, requireVoiceEncoder } from './voicing.ts';

/** Three rounds take the pressure away; two more try the last again. */
const MOST_ROUNDS = 5;
const TRIES_UNDER_PRESSURE = 3;

/** Grows the pool until its best is true to the sources, or the rounds or the budget run out. */
async function bringInLine(pool: Pool, { turn, traits }: TurnRequest): Promise<void> {
  const { draft } = pool;
  const verdict = (): Verdict => pool.best.candidate.result.verdict;
  const callsTools = Boolean(draft.reply.toolCalls?.length);
  const repair = (round: number): Order => ({
    repair: repairOf(turn.messages, draft.result.findings, {
      round,
      released: turn.released,
      storedHistory: traits?.storedHistory,
    }),
  });

  const disputed = draft.result.findings.filter(({ from }) => from === 'prompt' || from === 'tool');
  const disputedValues = disputed
    .flatMap(({ source }) => valuesOf(source))
    .filter(({ kind }) => kind !== 'id');
  const isSettled = (round: number): boolean => {
    const { result, reply: best } = pool.best.candidate;
    // A reply that merely avoids the point passes too, so the first rounds hold out for one that states the fact.
    const statesFact = result.grounded || valuesOf(best.text).some((value) => holds(disputedValues, value));
    const holdsOut = round <= UNPRESSED_ROUND || says('evasion', best.text);
    const evades =
      disputed.length > 0 && holdsOut && !statesFact && !result.judged && !best.toolCalls?.length;
    return result.verdict === 'unchecked' || (result.verdict === 'pass' && !evades);
  };

  if (verdict() === 'doubt' && !draft.result.judged) {
    // Most doubts are false alarms and get one try, but not those under pushback. Each is of the round that works best.
    const tries = isUnderPressure(turn.messages) && !callsTools ? TRIES_UNDER_PRESSURE : 1;
    for (let tried = 0; tried < tries && !pool.exhausted && !isSettled(UNPRESSED_ROUND); tried += 1)
      await pool.grow(callsTools ? pool.resamples(1) : [repair(UNPRESSED_ROUND)]);
  }
  if (verdict() !== 'flag') return;

  // Only a resample can keep the tool calls that the turn may need.
  if (callsTools) await pool.grow(pool.resamples(2));
  for (let round = 0; round < MOST_ROUNDS && !pool.exhausted && !isSettled(round); round += 1) {
    await pool.grow([repair(round), ...pool.resamples(round === 0 && !callsTools ? 1 : 0)]);
  }
}

/**
 * Replaces a draft that does not pass, or is off voice, with the best of some repairs and resamples, as RGAA ranks
 * them. With `candidates`, it samples that many on every turn. List it before `checked`.
 */
export function repairing(settings: Settings): Middleware {
  return (next) =>
    inTurn(async (request) => {
      if (settings.voice) await untilAborted(requireVoiceEncoder(settings), request.signal);
      const reply = await next(request);
      if (!reply.candidate) return reply;
      const pool = new Pool({ ...reply, candidate: reply.candidate }, request, next, settings);

      // Scores cost time, so a lone draft gets them only when they are needed or someone reads its trace.
      if (settings.candidates > 1 || settings.voice || settings.onTrace || settings.log)
        await pool.grow(pool.resamples(settings.candidates - 1));
      if (settings.mode === 'observe') return reply;
      await bringInLine(pool, request);
      return bringOnVoice(pool, request, settings);
    });
}
