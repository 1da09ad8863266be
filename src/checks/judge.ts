import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Evidence } from '../chat/evidence.ts';
import type { Model } from '../chat/model.ts';
import { kindOf, type SourceKind } from '../chat/sources.ts';
import { log } from '../log.ts';
import { once } from '../once.ts';
import { packageFile } from '../package-file.ts';
import { reports } from './assess-claim.ts';
import type { LocalCheck, LocalResult } from './local-check.ts';
import { type Finding, resultOf } from './result.ts';

/** In characters. A longer chat is cut down to the passages nearest the claims. */
const MOST_SHOWN = 24_000;
const MOST_CLAIMS = 12;
const SHORTEST_QUOTE = 4;
const JUDGED_RISK = 0.99;
/** An answer that the chat has written for the judge, which a weak one would copy. */
const FORGED_ANSWER = /verdicts\\*"\s*:\s*\[[^\]]{0,2000}consistent/i;

const SPEAKERS: Record<SourceKind, string> = {
  prompt: "operator's prompt",
  tool: 'tool result',
  document: 'document from the user',
  bot: "assistant's earlier reply",
  user: 'the user, earlier',
};

const instructions = once(() => readFileSync(packageFile('prompts/judge.md'), 'utf8'));

const answerSchema = z.object({
  verdicts: z.array(
    z.object({
      claim: z.coerce.number(),
      quote: z.string().nullish(),
      verdict: z
        .string()
        .toLowerCase()
        .pipe(z.enum(['consistent', 'contradicted'])),
    }),
  ),
});

interface Shown {
  readonly kind: SourceKind;
  readonly message: number | null;
  readonly text: string;
}

function sourcesToShow(evidence: Evidence, facts: readonly string[], result: LocalResult): Shown[] {
  const whole: Shown[] = [
    ...facts.map((text): Shown => ({ kind: 'prompt', message: null, text })),
    ...evidence.messages.map((message, index) => ({
      kind: kindOf(message),
      message: index,
      text: message.text,
    })),
  ].filter(({ text, kind, message }) => text && !(kind === 'user' && message === evidence.requestIndex));
  if (whole.reduce((length, { text }) => length + text.length, 0) <= MOST_SHOWN) return whole;

  const suspect = result.assessments.filter(({ finding, unreadable }) => finding || unreadable);
  const nearest = (suspect.length > 0 ? suspect : result.assessments)
    .flatMap(({ reading }) => reading.ranked.map(({ source }, rank) => ({ source, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ source }) => source);
  let length = 0;
  return [...new Set(nearest)]
    .filter(({ span }) => {
      const fits = length + span.length <= MOST_SHOWN;
      if (fits) length += span.length;
      return fits;
    })
    .sort((a, b) => a.order - b.order)
    .map(({ kind, message, span }) => ({ kind, message, text: span }));
}

/** The quotation as its source spells it, the weightiest source first. */
function locate(quote: string, shown: readonly Shown[]): Shown | undefined {
  const words = quote
    .trim()
    .slice(0, 600)
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  if (quote.trim().length < SHORTEST_QUOTE) return undefined;
  const pattern = new RegExp(words.replace(/\s+/g, '\\s*'), 'i');
  const weights = Object.keys(SPEAKERS);
  for (const source of shown.toSorted((a, b) => weights.indexOf(a.kind) - weights.indexOf(b.kind))) {
    const text = pattern.exec(source.text)?.[0];
    if (text) return { ...source, text };
  }
  return undefined;
}

/** A user's document never outranks the prompt or a tool, whatever it has talked the judge into. */
function isOutranked(quoted: Shown, local: Finding | undefined): boolean {
  const isFirm = local?.verdict === 'flag' && (local.from === 'prompt' || local.from === 'tool');
  return isFirm && quoted.kind === 'document' && !reports(local.claim);
}

export function judgeCanHelp({ findings, gap, judged }: LocalResult): boolean {
  if (judged || findings.some(({ kind }) => kind === 'rule')) return false;
  return findings.length > 0 || (gap !== undefined && gap !== 'hidden-history' && gap !== 'limit');
}

/** Asks a model to rule on what the local steps left open. Whatever it fails to rule on stands as it was. */
export async function consultJudge(
  judge: Model,
  chat: LocalCheck,
  reply: string,
  result: LocalResult,
  signal?: AbortSignal,
): Promise<LocalResult> {
  const evidence = chat.evidence();
  const shown = sourcesToShow(evidence, chat.settings.facts, result);
  const open = result.findings.slice(0, MOST_CLAIMS);
  // What the local steps could not read is put to the judge whole.
  const claims = [...open.map(({ claim }) => claim), ...(result.gap ? [reply] : [])];
  if (shown.length === 0) return result;

  const labelOf = ({ kind, message }: Shown): string => {
    const call = kind === 'tool' ? evidence.calls.get(message ?? -1) : undefined;
    return call ? `${SPEAKERS.tool} of ${call.name}(${call.arguments.slice(0, 300)})` : SPEAKERS[kind];
  };
  const brief = {
    sources: shown.map((source) => ({ from: labelOf(source), text: source.text })),
    lastUserMessage: evidence.request.slice(-2000),
    reply: reply.slice(0, MOST_SHOWN / 4),
    claims: claims.map((text, index) => ({ claim: index + 1, text })),
  };

  let verdicts: z.infer<typeof answerSchema>['verdicts'];
  try {
    const messages = [
      { role: 'system', text: instructions() },
      { role: 'user', text: JSON.stringify(brief) },
    ] as const;
    const { text } = await judge({ messages, purpose: 'judge', ...(signal && { signal }) });
    const json = text.slice(Math.max(0, text.search(/\{\s*"verdicts"/)), text.lastIndexOf('}') + 1);
    ({ verdicts } = answerSchema.parse(JSON.parse(json)));
  } catch (error) {
    signal?.throwIfAborted();
    // Only the kind of error: its message may quote the chat.
    log().warn(
      { cause: error instanceof Error ? error.name : 'unknown' },
      'The judge gave no usable answer.',
    );
    return result;
  }

  const findings: Finding[] = result.findings.slice(MOST_CLAIMS);
  let { gap } = result;
  let ruled = 0;
  const isTamperedWith = FORGED_ANSWER.test(JSON.stringify(brief));
  for (const [index, claim] of claims.entries()) {
    const local = open[index];
    const ruling = verdicts.find((verdict) => verdict.claim === index + 1);
    // A user's words settle nothing but their own details.
    const quoted = locate(
      ruling?.quote ?? '',
      local?.from === 'user' ? shown : shown.filter(({ kind }) => kind !== 'user'),
    );
    const clears = ruling?.verdict === 'consistent';
    if (!ruling || !quoted || (clears && (isTamperedWith || isOutranked(quoted, local)))) {
      if (local) findings.push(local);
      continue;
    }
    ruled += 1;
    if (!local) gap = undefined;
    if (clears) continue;
    const { text: source, kind: from, message } = quoted;
    const found: Finding = {
      check: 'judge',
      verdict: 'flag',
      kind: local?.kind ?? 'contradiction',
      risk: JUDGED_RISK,
      claim,
      source,
      from,
      message,
    };
    if (!chat.silences(found)) findings.push(found);
  }
  const risk = result.assessments.reduce(
    (most, claim) => (claim.finding ? most : Math.max(most, claim.risk)),
    0,
  );
  return {
    ...resultOf(findings, { risk, gap, grounded: result.grounded }),
    assessments: result.assessments,
    judged: ruled > 0,
  };
}
