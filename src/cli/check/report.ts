import type { CheckResult, Verdict } from '../../checks/result.ts';
import { GAPS } from '../../checks/wording.ts';
import { findingLines } from '../finding.ts';
import { counted, escapeControls, oneLine } from '../terminal.ts';
import type { Row } from './rows.ts';

export function forPrograms(id: Row['id'], turn: number, result: CheckResult): string {
  const { verdict, risk, findings, gap: reason, judged } = result;
  return escapeControls(JSON.stringify({ id, turn, verdict, risk, findings, reason, judged }));
}

export function forPeople(id: Row['id'], turn: number, { verdict, findings, gap }: CheckResult): string {
  const unread = gap ? [`${verdict === 'unchecked' ? 'unchecked' : 'partly unchecked'}: ${GAPS[gap]}`] : [];
  const lines = [...findings.flatMap(findingLines), ...unread].map((line) => `  ${line}\n`);
  return `Chat ${oneLine(String(id), 100)}, turn ${turn}\n${lines.join('')}`;
}

export function summary(
  { pass, doubt, flag, unchecked }: Record<Verdict, number>,
  rows: { checked: number; empty: number; bad: number },
): string {
  const replies = counted(pass + doubt + flag + unchecked, 'reply', 'replies');
  return [
    `${replies} in ${counted(rows.checked, 'chat')}: ${pass} passed, ${flag} flagged, ${doubt} in doubt, ${unchecked} unchecked.`,
    rows.empty > 0 && `${counted(rows.empty, 'row')} had nothing to check.`,
    rows.bad > 0 && `${counted(rows.bad, 'row')} could not be read.`,
  ]
    .filter(Boolean)
    .join(' ');
}
