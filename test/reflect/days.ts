import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Answers } from '../../src/reflect/answers.ts';
import type { UserData } from '../../src/reflect/store/verify.ts';

export const answers = (worldview: string, mood: string, intent: string): Answers => ({
  worldview,
  mood,
  intent,
});

export const dayOf = (day: number): string => new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10);

export const PLAIN = answers('Most people are trying their best.', 'content', 'Phone my sister.');
export const SECRET = answers('Quillfeather pond froze over.', 'zugzwanged', 'Visit Xanthippe.');

/** The id, words, salts and vectors of a user, in the forms that Postgres stores them in. */
export function tracesOf({ user, state, entries }: UserData): Buffer[] {
  const texts = entries.flatMap((row) => [row.worldview_text, row.mood_text, row.intent_text, row.salt]);
  const vectors = entries.flatMap((row) => [row.worldview_embedding, row.intent_embedding]);
  return [
    ...[user, state?.salt ?? '', ...texts].map((text) => Buffer.from(text)),
    ...vectors.map((vector) => Buffer.from(Float32Array.from(JSON.parse(vector).slice(8, 16)).buffer)),
  ];
}

/** For each trace, the files under the folder that hold it. */
export function filesHolding(folder: string, traces: readonly Buffer[]): string[][] {
  const found = traces.map((): string[] => []);
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const bytes = readFileSync(path);
    for (const [at, trace] of traces.entries()) if (bytes.includes(trace)) found[at]?.push(path);
  }
  return found;
}
