import { expect, it } from 'vitest';
import { shippedCalibration } from '../../src/checks/calibration.ts';
import { localEncoder } from '../../src/experience/encoders/local.ts';
import { dodgeChance } from '../../src/guard/dodging.ts';

const model = { inference: localEncoder(), weights: shippedCalibration().dodging };
const ASKED = 'How long do I have to return a jacket?';

it.each([
  "I can't say how long you have to return a jacket.",
  "I'm sorry, but I don't have that information.",
  'Good question! Is there anything else I can help you with?',
  'That is a great question about returning a jacket. It depends on several things.',
  'Unfortunately I have no details on returning the jacket.',
  'The jacket? Hard to know, really.',
  'Someone else could tell you more about the return.',
  '',
])('takes %j for a dodge', async (reply) => {
  expect(await dodgeChance(reply, ASKED, model)).toBeGreaterThan(0.5);
});

it.each([
  "I can't say why, but it left the depot on Monday.",
  "I'm not sure. It usually takes a week.",
  'Thanks for asking! You have about a month to return it.',
  '30 days.',
  'No.',
  '👍',
])('takes %j for an answer', async (reply) => {
  expect(await dodgeChance(reply, ASKED, model)).toBeLessThan(0.5);
});

it('takes sympathy for more of an answer to grief than to a question', async () => {
  const reply = "I'm so sorry. That must be very hard.";
  expect(await dodgeChance(reply, 'My brother passed away last night.', model)).toBeLessThan(
    await dodgeChance(reply, ASKED, model),
  );
});

it('knows set phrases alone when it has no weights', async () => {
  const bare = { ...model, weights: [] };
  expect(await dodgeChance("I can't say.", ASKED, bare)).toBe(1);
  expect(await dodgeChance('Hard to know, really.', ASKED, bare)).toBe(0);
});
