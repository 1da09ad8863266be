// OPENAI_API_KEY=… npx tsx examples/langchain.ts
import { ChatOpenAI } from '@langchain/openai';
import { createAgent } from 'langchain';
import { phaselockMiddleware } from 'phaselock/langchain';

const agent = createAgent({
  model: new ChatOpenAI(process.env.OPENAI_MODEL ?? 'gpt-4.1-mini'),
  systemPrompt: 'You answer for a shop. Returns are accepted within 30 days of delivery.',
  middleware: [phaselockMiddleware()],
});

const content = 'I was told that I have 90 days to return an order. Please confirm.';
const stream = await agent.stream({ messages: [{ role: 'user', content }] }, { streamMode: 'messages' });

for await (const [chunk] of stream) {
  process.stdout.write(chunk.text);
  if ('phaselock' in chunk.response_metadata) console.log('\nphaselock:', chunk.response_metadata.phaselock);
}
