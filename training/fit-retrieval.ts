import { anchorOf } from '../src/chat/anchors.ts';
import { claimsOf } from '../src/chat/claims.ts';
import { evidenceOf } from '../src/chat/evidence.ts';
import { retrieverOf, SIGNALS } from '../src/chat/retrieval.ts';
import type { Calibration } from '../src/checks/calibration.ts';
import type { Inference } from '../src/models/inference.ts';
import { activations } from '../src/stats/network.ts';
import { seededRandom } from '../src/stats/random.ts';
import { dot, softmax, sum } from '../src/stats/vector.ts';
import type { Case } from './cases/case.ts';
import { type AddToGradient, descend } from './descend.ts';
import { isCited, marksOn } from './marked-claims.ts';

const HIDDEN_UNITS = 20;
const WIDTH = SIGNALS.length;
const OUTPUT_START = HIDDEN_UNITS * WIDTH;

interface Query {
  readonly rows: number[][];
  /** For each row, and last for no source at all. */
  readonly cited: boolean[];
}

/** Wrong claims, which cite a passage, and the unmarked claims of the reply that was sent, which cite none. */
async function queriesOf(item: Case, encoder: Pick<Inference, 'embed'>): Promise<Query[]> {
  // Only where right claims are marked too does an unmarked one say anything.
  const sent = item.replies.slice(0, 1).filter(({ wrong, marks }) => !wrong && marks.length > 0);
  const evidence = evidenceOf(item.messages, item.facts);
  const retriever = await retrieverOf(evidence, encoder);
  const queries: Query[] = [];
  for (const reply of [...sent, ...item.replies.filter(({ wrong }) => wrong)]) {
    for (const claim of claimsOf(reply.text)) {
      const marks = marksOn(claim, reply);
      const quote = marks.find(({ wrong }) => wrong)?.quote;
      const cited = retriever.candidates.map((source) => quote !== undefined && isCited(source, quote));
      cited.push(!reply.wrong && marks.length === 0);
      if (!cited.includes(true)) continue;
      const [meaning = new Float32Array()] = await encoder.embed([claim.statement]);
      queries.push({ rows: retriever.signals(claim, anchorOf(claim, evidence), meaning), cited });
    }
  }
  return queries;
}

function networkOf(weights: readonly number[]): Calibration['retrieval'] {
  return {
    hidden: Array.from({ length: HIDDEN_UNITS }, (_, unit) =>
      weights.slice(unit * WIDTH, (unit + 1) * WIDTH),
    ),
    output: weights.slice(OUTPUT_START),
  };
}

function learner(weights: readonly number[], add: AddToGradient): (query: Query) => void {
  const network = networkOf(weights);
  return ({ rows, cited }) => {
    const active = rows.map((row) => activations(network, row));
    const chances = softmax([...active.map((row) => dot(row, network.output)), 0]);
    const onCited = sum(chances.filter((_, index) => cited[index])) + 1e-9;
    for (const [index, row] of active.entries()) {
      const chance = chances[index] ?? 0;
      const error = chance - (cited[index] ? chance / onCited : 0);
      add(row, error, OUTPUT_START);
      for (let unit = 0; unit < HIDDEN_UNITS; unit += 1) {
        const share = network.output[WIDTH + unit] ?? 0;
        if (row[WIDTH + unit]) add(rows[index] ?? [], error * share, unit * WIDTH);
      }
    }
  };
}

/** The network on `SIGNALS` that makes the cited passage likeliest. */
export async function fitRetrieval(
  cases: readonly Case[],
  encoder: Pick<Inference, 'embed'>,
): Promise<Calibration['retrieval']> {
  const queries: Query[] = [];
  for (const item of cases) queries.push(...(await queriesOf(item, encoder)));
  const random = seededRandom(1);
  const start = Array.from(
    { length: OUTPUT_START + WIDTH + HIDDEN_UNITS },
    () => 0.4 * random.fraction() - 0.2,
  );
  return networkOf(descend(start, queries, { penalty: 1e-4, steps: 3000, rate: 0.025 }, learner));
}
