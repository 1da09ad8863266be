import type { Message } from '../../chat/message.ts';
import type { Verdict } from '../../checks/result.ts';
import type { Rule } from '../../checks/rules.ts';
import { PhaselockError } from '../../errors.ts';
import { audit } from '../../guard/audit.ts';
import type { Settings } from '../../guard/options.ts';
import { EXIT } from '../exit-status.ts';
import { complain, print } from '../terminal.ts';
import { auditorFor, type JudgeFlags } from './auditor.ts';
import { loggedAudit } from './logged-audit.ts';
import { forPeople, forPrograms, summary } from './report.ts';
import { nameOf, type Row, readRows } from './rows.ts';

export interface CheckFlags extends JudgeFlags {
  readonly json?: boolean;
  readonly log?: string;
}

/** A row's `reply`, or else each assistant turn that has text or calls a tool that a rule limits. */
function repliesOf({ messages, reply }: Row, rules: readonly Rule[]): [turn: number, reply: Message][] {
  if (reply) return [[messages.length, reply]];
  const isLimited = ({ name }: { name: string }): boolean => rules.some(({ tool }) => tool === name);
  return [...messages.entries()].filter(
    ([, { role, text, toolCalls }]) => role === 'assistant' && (text.trim() || toolCalls?.some(isLimited)),
  );
}

/** The exit status is kept up to date as it goes, since a closed pipe may end the process at any row. */
export async function checkFile(file: string, flags: CheckFlags, settings: Settings): Promise<void> {
  const verdicts: Record<Verdict, number> = { pass: 0, doubt: 0, flag: 0, unchecked: 0 };
  const rows = { checked: 0, empty: 0, bad: 0 };
  const met = new Set<keyof typeof EXIT>();
  const meet = (outcome: keyof typeof EXIT): void => {
    met.add(outcome);
    process.exitCode = EXIT[(['input', 'failure', 'flagged'] as const).find((one) => met.has(one)) ?? 'fine'];
  };
  const auditor = auditorFor(settings, flags, meet);
  const logged = settings.log && (await loggedAudit(settings, settings.log, auditor));

  for await (const row of readRows(file)) {
    if ('problem' in row) {
      rows.bad += 1;
      meet('input');
      complain(`${row.place}: ${row.problem}`);
      continue;
    }
    const replies = repliesOf(row, settings.rules);
    rows[replies.length > 0 ? 'checked' : 'empty'] += 1;
    if (replies.length === 0) complain(`${row.place}: skipped, since it has no reply and no assistant text.`);
    for (const [turn, reply] of replies) {
      const audited = { messages: row.messages.slice(0, turn), facts: row.facts, reply };
      const result = await (logged ? logged(audited, row) : audit(audited, auditor));
      verdicts[result.verdict] += 1;
      if (result.verdict === 'flag') meet('flagged');
      if (flags.json) await print(forPrograms(row.id, turn, result));
      else if (result.verdict !== 'pass') await print(forPeople(row.id, turn, result));
    }
  }

  if (rows.checked + rows.bad === 0) {
    throw new PhaselockError(
      'input',
      `${nameOf(file)} ${rows.empty > 0 ? 'has nothing to check' : 'is empty'}. Give rows {messages, reply}, or messages with assistant turns.`,
    );
  }
  if (!flags.json) await print(summary(verdicts, rows));
}
