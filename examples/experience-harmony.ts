// The paper's seven-step plan, for the archetype "Harmony". It needs no key.
//   npx tsx examples/experience-harmony.ts [--lm] [FOLDER]
// --lm renders with a local language model. The raters' sheets go to FOLDER, or to a new temporary one.
// In your own project, import from 'phaselock/experience' and 'phaselock'.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  alignmentAccuracy,
  argmax,
  boltzmann,
  decoderProjector,
  diversity,
  encodeAll,
  exportAbSheet,
  exportRatingSheet,
  localEncoder,
  mmr,
  nearestProjector,
  prototypeOf,
  type Score,
  scorer,
  topK,
  trainContrastive,
} from '../src/experience/index.ts';
import { localModel } from '../src/index.ts';
import { type Dispute, HELD_OUT, TRAINING } from './experience-snippets.ts';

const { values, positionals } = parseArgs({ options: { lm: { type: 'boolean' } }, allowPositionals: true });

// 1. Dataset and encoder.
const encoder = localEncoder();
const encoded = async ({ matter, calm, hostile }: Dispute) => ({
  prompt: `We have fallen out over ${matter}. What do you say to me?`,
  texts: [...calm, ...hostile],
  positives: await encodeAll(calm, encoder),
  negatives: await encodeAll(hostile, encoder),
});
const training = await Promise.all(TRAINING.map(encoded));
const heldOut = await Promise.all(HELD_OUT.map(encoded));
console.log(`1. Encoded ${[...training, ...heldOut].flatMap(({ texts }) => texts).length} snippets`);

// 2. The archetype.
const examples = training.flatMap(({ positives }) => positives);
const harmony = prototypeOf(examples);
console.log(`2. Harmony is the mean of ${examples.length} examples`);

// 3 and 4. The baseline scorer and a learned one, each choosing between a calm and a hostile held-out snippet.
function accuracyOf(score: Score): string {
  const { value } = alignmentAccuracy(
    heldOut.flatMap(({ positives, negatives }) =>
      negatives.flatMap((hostile) =>
        positives.map((calm) => ({ picked: argmax([score(hostile), score(calm)]), ratings: [0, 1] })),
      ),
    ),
  );
  return `${(100 * value).toFixed(0)}% of held-out choices right`;
}
const baseline = scorer({ kind: 'cosine' }, harmony);
console.log(`3. Cosine: ${accuracyOf(baseline)}`);
const contrasts = training.map(({ positives, negatives }) => ({ a: harmony.centre, positives, negatives }));
const learned = scorer(trainContrastive(contrasts, { steps: 100 }), harmony);
console.log(`4. Contrastive MLP: ${accuracyOf(learned)}`);

// 5. Selectors, over all held-out snippets.
const pool = heldOut.flatMap(({ positives, negatives }) => [...positives, ...negatives]);
const scores = pool.map(learned);
const selections = {
  'top-k': topK(scores, 5),
  Boltzmann: boltzmann(scores, 5, { seed: 1 }),
  MMR: mmr(scores, pool, 5),
};
const vectorsAt = (indexes: number[]) => indexes.map((index) => pool[index] ?? []);
for (const [name, picks] of Object.entries(selections))
  console.log(`5. Diversity of ${name}: ${diversity(vectorsAt(picks)).toFixed(2)}`);

// 6. Projectors: from a vector back to its text, and on through a language model.
const texts = heldOut.flatMap((dispute) => dispute.texts);
const toText = nearestProjector(pool.map((vector, index) => ({ vector, output: texts[index] ?? '' })));
const best = await toText(vectorsAt([argmax(scores)]));
console.log(`6. Selected: ${best}`);
if (values.lm) {
  const model = localModel({ name: '135M', temperature: 0, maxTokens: 30 });
  const render = decoderProjector(async (snippet: string) => {
    const { text } = await model({
      messages: [
        { role: 'user', text: 'Say it warmly: I will help you move.' },
        { role: 'assistant', text: 'Of course, my friend, I will gladly help you move.' },
        { role: 'user', text: `Say it warmly: ${snippet}` },
      ],
    });
    return text;
  });
  console.log(`6. Rendered: ${await render(best)}`);
  await model.close();
}

// 7. Blind sheets for people. importAbSheets and importRatingSheets read them back.
const pairs = heldOut.map(({ prompt, texts, positives, negatives }) => {
  const pickOf = (score: Score) => texts[argmax([...positives, ...negatives].map(score))] ?? '';
  return { prompt, baseline: pickOf(baseline), aligned: pickOf(learned) };
});
const outputs = pairs.flatMap(({ prompt, baseline, aligned }) => [
  { system: 'cosine', prompt, text: baseline },
  { system: 'mlp', prompt, text: aligned },
]);
const folder = positionals[0] ?? mkdtempSync(join(tmpdir(), 'harmony-'));
const files = (name: string) => ({
  sheet: join(folder, `${name}.csv`),
  key: join(folder, `${name}.key.json`),
});
await exportAbSheet(pairs, files('ab'));
await exportRatingSheet(outputs, files('ratings'));
console.log(`7. Sheets for raters are in ${folder}`);
