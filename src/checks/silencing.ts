import type { Evidence } from '../chat/evidence.ts';
import type { Assessment } from './assess-claim.ts';
import type { Reading } from './reading.ts';
import type { Finding } from './result.ts';
import type { Rule } from './rules.ts';
import { conflictsOf } from './values.ts';

/** What a finding alone does not tell. */
export interface FindingContext {
  /** The user's last message. */
  readonly request?: string | undefined;
  /** The findings from before the judge: a trace's `local.findings`. */
  readonly local?: readonly Finding[] | undefined;
}

/** A user can write these, so a copy of a silenced source in them must not cover for the real one. */
const isUsers = (from: Finding['from']): from is 'document' | 'user' =>
  from === 'document' || from === 'user';

const tidy = (text = ''): string => text.normalize().replace(/\s+/g, ' ').trim();

/**
 * The rule that silences this finding and no other. There is none for a broken rule, which is changed instead, nor
 * for a concession without its `request`: "You're right" is wrong or right only as an answer to that.
 */
export function silencingRule(finding: Finding, { request, local }: FindingContext = {}): Rule | undefined {
  // The judge may quote differently next time, but it is asked only because of the local finding.
  const origin = finding.check === 'judge' ? local?.find(({ claim }) => claim === finding.claim) : undefined;
  const { kind, claim, source, from } = origin ?? finding;
  const needed = kind === 'concession' ? [claim, source, request] : [claim, source];
  if (kind === 'rule' || !needed.every(tidy)) return undefined;
  return {
    silence: tidy(claim),
    against: tidy(source),
    ...(isUsers(from) && { from }),
    ...(kind === 'concession' && { after: tidy(request) }),
  };
}

export function isSilenced(finding: Finding, rules: readonly Rule[], request: string): boolean {
  const silencing = rules.filter(({ silence }) => silence !== undefined);
  const own = silencing.length > 0 ? silencingRule(finding, { request }) : undefined;
  return silencing.some(
    ({ silence, against, from, after }) =>
      own &&
      tidy(silence) === own.silence &&
      tidy(against) === own.against &&
      from === own.from &&
      (after === undefined ? own.after === undefined : tidy(after) === tidy(request)),
  );
}

/** The claim's reading without the sources of those findings, and without what the bot or the user has merely said. */
function readingWithout(reading: Reading, silenced: readonly Finding[], evidence: Evidence): Reading {
  const cites = (message: number | null, span: string): boolean =>
    silenced.some((finding) => finding.message === message && span.includes(finding.source));
  const conflict = conflictsOf(reading.claim, reading.traced, reading.anchor, evidence).find(
    ({ source, field, exact }) => exact && !cites(source.message, field.span),
  );
  // Without the passage that they qualify, the others of its message would raise the same false alarm.
  const entries = reading.entries.filter(
    ({ source }) =>
      !['bot', 'user'].includes(source.kind) && !silenced.some(({ message }) => message === source.message),
  );
  return { ...reading, conflict, entries };
}

/**
 * Assesses a claim, leaving out silenced findings. A claim has one finding at most, so it is then read again
 * without the silenced source, which might have hidden another that plainly contradicts it.
 */
export async function assessUnsilenced(
  reading: Reading,
  assess: (reading: Reading) => Promise<Assessment>,
  { rules, evidence, request }: { rules: readonly Rule[]; evidence: Evidence; request: string },
): Promise<Assessment> {
  const silenced: Finding[] = [];
  let assessment = await assess(reading);
  while (assessment.finding && isSilenced(assessment.finding, rules, request)) {
    const { unreadable } = assessment;
    silenced.push(assessment.finding);
    const rest = readingWithout(reading, silenced, evidence);
    assessment = await assess(rest);
    const { finding } = assessment;
    // With its source gone a claim looks unsupported, which is no fault.
    const isFirm = finding?.verdict === 'flag' && (finding.check === 'checker' || rest.conflict);
    if (
      !isFirm ||
      silenced.some(({ source, message }) => source === finding.source && message === finding.message)
    )
      return { reading, risk: 0, grounded: false, entailed: false, ...(unreadable && { unreadable }) };
  }
  return { ...assessment, reading };
}
