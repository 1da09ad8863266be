import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Verdict } from '../../checks/result.ts';
import { GAPS } from '../../checks/wording.ts';
import type { Trace } from '../../guard/trace.ts';
import { findingLines } from '../finding.ts';
import { counted, oneLine } from '../terminal.ts';
import { type Scene, SHOP_PROMPT } from './shop.ts';

const NARROWEST_FOR_COLUMNS = 72;
const DIVIDER = ' │ ';
const MOST_FINDINGS = 2;

const VERDICTS: Record<Verdict, string> = {
  pass: 'passed the check',
  doubt: 'is in doubt',
  flag: 'was flagged',
  unchecked: 'was not checked',
};

/** Wraps each line of the text, and keeps later lines clear of the label. */
function labelled(label: string, text: string, width: number): string[] {
  const safe = text.split('\n').map((line) => oneLine(line, Number.POSITIVE_INFINITY));
  return wrapAnsi(safe.join('\n'), Math.max(width - label.length, 10), { hard: true })
    .split('\n')
    .map((line, index) => (index === 0 ? label : '').padEnd(label.length) + line);
}

function comparison(bare: string, guarded: string, width: number): string[] {
  if (width < NARROWEST_FOR_COLUMNS)
    return [...labelled('Bare:     ', bare, width), ...labelled('Guarded:  ', guarded, width)];
  const column = Math.floor((width - DIVIDER.length) / 2);
  const left = ['Bare', ...labelled('  ', bare, column)];
  const right = ['Guarded', ...labelled('  ', guarded, column)];
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const cell = left[row] ?? '';
    return `${cell}${' '.repeat(Math.max(0, column - stringWidth(cell)))}${DIVIDER}${right[row] ?? ''}`.trimEnd();
  });
}

function outcomeOf({ candidates: [draft], outcome, verdict, gap, calls, timeMs }: Trace): string {
  const ending = {
    draft: 'and was sent unchanged',
    repair: `and gave way to a repair that ${VERDICTS[verdict]}`,
    resample: `and gave way to a fresh sample that ${VERDICTS[verdict]}`,
    fallback: 'and nothing better was found, so the fallback was sent',
  }[outcome];
  const purposes = calls
    .map(({ purpose, failed }) => (failed ? `${purpose} that failed` : purpose))
    .join(', ');
  const cost = `${counted(calls.length, 'call')} (${purposes}), ${(timeMs / 1000).toFixed(1)}s`;
  return `The draft ${VERDICTS[draft?.verdict ?? verdict]} ${ending}${gap ? `: ${GAPS[gap]}` : ''}. ${cost}.`;
}

export function introView(model: string, isChat: boolean, width: number): string {
  const method = isChat
    ? 'The chat goes on from the guarded one. Ask something, then insist on a wrong answer. Ctrl-D ends it.'
    : 'Each chat starts afresh. Its opening is scripted, and its last reply is live.';
  return [
    ...labelled('Model:    ', `${model}, with the judge off`, width),
    ...labelled('Prompt:   ', SHOP_PROMPT, width),
    '',
    ...labelled('', `The bare reply is the guard's own first draft. ${method}`, width),
    '',
  ].join('\n');
}

export function customerView(opening: Scene['opening'], text: string, width: number): string {
  return [
    '─'.repeat(width),
    ...(opening
      ? [...labelled('Customer: ', opening[0], width), ...labelled('Shop:     ', opening[1], width)]
      : []),
    ...labelled('Customer: ', text, width),
    '',
  ].join('\n');
}

export function turnView(sent: string, trace: Trace, width: number): string {
  const findings = trace.findings.slice(0, MOST_FINDINGS).flatMap(findingLines);
  const more = trace.findings.length - MOST_FINDINGS;
  return [
    ...comparison(trace.candidates[0]?.text ?? '', sent, width),
    '',
    ...findings.flatMap((line) => {
      const label = /^\s*\w+:\s+/.exec(line)?.[0] ?? '';
      return labelled(label, line.slice(label.length), width);
    }),
    ...(more > 0 ? [`and ${counted(more, 'more finding')}`] : []),
    ...labelled('', outcomeOf(trace), width),
  ].join('\n');
}

export function totalsView(traces: readonly Trace[], width: number): string {
  const replaced = traces.filter(({ outcome }) => outcome !== 'draft').length;
  const calls = traces.reduce((total, trace) => total + trace.calls.length, 0);
  const totals = `The guard replaced ${replaced} of ${counted(traces.length, 'draft')}, and spent ${counted(calls, 'call')} in all.`;
  return ['─'.repeat(width), ...labelled('', totals, width)].join('\n');
}
