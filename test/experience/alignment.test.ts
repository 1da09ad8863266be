import { afterAll, expect, it } from 'vitest';
import { experienceAlignment } from '../../src/experience/alignment.ts';
import { type Archetype, conditionalArchetype, prototypeArchetype } from '../../src/experience/archetype.ts';
import { encode } from '../../src/experience/encode.ts';
import { localInference } from '../../src/models/local-inference.ts';

// Only the embedder is used, which the checker's adapter does not touch.
const inference = localInference();
afterAll(() => inference.close());

const align = async (text: string, archetype: Archetype | null) =>
  experienceAlignment(await encode(text, inference), archetype);
const conditional = (system: string, request: string) => conditionalArchetype({ system, request }, inference);

const BAKING = 'Our sourdough loaves are baked each morning from stoneground flour. ';
const PARKING = 'Cars go in the multi-storey garage behind the cathedral, on level four. ';

it('maps cosine to [0, 1]', () => {
  const archetype = prototypeArchetype([[3, 1], [1, -1], null]);
  const scores = [
    [5, 0],
    [1, Math.sqrt(3)],
    [0, 1],
    [-1, 0],
  ].map((vector) => experienceAlignment(vector, archetype));
  expect(scores).toEqual([1, expect.closeTo(0.75, 12), 0.5, 0]);
});

it('is neutral with no text or no archetype', async () => {
  expect([prototypeArchetype([]), prototypeArchetype([[1], [-1]]), await conditional('', ' ')]).toEqual([
    null,
    null,
    null,
  ]);
  expect([await align('Hello.', null), await align('', await conditional(BAKING, ''))]).toEqual([0.5, 0.5]);
});

it('prefers a text like the examples of a prototype', async () => {
  const examples = ['I am so sorry for your loss.', 'That sounds very hard, and I am here for you.'];
  const archetype = prototypeArchetype(await Promise.all(examples.map((text) => encode(text, inference))));
  expect(await align('My heart goes out to you.', archetype)).toBeGreaterThan(
    await align(PARKING, archetype),
  );
});

it('follows the request, with a system prompt or without', async () => {
  for (const system of ['', BAKING + PARKING]) {
    const [parking, bread] = [
      await conditional(system, 'Where do I park?'),
      await conditional(system, 'Is the bread fresh?'),
    ];
    expect(await align(PARKING, parking)).toBeGreaterThan(await align(BAKING, parking));
    expect(await align(BAKING, bread)).toBeGreaterThan(await align(PARKING, bread));
  }
});

it('finds the passage that bears on the request at the end of a long prompt', async () => {
  const reply = 'Use the garage behind the cathedral.';
  const without = await align(reply, await conditional(BAKING.repeat(90), 'Where do I park?'));
  const withIt = await align(reply, await conditional(BAKING.repeat(90) + PARKING, 'Where do I park?'));
  expect(withIt).toBeGreaterThan(without + 0.1);
});

it.each([
  ['prose', `${BAKING.repeat(40)}\n\n${PARKING}`],
  ['words without stops', 'flour water salt '.repeat(100)],
  ['an unbroken run', `a${'面包🙂'.repeat(500)}`],
])('hands all of %s to the embedder, in short passages', async (_, text) => {
  const seen: string[] = [];
  await encode(text, {
    embed: (passages) => {
      seen.push(...passages);
      return inference.embed(passages);
    },
  });
  expect(seen.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
  expect(Math.max(...seen.map((passage) => [...passage].length))).toBeLessThanOrEqual(240);
});
