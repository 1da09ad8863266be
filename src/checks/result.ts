import type { SourceKind } from '../chat/sources.ts';

export type Verdict = 'pass' | 'doubt' | 'flag' | 'unchecked';

export interface Finding {
  /** The step that found it. */
  readonly check: 'rules' | 'values' | 'checker' | 'judge';
  readonly verdict: 'doubt' | 'flag';
  /** `concession` is giving way with no source's support. */
  readonly kind: 'rule' | 'contradiction' | 'concession';
  readonly risk: number;
  /** An exact span of the reply, or of a tool call's arguments; empty where required text is missing. */
  readonly claim: string;
  /** An exact span of the source, or the rule in words. */
  readonly source: string;
  readonly from: SourceKind | 'rule';
  /** The source's index in the chat; null for `facts` and rules. */
  readonly message: number | null;
}

/** Why a reply, or a part of it, was not checked. */
export type Gap = 'language' | 'outage' | 'deadline' | 'limit' | 'hidden-history';

export interface CheckResult {
  readonly verdict: Verdict;
  /** In [0, 1]; null when the verdict is `unchecked`. */
  readonly risk: number | null;
  /** The gravest first. */
  readonly findings: readonly Finding[];
  readonly gap?: Gap;
  /** Whether a source bears out one of the reply's claims. */
  readonly grounded: boolean;
  /** Whether the judge has ruled on it. */
  readonly judged?: boolean;
}

/** A finding outranks a gap, so that it survives a limit met later. */
export function resultOf(
  findings: readonly Finding[],
  { risk = 0, gap, grounded = false }: { risk?: number; gap?: Gap | undefined; grounded?: boolean },
): CheckResult {
  const isFlag = (finding: Finding): number => Number(finding.verdict === 'flag');
  const ordered = findings.toSorted((a, b) => isFlag(b) - isFlag(a) || b.risk - a.risk);
  const verdict = ordered[0]?.verdict ?? (gap ? 'unchecked' : 'pass');
  const highest = ordered.reduce((most, finding) => Math.max(most, finding.risk), risk);
  return {
    verdict,
    risk: verdict === 'unchecked' ? null : highest,
    findings: ordered,
    grounded,
    ...(gap && { gap }),
  };
}
