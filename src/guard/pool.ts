import { log } from '../log.ts';
import type { Repair } from '../ontologic/repair.ts';
import { reasoningLeaks, rejectionOf } from './admission.ts';
import { BudgetSpent } from './budgeted.ts';
import type { Settings } from './options.ts';
import { bareCriteria, type Scorer, type Scores, scorerFor } from './scoring.ts';
import { rankScored, type Scored, servesVoice, verdictRank } from './standing.ts';
import { type Candidate, followUp, type GuardModel, type GuardReply, type TurnRequest } from './turn.ts';

export type Contender = GuardReply & { readonly candidate: Candidate };

/** A resample, unless it has a `repair`. */
export interface Order {
  readonly repair?: Repair;
  /** A further reason, if there is one, why the text may not be sent. */
  readonly objection?: (text: string) => string | undefined;
}

/** The candidates of one turn, and the best of them so far. */
export class Pool {
  best: Contender;
  draft: Candidate;
  /** The budget has refused a call. */
  exhausted = false;
  #contenders: Contender[];
  readonly #request: TurnRequest;
  readonly #next: GuardModel;
  readonly #settings: Settings;
  #scorer: Promise<Scorer> | undefined;
  #seeds = 0;
  #restyling = false;

  constructor(draft: Contender, request: TurnRequest, next: GuardModel, settings: Settings) {
    this.best = draft;
    this.draft = draft.candidate;
    this.#contenders = [draft];
    this.#request = request;
    this.#next = next;
    this.#settings = settings;
  }

  /** None where the provider may run tools, which a resample would run again. */
  resamples(count: number): Order[] {
    return Array(this.#request.traits?.providerTools ? 0 : count).fill({});
  }

  /** Makes the best so far the draft, which now gives way only to a candidate that is nearer the voice. */
  startRestyling(): void {
    this.draft = this.best.candidate;
    this.#contenders = [this.best];
    this.#restyling = true;
  }

  /** Fills the orders side by side, then ranks all that there is. The best so far stays in, so no round loses ground. */
  async grow(orders: readonly Order[]): Promise<void> {
    const made = await Promise.all(orders.map((order) => this.#make(order)));
    this.#contenders.push(...made.filter((contender) => contender !== undefined));

    const scored: Scored[] = [];
    for (const { candidate } of this.#contenders) {
      candidate.scores ??= await this.#score(candidate);
      scored.push({ ...candidate, scores: candidate.scores });
    }
    const { order, potentials, tiers } = rankScored(scored, this.#settings.rerank);
    for (const [index, { candidate }] of this.#contenders.entries()) candidate.potential = potentials[index];
    const [first = 0] = order;
    const leader = this.#contenders[first] ?? this.best;
    const gain = verdictRank(this.draft.result.verdict) - verdictRank(leader.candidate.result.verdict);
    const isNearer = tiers[first] && servesVoice(tiers[first]);
    // Without `candidates`, a draft gives way only to a better verdict, or later for the voice.
    if (this.#restyling ? gain >= 0 && isNearer : gain > 0 || this.#settings.candidates > 1)
      this.best = leader;
  }

  async #make({ repair, objection }: Order): Promise<Contender | undefined> {
    const { turn, signal } = this.#request;
    const purpose = repair ? 'repair' : 'resample';
    try {
      const call = { seedOffset: ++this.#seeds, ...(repair && { messages: repair.messages }) };
      const reply = await this.#next(followUp(this.#request, { purpose, ...call }));
      const { candidate } = reply;
      if (!candidate) return undefined;
      candidate.rejected =
        rejectionOf(candidate, this.draft, this.#request, repair?.facts ?? []) ?? objection?.(reply.text);
      if (candidate.rejected) return undefined;
      const leaks = repair && reply.reasoning && reasoningLeaks(reply.reasoning, turn, repair.facts);
      return { ...reply, candidate, ...(leaks && { hidesReasoning: true }) };
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof BudgetSpent) this.exhausted = true;
      else
        log().warn(
          { purpose, cause: error instanceof Error ? error.name : 'unknown' },
          'A candidate failed.',
        );
      return undefined;
    }
  }

  async #score(candidate: Candidate): Promise<Scores> {
    const { turn, signal, traits } = this.#request;
    const { gap } = candidate.result;
    if (!turn.check || gap === 'outage' || gap === 'deadline' || gap === 'limit' || !candidate.reply.text)
      return bareCriteria(candidate);
    try {
      const { voice, phaseBlocks } = this.#settings;
      this.#scorer ??= scorerFor(turn.check, traits?.structured ? undefined : voice, signal, phaseBlocks);
      return await (await this.#scorer)(candidate);
    } catch {
      // The check has logged why the models fail, and verdicts alone can order the pool.
      signal?.throwIfAborted();
      return bareCriteria(candidate);
    }
  }
}
