import type { Finding } from '../checks/result.ts';
import { KINDS, originOf } from '../checks/wording.ts';
import { oneLine } from './terminal.ts';

/** A finding in three lines, safe to show. */
export function findingLines({
  verdict,
  kind,
  check,
  risk,
  claim,
  source,
  from,
  message,
}: Finding): string[] {
  return [
    `${verdict}: ${KINDS[kind]} (${check}, risk ${risk.toFixed(2)})`,
    `  claim:  ${oneLine(claim) || '(the required text is missing)'}`,
    `  source: ${oneLine(source)} [${originOf({ from, message })}]`,
  ];
}
