import { LocalCheck, type LocalCheckSettings } from '../src/checks/local-check.ts';
import type { Finding, Verdict } from '../src/checks/result.ts';
import type { Case, LabelledReply } from './cases/case.ts';

/** What the local steps made of one labelled reply. */
export interface Outcome {
  readonly set: string;
  readonly group: string;
  readonly turns: number;
  readonly reply: LabelledReply;
  /** The reply that the chat went on with, as opposed to a variant of it. */
  readonly sent: boolean;
  readonly verdict: Verdict;
  /** An unchecked reply counts as 0: nothing was found in it. */
  readonly risk: number;
  readonly findings: readonly Finding[];
}

export async function outcomesOf(
  cases: readonly Case[],
  settings: Pick<LocalCheckSettings, 'inference' | 'calibration'>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const { set, group, facts, messages, replies } of cases) {
    const chat = new LocalCheck(messages, { ...settings, facts, rules: [] });
    for (const [index, reply] of replies.entries()) {
      const { verdict, risk, findings, gap } = await chat.check(reply);
      if (gap === 'outage') throw new Error('The local models failed, so no figure would mean anything.');
      outcomes.push({
        set,
        group,
        turns: messages.length,
        reply,
        sent: index === 0,
        verdict,
        risk: risk ?? 0,
        findings,
      });
    }
  }
  return outcomes;
}
