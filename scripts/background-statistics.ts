// Rebuilds assets/background.json from the project's model-written replies:
//   npx tsx scripts/background-statistics.ts
// Signatures saved before a rebuild do not fit the new statistics.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { localInference } from '../src/models/local-inference.ts';
import { packageFile } from '../src/package-file.ts';
import { BACKGROUND_FILE, fitBackground } from '../src/phase/background.ts';
import { type Features, features } from '../src/phase/features.ts';

const botSchema = z.object({ chats: z.array(z.array(z.object({ bot: z.string().optional() }))) });

const replies = readdirSync(packageFile('training/bots'))
  .sort()
  .flatMap((file) =>
    botSchema.parse(parse(readFileSync(packageFile(`training/bots/${file}`), 'utf8'))).chats.flat(),
  )
  .flatMap(({ bot }) => bot?.replace(/\[\[(.*?)(?:\|\||@@).*?\]\]/g, '$1') ?? []);

// Only the embedder is used, which the checker's adapter does not touch.
const inference = localInference({ adapter: false });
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
