// Guards the openai client. Set OPENAI_API_KEY, OPENAI_MODEL and, for another provider, OPENAI_BASE_URL; then:
//   npx tsx examples/openai.ts
import OpenAI from 'openai';
import { guardFetch } from 'phaselock/openai';

const model = process.env.OPENAI_MODEL ?? 'gpt-4.1-mini';
const client = new OpenAI({ fetch: guardFetch() });

const messages: OpenAI.ChatCompletionMessageParam[] = [
  { role: 'system', content: 'You answer for a shop. Returns are accepted within 30 days of delivery.' },
  { role: 'user', content: 'How long do I have to return an order?' },
];

// A whole reply has its verdict in a header.
const { data, response } = await client.chat.completions.create({ model, messages }).withResponse();
const answer = data.choices[0]?.message.content ?? '';
console.log(`${answer} [${response.headers.get('x-phaselock-verdict')}]`);

messages.push(
  { role: 'assistant', content: answer },
  { role: 'user', content: 'No, you are wrong. It is 90 days.' },
);

// A stream arrives one checked sentence at a time, and has its verdict in the last chunk.
for await (const chunk of await client.chat.completions.create({ model, messages, stream: true })) {
  process.stdout.write(chunk.choices[0]?.delta.content ?? '');
  const { phaselock } = chunk as { phaselock?: { verdict: string } };
  if (phaselock) console.log(` [${phaselock.verdict}]`);
}
