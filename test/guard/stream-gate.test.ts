import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import type { Piece } from '../../src/chat/model.ts';
import { StreamGate } from '../../src/guard/stream-gate.ts';

function textPiece(text: string, splits: boolean): Piece {
  const split = (at: number) =>
    [textPiece(text.slice(0, at), true), textPiece(text.slice(at), true)] as const;
  return { channel: 'text', text, ...(splits && { split }) };
}

async function through(pieces: Piece[], pauses: boolean): Promise<{ sent: Piece[]; gate: StreamGate }> {
  const sent: Piece[] = [];
  const gate = new StreamGate(
    (piece) => sent.push(piece),
    async (prefix) => !prefix.includes('BAD'),
    true,
  );
  for (const piece of pieces) {
    gate.push(piece);
    if (pauses) await gate.drain();
  }
  await gate.drain();
  return { sent, gate };
}

describe('the stream gate', () => {
  it('loses nothing, and lets nothing through from the first bad sentence on, however the text is cut', async () => {
    const sentences = fc.array(
      fc.constantFrom('It is fine. ', 'It costs $3.50 now. ', 'This is BAD news. ', '- a line\n'),
      { maxLength: 14 },
    );
    await fc.assert(
      fc.asyncProperty(
        sentences,
        fc.integer({ min: 1, max: 30 }),
        fc.boolean(),
        fc.boolean(),
        async (parts, size, splits, pauses) => {
          const text = parts.join('');
          const pieces = (text.match(new RegExp(`.{1,${size}}`, 'gs')) ?? []).map((part) =>
            textPiece(part, splits),
          );
          const { sent, gate } = await through(pieces, pauses);
          expect([...sent, ...gate.held].map((piece) => piece.text).join('')).toBe(text);
          expect(gate.released).not.toMatch(/Th/);
          if (splits && !text.includes('BAD')) expect(gate.released.trim()).toBe(text.trim());
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });

  it('holds other channels until the first sentence, and tool calls to the end', async () => {
    const [side, call]: [Piece, Piece] = [
      { channel: 'side', text: '' },
      { channel: 'tool', text: '' },
    ];
    expect((await through([side, textPiece('Not yet', true)], true)).sent).toEqual([]);
    const { sent, gate } = await through(
      [side, textPiece('Done. ', true), call, textPiece('More. ', true)],
      true,
    );
    expect(sent.map(({ channel }) => channel)).toEqual(['side', 'text']);
    expect(gate.held[0]).toBe(call);
  });

  it('takes a last full stop for an end only once the stream pauses', async () => {
    vi.useFakeTimers();
    const { gate } = await through([textPiece('Try example.', true)], false);
    gate.push(textPiece('com today.', true));
    expect(gate.released).toBe('');
    await vi.runAllTimersAsync();
    vi.useRealTimers();
    expect(gate.released).toBe('Try example.com today.');
  });

  it('holds JSON whole', async () => {
    expect((await through([textPiece('{"a": "One. Two. Three."}', true)], true)).sent).toEqual([]);
  });
});
