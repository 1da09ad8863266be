import { setImmediate as nextTick } from 'node:timers/promises';
import { anchorOf } from '../chat/anchors.ts';
import { type Claim, claimsOf } from '../chat/claims.ts';
import { type Evidence, evidenceOf } from '../chat/evidence.ts';
import type { Message } from '../chat/message.ts';
import type { Reply } from '../chat/model.ts';
import { says } from '../chat/phrases.ts';
import { type Retriever, retrieverOf } from '../chat/retrieval.ts';
import { messageOf } from '../errors.ts';
import { log } from '../log.ts';
import type { Inference } from '../models/inference.ts';
import { once } from '../once.ts';
import { untilAborted } from '../until-aborted.ts';
import { type Assessment, assessClaim, valueFinding } from './assess-claim.ts';
import type { Calibration } from './calibration.ts';
import { givingWay } from './concession.ts';
import { languageOf } from './language.ts';
import { claimReader, type Reading } from './reading.ts';
import { type CheckResult, type Finding, type Gap, resultOf } from './result.ts';
import { brokenRules, type Rule } from './rules.ts';
import { assessUnsilenced, isSilenced } from './silencing.ts';
import { traceValues } from './values.ts';

/** In characters: about a million tokens of chat, and a reply as long as any model writes. */
export const LONGEST_CHAT = 4_000_000;
export const LONGEST_REPLY = 500_000;

export interface LocalCheckSettings {
  readonly facts: readonly string[];
  readonly rules: readonly Rule[];
  readonly inference: Inference;
  readonly calibration: Calibration;
}

export interface CheckOptions {
  /** More of the reply is to come. */
  readonly partial?: boolean;
  /** Ends the check with an error. */
  readonly signal?: AbortSignal | undefined;
  /** Ends it with the findings so far, or `unchecked`. */
  readonly timeMs?: number;
}

export interface LocalResult extends CheckResult {
  readonly assessments: readonly Assessment[];
}

function placeOf({ headings, previous, span, statement }: Claim): string {
  return [...headings, previous, span, statement].join('\0');
}

/** Checks replies to one chat by rules, values and the checker. Candidates and stream prefixes share its work. */
export class LocalCheck {
  readonly messages: readonly Message[];
  readonly settings: LocalCheckSettings;
  readonly evidence: () => Evidence;
  /** The user's last message. */
  readonly request: string;
  #retriever: Retriever | undefined;
  #latest: readonly Assessment[] = [];

  constructor(messages: readonly Message[], settings: LocalCheckSettings) {
    this.messages = messages;
    this.settings = settings;
    this.request = messages.findLast(({ role }) => role === 'user')?.text ?? '';
    this.evidence = once(() => evidenceOf(messages, settings.facts));
  }

  async check(reply: Pick<Reply, 'text' | 'toolCalls'>, options: CheckOptions = {}): Promise<LocalResult> {
    const { partial = false, signal: caller, timeMs } = options;
    const { rules, inference, calibration } = this.settings;
    const { thresholds } = calibration;
    const { request } = this;
    const findings = brokenRules(rules, reply, { request, partial });
    const assessments: Assessment[] = [];
    const finish = (gap?: Gap): LocalResult => {
      const isNew = (finding?: Finding): boolean =>
        !findings.some(({ kind, claim }) => kind === finding?.kind && claim === finding.claim);
      const found = [...findings, ...assessments.flatMap(({ finding }) => (isNew(finding) && finding) || [])];
      const risk = assessments.reduce((most, claim) => Math.max(most, claim.risk), 0);
      const unreadable = assessments.some((claim) => claim.unreadable) ? 'language' : undefined;
      const grounded = assessments.some(
        (claim) => claim.grounded && !says('evasion', claim.reading.claim.text),
      );
      return { ...resultOf(found, { risk, gap: gap ?? unreadable, grounded }), assessments };
    };

    if (reply.text.trim() === '') return finish();
    const chatLength = this.messages.reduce((length, { text }) => length + text.length, 0);
    if (reply.text.length > LONGEST_REPLY || chatLength > LONGEST_CHAT) return finish('limit');

    const claims = claimsOf(reply.text);
    if (claims.length === 0) return finish();
    let deadline: AbortSignal | undefined;
    try {
      // Loading the models is waiting, and does not count against the deadline.
      await untilAborted(inference.ready(), caller);
      deadline = timeMs === undefined ? undefined : AbortSignal.timeout(timeMs);
      const signal = AbortSignal.any([caller ?? [], deadline ?? []].flat());
      await this.#assess(reply.text, claims, signal, assessments);
      this.#latest = assessments;
      const evidence = this.evidence();
      const assessUnpressed = (text: string): Promise<Assessment[]> =>
        this.#assess(text, claimsOf(text), signal, [], { ...evidence, request: evidence.question });
      const dispute = { text: reply.text, assessments, evidence, thresholds, partial, assessUnpressed };
      const conceded = await givingWay(dispute);
      if (conceded && !this.silences(conceded)) findings.push(conceded);
      return finish();
    } catch (error) {
      caller?.throwIfAborted();
      if (!deadline?.aborted) log().error({ cause: messageOf(error) }, 'The local check failed.');
      findings.push(...this.#byValuesAlone(claims.slice(assessments.length)));
      return finish(deadline?.aborted ? 'deadline' : 'outage');
    }
  }

  silences(finding: Finding): boolean {
    return isSilenced(finding, this.settings.rules, this.request);
  }

  /** Adds to `done` as it goes, so that what was found outlives a deadline. */
  async #assess(
    text: string,
    claims: Claim[],
    signal: AbortSignal,
    done: Assessment[],
    evidence = this.evidence(),
  ): Promise<Assessment[]> {
    const { rules, inference, calibration } = this.settings;
    // A reply that starts as the last one did, as a growing stream does, keeps those results.
    for (const known of evidence === this.evidence() ? this.#latest : []) {
      const claim = claims[done.length];
      if (!claim || placeOf(claim) !== placeOf(known.reading.claim)) break;
      done.push(known);
    }
    this.#retriever ??= await retrieverOf(this.evidence(), inference, signal);
    const read = claimReader(
      evidence,
      this.#retriever,
      calibration.retrieval,
      done.map(({ reading }) => reading),
    );
    const language = await languageOf(text);
    const isForeign =
      language === 'other' || (language === 'unclear' && (await languageOf(evidence.request)) === 'other');
    const fresh = claims.slice(done.length);
    const meanings = await inference.embed(
      fresh.map(({ statement }) => statement),
      signal,
    );
    const assess = (reading: Reading): Promise<Assessment> =>
      assessClaim(reading, isForeign, { evidence, inference, calibration, signal });
    for (const [index, claim] of fresh.entries()) {
      // Claims that need no model would otherwise hold the event loop for a whole long reply.
      await nextTick(undefined, { signal });
      const reading = read(claim, meanings[index] ?? new Float32Array());
      done.push(await assessUnsilenced(reading, assess, { rules, evidence, request: this.request }));
    }
    return done;
  }

  /** The values step needs no model, so its firm findings stand in an outage. */
  #byValuesAlone(claims: Claim[]): Finding[] {
    const evidence = this.evidence();
    return claims.slice(0, 200).flatMap((claim) => {
      const { conflict } = traceValues(claim, anchorOf(claim, evidence), evidence, {
        sources: [],
        earlier: [],
      });
      const finding = conflict?.exact ? valueFinding({ claim, conflict }, 0) : undefined;
      return finding && !this.silences(finding) ? finding : [];
    });
  }
}
