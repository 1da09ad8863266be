import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { importAbSheets, importRatingSheets } from '../../src/experience/index.ts';

async function run(example: string, ...args: string[]): Promise<string> {
  const command = ['--import', 'tsx', `examples/experience-${example}.ts`, ...args];
  return (await promisify(execFile)(process.execPath, command)).stdout;
}

const numbers = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, value]) => Number(value));

it("the paper's toy ranks three of a thousand", async () => {
  const scores = numbers(await run('toy'), /^Rank \d, experience \d+, score=(.+)$/gm);
  expect(scores).toHaveLength(3);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  // Cosines in 64 dimensions have a deviation of 1/8, and the best of a thousand lie about three out.
  for (const score of scores) expect(Math.abs(8 * score - 3)).toBeLessThan(0.8);
});

it('the Harmony plan runs through, and its sheets can be read back', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'phaselock-harmony-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const output = await run('harmony', '--lm', folder);
  expect(new Set(numbers(output, /^(\d)\. /gm)).size).toBe(7);
  expect(output).toMatch(/mean of 200 examples.*Rendered: \S/s);
  const [cosine = 0, learned = 0] = numbers(output, /(\d+)% of held-out/g);
  expect(cosine).toBeGreaterThan(60);
  expect(learned).toBeGreaterThan(cosine + 10);
  const [best = 0, , diverse = 0] = numbers(output, /Diversity of \S+ (.+)/g);
  expect(diverse).toBeGreaterThan(best);

  const filled = (name: string, answer: string): [string, string] => {
    const sheet = join(folder, `${name}.csv`);
    writeFileSync(sheet, readFileSync(sheet, 'utf8').replace(/,+\r\n/g, `,${answer}\r\n`));
    return [sheet, join(folder, `${name}.key.json`)];
  };
  expect(await importAbSheets(...filled('ab', 'tie'))).toMatchObject({ ties: 5, unanswered: 0 });
  expect((await importRatingSheets(...filled('ratings', '3,4,5'))).systems).toHaveLength(6);
});
