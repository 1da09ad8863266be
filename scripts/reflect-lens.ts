// Rebuilds assets/reflect-lens.json after a change to rules/reflect.yaml or to how it is learned:
//   npx tsx scripts/reflect-lens.ts
import { writeFileSync } from 'node:fs';
import { localEncoder } from '../src/experience/encoders/local.ts';
import { learnLens } from '../src/reflect/reading/lens.ts';
import { LENS_FILE } from '../src/reflect/reading/shipped-lens.ts';

const DIGITS = 5;

const encoder = localEncoder({ threads: 1 });
const content = { version: 1, encoder: await encoder.identity(), lens: await learnLens(encoder) };
const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(DIGITS)) : value;
writeFileSync(LENS_FILE, `${JSON.stringify(content, rounded)}\n`);
