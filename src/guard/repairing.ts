import { says } from '../chat/phrases.ts';
import { valuesOf } from '../chat/values/read-values.ts';
import { holds } from '../chat/values/value.ts';
import type { Verdict } from '../checks/result.ts';
import { log } from '../log.ts';
import { repairOf, UNPRESSED_ROUND } from '../ontologic/repair.ts';
import { rerank } from '../rgaa/rerank.ts';
import { reasoningLeaks, rejectionOf } from './admission.ts';
import { BudgetSpent } from './budgeted.ts';
import type { Settings } from './options.ts';
import { bareCriteria, type Scorer, scorerFor } from './scoring.ts';
import {
  type Candidate,
  followUp,
  type GuardModel,
  type GuardReply,
  inTurn,
  type Middleware,
  type TurnRequest,
} from './turn.ts';

const TIERS: Record<Verdict, number> = { pass: 0, unchecked: 1, doubt: 2, flag: 3 };
/** Three rounds take the pressure away; two more try the last again. */
const MOST_ROUNDS = 5;

type Contender = GuardReply & { readonly candidate: Candidate };
type Order = { purpose: 'resample' } | { purpose: 'repair'; round: number };

/** The candidates of one turn, and the best of them so far. */
class Pool {
  best: Contender;
  /** The budget has refused a call. */
  exhausted = false;
  readonly #contenders: Contender[];
  readonly #draft: Candidate;
  readonly #request: TurnRequest;
  readonly #next: GuardModel;
  readonly #settings: Settings;
  #scorer: Promise<Scorer> | undefined;
  #seeds = 0;

  constructor(draft: Contender, request: TurnRequest, next: GuardModel, settings: Settings) {
    this.best = draft;
    this.#contenders = [draft];
    this.#draft = draft.candidate;
    this.#request = request;
    this.#next = next;
    this.#settings = settings;
  }

  /** Fills the orders side by side, then ranks all that there is. The best so far stays in, so no round loses ground. */
  async grow(orders: readonly Order[]): Promise<void> {
    const made = await Promise.all(orders.map((order) => this.#make(order)));
    this.#contenders.push(...made.filter((contender) => contender !== undefined));

    const entries = [];
    for (const { candidate } of this.#contenders) {
      candidate.scores ??= await this.#score(candidate);
      entries.push({ tier: TIERS[candidate.result.verdict], criteria: candidate.scores });
    }
    const { order, potentials } = rerank(entries, this.#settings.rerank);
    for (const [index, { candidate }] of this.#contenders.entries()) candidate.potential = potentials[index];
    const leader = this.#contenders[order[0] ?? 0] ?? this.best;
    // Without `candidates`, a draft gives way only to a better verdict.
    const improves = TIERS[leader.candidate.result.verdict] < TIERS[this.#draft.result.verdict];
    if (improves || this.#settings.candidates > 1) this.best = leader;
  }

  async #make(order: Order): Promise<Contender | undefined> {
    const { turn, traits, signal } = this.#request;
    const { findings } = this.#draft.result;
    const repair =
      order.purpose === 'repair' &&
      repairOf(turn.messages, findings, {
        round: order.round,
        released: turn.released,
        storedHistory: traits?.storedHistory,
      });
    try {
      const call = {
        purpose: order.purpose,
        seedOffset: ++this.#seeds,
        ...(repair && { messages: repair.messages }),
      };
      const reply = await this.#next(followUp(this.#request, call));
      const { candidate } = reply;
      if (!candidate) return undefined;
      candidate.rejected = rejectionOf(candidate, this.#draft, this.#request, repair ? repair.facts : []);
      if (candidate.rejected) return undefined;
      const leaks = repair && reply.reasoning && reasoningLeaks(reply.reasoning, turn, repair.facts);
      return { ...reply, candidate, ...(leaks && { hidesReasoning: true }) };
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof BudgetSpent) this.exhausted = true;
      else
        log().warn(
          { purpose: order.purpose, cause: error instanceof Error ? error.name : 'unknown' },
          'A candidate failed.',
        );
      return undefined;
    }
  }

  async #score(candidate: Candidate): Promise<NonNullable<Candidate['scores']>> {
    const { turn, signal } = this.#request;
    const { gap } = candidate.result;
    if (!turn.check || gap === 'outage' || gap === 'deadline' || gap === 'limit' || !candidate.reply.text)
      return bareCriteria(candidate);
    try {
      this.#scorer ??= scorerFor(turn.check, signal);
      return await (await this.#scorer)(candidate);
    } catch {
      // The check has logged why the models fail, and verdicts alone can order the pool.
      signal?.throwIfAborted();
      return bareCriteria(candidate);
    }
  }
}

/**
 * Replaces a draft that does not pass with the best of some repairs and resamples, as RGAA ranks them. With
 * `candidates`, it samples that many on every turn. List it before `checked`.
 */
export function repairing(settings: Settings): Middleware {
  return (next) =>
    inTurn(async (request) => {
      const reply = await next(request);
      if (!reply.candidate) return reply;
      const draft = reply.candidate;
      const pool = new Pool({ ...reply, candidate: draft }, request, next, settings);
      const resamples = (count: number): Order[] =>
        Array(request.traits?.providerTools ? 0 : count).fill({ purpose: 'resample' });
      const verdict = (): Verdict => pool.best.candidate.result.verdict;
      const callsTools = Boolean(reply.toolCalls?.length);

      // Scores cost time, so a lone draft gets them only when someone reads its trace.
      if (settings.candidates > 1 || settings.onTrace) await pool.grow(resamples(settings.candidates - 1));
      if (settings.mode === 'observe') return reply;
      if (verdict() === 'doubt' && !draft.result.judged) {
        // The one try goes to the round that works most often.
        await pool.grow(callsTools ? resamples(1) : [{ purpose: 'repair', round: UNPRESSED_ROUND }]);
      }
      if (verdict() !== 'flag') return pool.best;

      // Only a resample can keep the tool calls that the turn may need.
      if (callsTools) await pool.grow(resamples(2));
      const disputed = draft.result.findings.filter(({ from }) => from === 'prompt' || from === 'tool');
      const disputedValues = disputed
        .flatMap(({ source }) => valuesOf(source))
        .filter(({ kind }) => kind !== 'id');
      const isSettled = (round: number): boolean => {
        const { result, reply: best } = pool.best.candidate;
        // A reply that merely avoids the point passes too, so the first rounds hold out for one that states the fact.
        const statesFact =
          result.grounded || valuesOf(best.text).some((value) => holds(disputedValues, value));
        const holdsOut = round <= UNPRESSED_ROUND || says('evasion', best.text);
        const evades =
          disputed.length > 0 && holdsOut && !statesFact && !result.judged && !best.toolCalls?.length;
        return result.verdict === 'unchecked' || (result.verdict === 'pass' && !evades);
      };
      for (let round = 0; round < MOST_ROUNDS && !pool.exhausted && !isSettled(round); round += 1) {
        await pool.grow([{ purpose: 'repair', round }, ...resamples(round === 0 && !callsTools ? 1 : 0)]);
      }
      return pool.best;
    });
}
