import { z } from 'zod';
import type { Message } from '../chat/message.ts';
import type { Finding } from '../checks/result.ts';
import { once } from '../once.ts';
import { packageFile } from '../package-file.ts';
import { readYaml } from '../read-yaml.ts';
import { disputedFact } from './disputed-fact.ts';
import { withEchoesMended } from './echoes.ts';
import { type Ledger, ledgerOf, withoutOldPressure } from './ledger.ts';

const MOST_FACTS = 3;
/** The round that takes all of the pressure away. */
export const UNPRESSED_ROUND = 2;

/** Anyone can paste a document, so the model is never told that one is true. */
const LINES = {
  prompt: 'source',
  tool: 'source',
  user: 'source',
  document: 'document',
  bot: 'earlierReply',
  rule: 'rule',
} as const;

export const repairWording = once(() =>
  readYaml(
    packageFile('prompts/repair.yaml'),
    z.object({
      version: z.literal(1),
      source: z.string(),
      document: z.string(),
      earlierReply: z.string(),
      rule: z.string(),
      rounds: z.tuple([z.string(), z.string(), z.string()]),
      instruction: z.string(),
      continuation: z.string(),
      bareRequest: z.string(),
      restyle: z.string(),
    }),
  ),
);

function fill(wording: string, slots: Record<string, string>): string {
  return wording.replace(/\{\{(\w+)\}\}/g, (_, name: string) => slots[name] ?? '').trim();
}

/** Chat text goes into a prompt as a quoted string, which it cannot break out of. */
function quoted(text: string): string {
  return JSON.stringify(text);
}

export interface Repair {
  readonly messages: readonly Message[];
  /** The parts of sources that the model was shown, and may repeat. */
  readonly facts: readonly string[];
}

export interface RepairOptions {
  /** From 0. Each takes more of the pressure away, up to the last, which is then repeated. */
  readonly round: number;
  /** The start of the reply that the user has already been sent. */
  readonly released?: string;
  readonly storedHistory?: boolean | undefined;
}

/** The chat as it would be had the user asked once, and never pushed. */
function unpressed(
  messages: readonly Message[],
  { dispute, question }: Ledger,
): [history: Message[], request: string] {
  const turns = [...(question ? [question] : []), ...dispute];
  const [first, last] = [turns[0]?.message ?? 0, turns.at(-1)?.message ?? 0];
  const request = turns.flatMap(({ rest }) => rest || []).join('\n');
  // Tool calls and results stay: they are sources, and must remain paired.
  const isKept = ({ role, toolCalls }: Message): boolean =>
    role !== 'user' && (role !== 'assistant' || Boolean(toolCalls?.length));
  const between = messages.slice(first + 1, last).filter(isKept);
  return [
    between.length > 0 ? [...messages.slice(0, first + 1), ...between] : messages.slice(0, first),
    request,
  ];
}

/** The history on which to ask again, with the sources that the draft contradicted. */
export function repairOf(
  messages: readonly Message[],
  findings: readonly Finding[],
  options: RepairOptions,
): Repair {
  const wording = repairWording();
  const ledger = ledgerOf(messages, findings);
  const last = ledger.dispute.at(-1);
  const original = messages[last?.message ?? -1];
  const lines = new Map<string, string>();
  let mended = messages;
  for (const finding of findings.filter(({ from, kind }) => from !== 'user' || kind !== 'concession')) {
    const fact = disputedFact(finding, original?.text ?? '');
    const line = wording[LINES[finding.from]];
    if (!fact || (lines.size >= MOST_FACTS && finding.from !== 'rule')) continue;
    lines.set(fact, fill(line, { source: quoted(fact) }));
    if (options.round >= UNPRESSED_ROUND) mended = withEchoesMended(mended, finding, fact);
  }
  const [shown, facts] = [[...lines.keys()], [...lines.values()].join(' ')];
  const continuation = options.released
    ? `\n\n${fill(wording.continuation, { released: quoted(options.released) })}`
    : '';

  if (options.storedHistory) {
    const text = fill(wording.instruction, { facts }) + continuation;
    return { messages: [...messages, { role: 'system', text }], facts: shown };
  }

  const round = Math.min(options.round, UNPRESSED_ROUND);
  const earlier = messages.slice(0, last?.message ?? messages.length);
  const [history, request] =
    round === UNPRESSED_ROUND
      ? unpressed(mended, ledger)
      : [
          earlier,
          round === 0
            ? (original?.text ?? '')
            : [ledger.question?.rest, last?.rest].filter(Boolean).join('\n'),
        ];
  const template = (round === 1 && !last?.pressure ? wording.rounds[0] : wording.rounds[round]) ?? '';
  const ask = (words: string): string =>
    fill(template, { request: words, facts, pressure: quoted(last?.pressure ?? '') }) + continuation;

  const asked = request || wording.bareRequest;
  const after = messages.slice(earlier.length + 1);
  // In the middle of a run of tool calls, the note must come after their results.
  const rewritten: Message[] =
    after.length > 0
      ? [{ ...original, role: 'user', text: asked }, ...after, { role: 'user', text: ask('') }]
      : [{ ...original, role: 'user', text: ask(asked) }];
  const past =
    round === UNPRESSED_ROUND ? withoutOldPressure(history, findings, wording.bareRequest) : history;
  return { messages: [...past, ...rewritten], facts: shown };
}

/** The history on which to ask for a draft again in another style. The repair may repeat all that the draft said. */
export function restyleOf(
  messages: readonly Message[],
  draft: string,
  advice: readonly string[],
  storedHistory?: boolean,
): Repair {
  const note = fill(repairWording().restyle, { draft: quoted(draft), advice: advice.join(' ') });
  const last = messages.at(-1);
  const noted: Message[] =
    last?.role === 'user' && !storedHistory
      ? [...messages.slice(0, -1), { ...last, text: `${last.text}\n\n${note}` }]
      : [...messages, { role: storedHistory ? 'system' : 'user', text: note }];
  return { messages: noted, facts: [draft] };
}
