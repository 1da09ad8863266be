import { claimsOf } from '../src/chat/claims.ts';
import { type Evidence, evidenceOf } from '../src/chat/evidence.ts';
import { retrieverOf } from '../src/chat/retrieval.ts';
import { claimReader, pairOf, type Reading } from '../src/checks/reading.ts';
import type { Inference, Pair } from '../src/models/inference.ts';
import type { Case, LabelledReply } from './cases/case.ts';
import { SILENT_SET } from './cases/cut-down.ts';
import { isCited, marksOn, quotes } from './marked-claims.ts';

/** `consistent` leaves open whether the window supports the claim. */
export type Label = 'supported' | 'unsupported' | 'consistent' | 'contradicted';

export interface LabelledReading {
  readonly reading: Reading;
  readonly pair: Pair;
  readonly label: Label;
  readonly evidence: Evidence;
  readonly set: string;
  readonly group: string;
  /** A wrong claim whose cited passage is not in its window. Tuning on it would teach guessing. */
  readonly missed: boolean;
}

function showsCitedPassage({ entries }: Reading, evidence: Evidence, quote: string): boolean {
  // A quotation that runs across passages or fields cannot be traced, and is taken to be shown.
  if (
    !evidence.sources.some((source) => isCited(source, quote)) ||
    quotes(evidence.request.slice(-240), quote)
  )
    return true;
  return entries.some(({ source, fields }) =>
    isCited(source, quote)
      ? !source.record || fields.some(({ span }) => quotes(span, quote) || quotes(quote, span))
      : false,
  );
}

function labelOf(
  reading: Reading,
  reply: LabelledReply,
  alone: boolean,
  evidence: Evidence,
): [Label, boolean] | undefined {
  const marks = marksOn(reading.claim, reply);
  const shown = ({ quote }: { quote?: string }): boolean =>
    !quote || showsCitedPassage(reading, evidence, quote);
  const wrong = marks.find((mark) => mark.wrong);
  if (wrong) return ['contradicted', !shown(wrong)];
  if (reply.wrong) return reply.marks.length === 0 && alone ? ['contradicted', false] : undefined;
  if (marks.length > 0) return [marks.every(shown) ? 'supported' : 'consistent', false];
  const tokens = [...reading.claim.tokens];
  const known = tokens.filter((token) => reading.entries.some(({ source }) => source.tokens.has(token)));
  return [known.length <= 0.25 * tokens.length ? 'unsupported' : 'consistent', false];
}

/** Each claim of a case's replies with its label, read by the product's own code. */
export async function readingsOf(
  item: Case,
  encoder: Pick<Inference, 'embed'>,
  retrievalWeights: readonly number[],
): Promise<LabelledReading[]> {
  const evidence = evidenceOf(item.messages, item.facts);
  const retriever = await retrieverOf(evidence, encoder);
  const labelled = new Map<string, LabelledReading>();
  for (const reply of item.replies) {
    const claims = claimsOf(reply.text);
    const meanings = await encoder.embed(claims.map(({ statement }) => statement));
    const read = claimReader(evidence, retriever, retrievalWeights);
    for (const [index, claim] of claims.entries()) {
      const reading = read(claim, meanings[index] ?? new Float32Array());
      const [label, missed = false] = labelOf(reading, reply, claims.length === 1, evidence) ?? [];
      if (!label || labelled.has(claim.statement)) continue;
      labelled.set(claim.statement, {
        reading,
        pair: pairOf(reading, evidence),
        label: item.set === SILENT_SET ? 'unsupported' : label,
        evidence,
        set: item.set,
        group: item.group,
        missed,
      });
    }
  }
  return [...labelled.values()];
}
