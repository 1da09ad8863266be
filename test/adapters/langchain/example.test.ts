import { expect, it } from 'vitest';
import { CAVES, RIGHT } from '../../conformance/fixtures.ts';
import { runExample, upstreamFor } from '../shared/scenes.ts';

it('runs the example, which prints the repaired reply and its verdict', async () => {
  const printed = await runExample('langchain.ts', await upstreamFor(CAVES));
  expect(printed.split('\n')[0]).toBe(RIGHT);
  expect(printed).toContain("verdict: 'pass'");
});
