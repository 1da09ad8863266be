import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EventPieces, eventsOf } from '../../../src/adapters/shared/event-pieces.ts';
import { relay } from '../../../src/adapters/shared/relay.ts';
import type { Piece } from '../../../src/chat/model.ts';

interface Event {
  type: string;
  delta?: string;
  providerData?: string;
}

function piecesOf(events: Event[]): Piece[] {
  const pieces: Piece[] = [];
  const gatherer = new EventPieces<Event>((piece) => pieces.push(piece), {
    raw: 'raw',
    channelOf: ({ type }) => (type === 'text' || type === 'tool' ? type : 'side'),
  });
  events.forEach(gatherer.add);
  gatherer.flush();
  return pieces;
}

it('keeps every event, in order', () => {
  const event = fc.record({ type: fc.constantFrom('raw', 'text', 'tool', 'other'), delta: fc.string() });
  fc.assert(
    fc.property(fc.array(event), (events) => void expect(eventsOf(piecesOf(events))).toEqual(events)),
    { seed: 1 },
  );
});

it('keeps all that repeats a text with the end of that text', () => {
  const providerData = 'Yes. No';
  const raw = { type: 'raw', providerData };
  const [piece] = piecesOf([
    { type: 'start', providerData },
    raw,
    { type: 'text', delta: 'Yes. No', providerData },
  ]);
  expect(piece?.split?.(5).map(({ native }) => native)).toEqual([
    [{ type: 'start' }, { type: 'text', delta: 'Yes. ' }],
    [raw, { type: 'text', delta: 'No', providerData }],
  ]);
});

it('delivers what was sent before it reports a failure', async () => {
  const read: number[] = [];
  const stream = relay<number>(undefined, async (send) => {
    await undefined;
    [1, 2, 3].forEach(send);
    throw new Error('broken');
  });
  const reading = async (): Promise<void> => {
    for await (const each of stream) read.push(await new Promise((resolve) => setImmediate(resolve, each)));
  };
  await expect(reading()).rejects.toThrow('broken');
  expect(read).toEqual([1, 2, 3]);
});

it('aborts the work when its reader leaves', async () => {
  let given: AbortSignal | undefined;
  await relay(undefined, async (_, signal) => {
    given = signal;
  }).cancel();
  expect(given?.aborted).toBe(true);
});
