import { claimsOf } from '../src/chat/claims.ts';
import { type Evidence, evidenceOf } from '../src/chat/evidence.ts';
import { LONGEST_WHOLE_REQUEST, type Retriever, retrieverOf } from '../src/chat/retrieval.ts';
import { entriesFor } from '../src/chat/window.ts';
import { claimReader, pairOf, type Reading } from '../src/checks/reading.ts';
import type { Inference, Pair } from '../src/models/inference.ts';
import type { Network } from '../src/stats/network.ts';
import type { Random } from '../src/stats/random.ts';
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
  /** A wrong claim whose cited passage is not in its window. Its label would teach guessing. */
  readonly missed: boolean;
  /** Its window is not the one that the product would write. */
  readonly shaken: boolean;
}

const OTHER_WINDOWS = 2;
/** In log-odds, either way. */
const SHAKE = 2.5;

function showsCitedPassage({ entries }: Reading, evidence: Evidence, quote: string): boolean {
  // A quotation that runs across passages or fields cannot be traced, and is taken to be shown.
  if (
    !evidence.sources.some((source) => isCited(source, quote)) ||
    quotes(evidence.request.slice(-LONGEST_WHOLE_REQUEST), quote)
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

/** The same claim in the window that a somewhat different ranking would give, so that no window is learnt by heart. */
function shaken(reading: Reading, evidence: Evidence, { rarity }: Retriever, random: Random): Reading {
  const ranked = reading.ranked
    .map(({ source, chance }) => ({ source, chance: chance * Math.exp(SHAKE * (2 * random.fraction() - 1)) }))
    .sort((a, b) => b.chance - a.chance);
  return { ...reading, ranked, entries: entriesFor(reading.claim, ranked, evidence, rarity) };
}

/** Each claim of a case's replies with its label, read by the product's own code. With `random`, in other windows too. */
export async function readingsOf(
  item: Case,
  encoder: Pick<Inference, 'embed'>,
  ranker: Network,
  random?: Random,
): Promise<LabelledReading[]> {
  const { set, group } = item;
  const evidence = evidenceOf(item.messages, item.facts);
  const retriever = await retrieverOf(evidence, encoder);
  const labelled: LabelledReading[] = [];
  const seen = new Set<string>();
  for (const reply of item.replies) {
    const claims = claimsOf(reply.text);
    const meanings = await encoder.embed(claims.map(({ statement }) => statement));
    const read = claimReader(evidence, retriever, ranker);
    for (const [index, claim] of claims.entries()) {
      const own = read(claim, meanings[index] ?? new Float32Array());
      if (seen.has(claim.statement)) continue;
      const others = random
        ? Array.from({ length: OTHER_WINDOWS }, () => shaken(own, evidence, retriever, random))
        : [];
      for (const reading of [own, ...others]) {
        const [label, missed = false] = labelOf(reading, reply, claims.length === 1, evidence) ?? [];
        if (!label) continue;
        seen.add(claim.statement);
        labelled.push({
          reading,
          pair: pairOf(reading, evidence),
          label: set === SILENT_SET ? 'unsupported' : label,
          evidence,
          set,
          group,
          missed,
          shaken: reading !== own,
        });
      }
    }
  }
  return labelled;
}
