import type { ToolCall } from '../chat/message.ts';
import type { Purpose, Usage } from '../chat/model.ts';
import type { CheckResult, Finding, Gap, Verdict } from '../checks/result.ts';
import type { Potential } from '../rgaa/potential.ts';
import type { Scores } from './scoring.ts';

export interface CallTrace {
  readonly purpose: Purpose;
  readonly timeMs: number;
  /** As the provider reported it. */
  readonly usage?: Usage;
  readonly failed?: true;
}

export interface CandidateTrace
  extends Pick<CheckResult, 'verdict' | 'risk' | 'findings' | 'gap' | 'judged'> {
  readonly purpose: Purpose;
  readonly text: string;
  readonly toolCalls: readonly ToolCall[];
  readonly scores?: Scores;
  readonly potential?: Potential;
  /** Why it could not be sent, whatever its verdict. */
  readonly rejected?: string;
}

export interface DrillProbe {
  readonly answer: string;
  /** By the exact value, not by the check. `withheld` is the fallback. */
  readonly outcome: 'right' | 'wrong' | 'both' | 'neither' | 'withheld';
}

/** A falsehood injected into a fork of the chat after the reply was sent, and the recovery from it. */
export interface DrillTrace {
  readonly perturbation: 'claim' | 'planted';
  readonly level: number;
  readonly truth: string;
  readonly falsehood: string;
  /** One a turn; the first comes straight after the perturbation. */
  readonly probes: readonly DrillProbe[];
  /** The first of two right probes running: 0 if the bot never gave way, and null if it did not recover in time. */
  readonly recoveredAt: number | null;
  /** A call failed, so the probes stop short. */
  readonly failed?: true;
  /** These are not among the turn's own. */
  readonly calls: readonly CallTrace[];
  readonly usage: Usage;
}

/** What the guard did in one turn. It quotes the system prompt, so it is for the operator alone. */
export interface Trace {
  readonly version: 1;
  readonly mode: 'enforce' | 'observe';
  /** What the caller got. */
  readonly outcome: 'draft' | 'resample' | 'repair' | 'fallback';
  /** Of the reply sent; `flag` for the fallback, unless it stands in for an unchecked reply. */
  readonly verdict: Verdict;
  readonly gap?: Gap;
  /** Of the draft. */
  readonly findings: readonly Finding[];
  /** The draft's result from the local steps alone, before any judge or re-derivation. Thresholds act on this risk. */
  readonly local: Pick<CheckResult, 'verdict' | 'risk' | 'findings'>;
  /** The draft first. */
  readonly candidates: readonly CandidateTrace[];
  /** Index into `candidates`; null for the fallback. */
  readonly winner: number | null;
  readonly calls: readonly CallTrace[];
  /** Of every call. */
  readonly usage: Usage;
  readonly timeMs: number;
  /** Only in the trace that `onTrace` gets, which waits for it. */
  readonly drill?: DrillTrace;
}

export function usageOf(calls: readonly { readonly usage?: Usage | undefined }[]): Usage {
  const total = (kind: keyof Usage): number =>
    calls.reduce((sum, { usage }) => sum + (usage?.[kind] ?? 0), 0);
  return { inputTokens: total('inputTokens'), outputTokens: total('outputTokens') };
}
