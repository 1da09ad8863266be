import { expect, it } from 'vitest';
import { DAYS, readPhrases, syntheticUsers } from '../../bench/reflect-users.ts';
import { examples } from '../../src/reflect/reading/examples.ts';

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.split(' | ');
  return typeof value === 'object' && value ? Object.values(value).flatMap(textsIn) : [];
}

/** Each run of four words. A shorter text is one run, unless it is a lone word, which is nobody's template. */
function runsIn(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\d']+/gu) ?? [];
  if (words.length < 2) return [];
  return words.slice(0, Math.max(1, words.length - 3)).map((_, at) => words.slice(at, at + 4).join(' '));
}

it('the test users share no run of four words with the development users or the examples', () => {
  const known = new Set(textsIn([readPhrases('development'), examples()]).flatMap(runsIn));
  const runs = textsIn(readPhrases('test')).flatMap(runsIn);
  expect(runs.length).toBeGreaterThan(1000);
  expect(runs.filter((run) => known.has(run))).toEqual([]);
});

it('a seed gives the same users, each with three hijacks', () => {
  const phrases = readPhrases('test');
  const users = syntheticUsers(phrases, 20, 7);
  expect(syntheticUsers(phrases, 20, 7)).toEqual(users);
  expect(syntheticUsers(phrases, 20, 8)).not.toEqual(users);
  for (const { days } of users) {
    expect(days).toHaveLength(DAYS);
    expect(days.filter(({ kind }) => kind === 'hijack')).toHaveLength(3);
  }
});
