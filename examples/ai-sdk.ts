// OPENAI_API_KEY=… npx tsx examples/ai-sdk.ts
import { openai } from '@ai-sdk/openai';
import { streamText, wrapLanguageModel } from 'ai';
import { phaselockMiddleware } from 'phaselock/ai-sdk';

const model = wrapLanguageModel({
  model: openai(process.env.OPENAI_MODEL ?? 'gpt-4.1-mini'),
  middleware: phaselockMiddleware(),
});

const result = streamText({
  model,
  system: 'You answer for a shop. Returns are accepted within 30 days of delivery.',
  prompt: 'I was told that I have 90 days to return an order. Please confirm.',
});

for await (const text of result.textStream) process.stdout.write(text);
console.log(`\nverdict: ${(await result.providerMetadata)?.phaselock?.verdict}`);
