import { anchorOf } from '../src/chat/anchors.ts';
import { claimsOf } from '../src/chat/claims.ts';
import { evidenceOf } from '../src/chat/evidence.ts';
import { retrieverOf, SIGNALS } from '../src/chat/retrieval.ts';
import type { Inference } from '../src/models/inference.ts';
import { dot, softmax, sum } from '../src/stats/vector.ts';
import type { Case } from './cases/case.ts';
import { descend } from './descend.ts';
import { isCited, marksOn } from './marked-claims.ts';

interface Query {
  readonly rows: number[][];
  readonly cited: boolean[];
}

async function queriesOf(item: Case, encoder: Pick<Inference, 'embed'>): Promise<Query[]> {
  // One wrong reply a case: the others mostly cite the same passage.
  const reply = item.replies.find(({ marks }) => marks.some(({ wrong, quote }) => wrong && quote));
  if (!reply) return [];
  const evidence = evidenceOf(item.messages, item.facts);
  const retriever = await retrieverOf(evidence, encoder);
  const queries: Query[] = [];
  for (const claim of claimsOf(reply.text)) {
    const quote = marksOn(claim, reply).find(({ wrong }) => wrong)?.quote;
    const cited = retriever.candidates.map((source) => quote !== undefined && isCited(source, quote));
    if (!cited.includes(true)) continue;
    const [meaning = new Float32Array()] = await encoder.embed([claim.statement]);
    queries.push({ rows: retriever.signals(claim, anchorOf(claim, evidence), meaning), cited });
  }
  return queries;
}

/** The weights of `SIGNALS` that make the cited passage likeliest. */
export async function fitRetrieval(
  cases: readonly Case[],
  encoder: Pick<Inference, 'embed'>,
): Promise<number[]> {
  const queries: Query[] = [];
  for (const item of cases) queries.push(...(await queriesOf(item, encoder)));
  return descend(SIGNALS.length, queries, { penalty: 1e-4 }, ({ rows, cited }, weights, add) => {
    const chances = softmax(rows.map((row) => dot(row, weights)));
    const onCited = sum(chances.filter((_, index) => cited[index])) + 1e-9;
    for (const [index, chance] of chances.entries())
      add(rows[index] ?? [], chance - (cited[index] ? chance / onCited : 0));
  });
}
