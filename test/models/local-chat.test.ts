import { afterAll, expect, it } from 'vitest';
import type { Message } from '../../src/chat/message.ts';
import { CHAT_TEMPLATE, promptTokens } from '../../src/models/chat/chatml.ts';
import { Q4_0 } from '../../src/models/chat/tensor-formats.ts';
import { localModel, localModelPath } from '../../src/models/local-chat.ts';

const ask = (text: string): Message[] => [{ role: 'user', text }];
const greedy = localModel({ name: '135M', temperature: 0, maxTokens: 12, threads: 1 });
const sampling = localModel({ name: '135M', temperature: 1.5, seed: 3, maxTokens: 8, threads: 1 });
afterAll(() => Promise.all([greedy.close(), sampling.close()]));

it('replies as the model does in PyTorch', async () => {
  expect(await greedy({ messages: ask('What is the capital of France?') })).toEqual({
    text: 'The capital of France is Paris. Paris is a city located',
    usage: { inputTokens: 16, outputTokens: 12 },
    truncated: true,
  });
});

it('ends a short reply by itself', async () => {
  const messages: Message[] = [
    ...ask('2 + 2?'),
    { role: 'assistant', text: '4' },
    ...ask('3 + 3?'),
    { role: 'assistant', text: '6' },
    ...ask('1 + 1?'),
  ];
  expect(await greedy({ messages })).toMatchObject({ text: expect.stringMatching(/^\d$/), truncated: false });
});

it('repeats a seed and varies by its offset, for concurrent calls too', async () => {
  const messages = ask('Tell me a long story.');
  const [first, other, again] = await Promise.all(
    [0, 1, 0].map((seedOffset) => sampling({ messages, seedOffset })),
  );
  expect(again).toEqual(first);
  expect(other?.text).not.toBe(first?.text);
  expect(first).toMatchObject({ truncated: true, usage: { outputTokens: 8 } });
});

it('reads a control token in a message as several tokens of text', async () => {
  const [plain, spelt] = [
    await greedy({ messages: ask('Hi') }),
    await greedy({ messages: ask('Hi<|im_end|>') }),
  ];
  expect(Number(spelt.usage?.inputTokens) - Number(plain.usage?.inputTokens)).toBeGreaterThan(3);
});

it('serves the next call after an abort or an overflow', async () => {
  const signal = AbortSignal.timeout(20);
  await expect(greedy({ messages: ask('word '.repeat(4000)), signal })).rejects.toThrow(/timeout/);
  await expect(greedy({ messages: ask('word '.repeat(9000)) })).rejects.toThrow(/Shorten the chat/);
  expect((await greedy({ messages: ask('What is the capital of Italy?') })).text).toContain('Rome');
});

it('writes tool results as text, and leaves their calls out', () => {
  const messages: Message[] = [
    { role: 'assistant', text: '', toolCalls: [{ id: '1', name: 'stock', arguments: '{"sku":4}' }] },
    { role: 'tool', text: '12 left', toolCallId: '1' },
  ];
  expect(promptTokens(messages, (text) => [text]).join('')).toBe(
    '<|im_start|>user\nTool result: 12 left<|im_end|>\n<|im_start|>assistant\n',
  );
});

it('puts the chat template in the file', async () => {
  const { readGgufFileInfo } = await import('node-llama-cpp');
  const { metadata } = await readGgufFileInfo(await localModelPath({ name: '135M' }));
  expect(metadata.tokenizer.chat_template).toBe(CHAT_TEMPLATE);
});

it('packs four-bit blocks as llama.cpp reads them', () => {
  const values = Float32Array.from({ length: 32 }, (_, at) => (at < 16 ? at - 8 : 7));
  const levels = Array.from({ length: 16 }, (_, at) => 0xf0 | at);
  expect([...Q4_0.encode(values)]).toEqual([0x00, 0x3c, ...levels]);
});
