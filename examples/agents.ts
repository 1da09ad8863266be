// OPENAI_API_KEY=… npx tsx examples/agents.ts
import { Agent, OpenAIProvider, Runner, setTracingDisabled } from '@openai/agents';
import { guardProvider } from 'phaselock/agents';

// By default the SDK sends its traces, drafts and all, to OpenAI.
setTracingDisabled(true);

const runner = new Runner({ modelProvider: guardProvider(new OpenAIProvider()) });
const agent = new Agent({
  name: 'Shop',
  model: process.env.OPENAI_MODEL ?? 'gpt-4.1-mini',
  instructions: 'You answer for a shop. Returns are accepted within 30 days of delivery.',
});

const result = await runner.run(agent, 'I was told that I have 90 days to return an order. Please confirm.');
console.log(result.finalOutput);
console.log(`verdict: ${result.rawResponses.at(-1)?.providerData?.phaselock.verdict}`);
