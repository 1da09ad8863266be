// Rebuilds assets/background.json from the project's model-written replies:
//   npx tsx scripts/background-statistics.ts
// Signatures saved before a rebuild do not fit the new statistics.
import { writeFileSync } from 'node:fs';
import { localInference } from '../src/models/local-inference.ts';
import { packageFile } from '../src/package-file.ts';
import { BACKGROUND_FILE, fitBackground } from '../src/phase/background.ts';
import { type Features, features } from '../src/phase/features.ts';
import { readBots } from '../training/cases/bots.ts';

const replies = readBots(packageFile('training/bots')).flatMap(({ replies: [sent] }) =>
  sent && !sent.wrong ? sent.text : [],
);

const inference = localInference();
const corpus: Features[] = [];
for (const reply of replies) {
  const measured = await features(reply, inference);
  if (measured) corpus.push(measured);
}

await inference.close();

const background = fitBackground(corpus);
const rounded = (_: string, value: unknown) =>
  typeof value === 'number' ? Number(value.toPrecision(6)) : value;
writeFileSync(BACKGROUND_FILE, `${JSON.stringify(background, rounded, 1)}\n`);
console.log(
  `Wrote ${background.measures.length} measures of ${background.texts} replies to ${BACKGROUND_FILE}`,
);
