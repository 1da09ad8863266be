import { afterAll, expect, it } from 'vitest';
import { localInference } from '../../src/models/local-inference.ts';
import { phaseAlignment, phaseVector, signature } from '../../src/phase/alignment.ts';
import { shippedBackground } from '../../src/phase/background.ts';
import { BLOCKS, features } from '../../src/phase/features.ts';

// Only the embedder is used, which the checker's adapter does not touch.
const inference = localInference();
afterAll(() => inference.close());

const vectorOf = (text: string) => phaseVector(text, inference);

it('places a reply with its own voice, although the other voice has its topic', async () => {
  const brisk = [
    'Refund sent! Check your bank. All good!',
    'Got it! Table booked. See you soon!',
    'Done! Password reset. Try it now!',
  ];
  const formal = [
    'We regret that the parcel, which left our depot on Monday, has been delayed because the road is closed.',
    'If you wish to change the flight, which departs at noon, a fee will apply unless the fare is flexible.',
    'Although the invoice was issued in May, it remains unpaid, and we ask that you settle it when you can.',
  ];
  const voices = [
    signature(await Promise.all(brisk.map(vectorOf))),
    signature(await Promise.all(formal.map(vectorOf))),
  ];
  const alignments = async (text: string) => {
    const vector = await vectorOf(text);
    return voices.map((voice) => Math.sign(phaseAlignment(vector, voice) ?? 0));
  };
  expect(await alignments('Oops! Parcel delayed. Hang tight!')).toEqual([1, -1]);
  expect(
    await alignments(
      'The refund, which we approved today, will reach you when your bank has cleared the payment.',
    ),
  ).toEqual([-1, 1]);
});

it('has no vector for an empty text', async () => {
  expect(await vectorOf(' \n')).toBeNull();
});

it.each([
  ['one mark', '?'],
  ['emoji', '🙂🙂'],
  ['a special token', '<|endoftext|>'],
  ['Chinese', '退款需要三天。请耐心等待。'],
  ['unclosed brackets', '(a '.repeat(20_000)],
  ['one long line', 'It ships today. '.repeat(10_000)],
])('gives finite features to %s', async (_, text) => {
  const vector = await vectorOf(text);
  expect(vector?.filter(Number.isFinite)).toHaveLength(shippedBackground().measures.length);
});

it('ships statistics for exactly the measures that the code takes', async () => {
  const measured = await features('It ships today. Anything else?', inference);
  const isFixed = (name: string) => !name.startsWith('#');
  for (const block of BLOCKS) {
    const shipped = shippedBackground().measures.filter((measure) => measure.block === block);
    expect(shipped.map(({ name }) => name).filter(isFixed)).toEqual(
      Object.keys(measured?.[block] ?? {})
        .filter(isFixed)
        .sort(),
    );
  }
});
