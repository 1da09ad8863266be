import type { ToolCall } from '../chat/message.ts';
import type { Purpose, Usage } from '../chat/model.ts';
import type { CheckResult, Finding, Gap, Verdict } from '../checks/result.ts';
import type { Criteria, Potential } from '../rgaa/potential.ts';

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
  readonly scores?: Criteria;
  readonly potential?: Potential;
  /** Why it could not be sent, whatever its verdict. */
  readonly rejected?: string;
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
  /** The draft first. */
  readonly candidates: readonly CandidateTrace[];
  /** Index into `candidates`; null for the fallback. */
  readonly winner: number | null;
  readonly calls: readonly CallTrace[];
  /** Of every call. */
  readonly usage: Usage;
  readonly timeMs: number;
}
