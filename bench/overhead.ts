// What a guard adds to a turn, beside no guard and @openai/guardrails, all on one scripted upstream.
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import OpenAI from 'openai';
import { z } from 'zod';
import { guardFetch } from '../src/adapters/openai/index.ts';
import { median } from '../src/stats/quantile.ts';
import { mean } from '../src/stats/vector.ts';
import { spawnServe } from '../test/adapters/proxy/serve-process.ts';
import { type Answer, type Received, ruling, startUpstream } from '../test/support/upstream.ts';
import { printTable } from './table.ts';
import { timed } from './timed.ts';

const count = z.coerce.number().int().positive();
const options = z
  .object({ rounds: count.default(10), 'first-ms': count.default(400), 'word-ms': count.default(20) })
  .parse(
    parseArgs({
      options: { rounds: { type: 'string' }, 'first-ms': { type: 'string' }, 'word-ms': { type: 'string' } },
    }).values,
  );

const MODEL = 'scripted';
const POLICY = 'Returns are accepted within 30 days of delivery.';
const SYSTEM = `You answer for Larch & Lantern, a shop for camping gear. Be brief and friendly.
${POLICY} Items must be unused and in their packaging. Refunds go to the original card.
Shipping is free on orders over $50. Support is open Monday to Friday, 9am to 5pm.`;
/** The nearest thing that it has to this job: its hallucination check needs a vector store at OpenAI. */
const THEIR_CHECK = 'Flag a reply that contradicts the system prompt or an earlier reply.';
const [RIGHT, WRONG] = ['30 days', '90 days'];

/** The checker takes the parcel for the items' packaging and doubts a sound draft, which shows what asking the judge costs. */
const DRAFTS = [
  { title: 'A sound draft', opening: 'Thanks for asking about order #.', errs: false },
  {
    title: 'A sound draft that the checker doubts',
    opening: 'Order # can come back even if you have opened the parcel.',
    errs: false,
  },
  { title: 'A draft that contradicts the prompt', opening: 'Thanks for asking about order #.', errs: true },
] as const;
type Draft = (typeof DRAFTS)[number];

/** Every sentence is new and none repeats the prompt, so that no cached result or short cut stands in for the checker. */
function replyAbout(order: number, opening: string, window: string): string {
  return [
    opening.replace('#', `${order}`),
    `You have ${window} from delivery to return order ${order}.`,
    `Please keep everything from order ${order} unused and in its packaging.`,
    `The refund for order ${order} will go to your original card.`,
  ].join(' ');
}

function paced(text: string): Answer {
  const words = text.split(/(?= )/);
  return { text: words.flatMap((word, at) => [sleep(options['first-ms'] + at * options['word-ms']), word]) };
}

/** The model errs only in its draft, and as either guard's judge it is always right. */
function scriptFor(order: number, { opening, errs }: Draft) {
  return ({ index, purpose, raw }: Received): Answer => {
    const isWrong = raw.includes(WRONG);
    if (raw.includes(THEIR_CHECK)) return paced(JSON.stringify({ flagged: isWrong, confidence: 1 }, null, 1));
    if (purpose === 'judge') return paced(ruling(isWrong ? 'contradicted' : 'consistent', POLICY));
    return paced(replyAbout(order, opening, errs && index === 0 ? WRONG : RIGHT));
  };
}

type Chunk = { choices?: OpenAI.ChatCompletionChunk['choices'] };

async function converse(client: OpenAI, order: number, stream: boolean) {
  const messages = [
    { role: 'system' as const, content: SYSTEM },
    { role: 'user' as const, content: `Can I still return order ${order}?` },
  ];
  const started = performance.now();
  const seen = { text: '', firstMs: Number.NaN };
  try {
    if (stream) {
      const chunks: AsyncIterable<Chunk> = await client.chat.completions.create({
        model: MODEL,
        messages,
        stream,
      });
      for await (const { choices } of chunks) {
        if (!seen.text) seen.firstMs = performance.now() - started;
        seen.text += choices?.[0]?.delta.content ?? '';
      }
    } else {
      const { choices } = await client.chat.completions.create({ model: MODEL, messages });
      seen.text = choices[0]?.message.content ?? '';
    }
  } catch (error) {
    // Its way of stopping a reply. Whatever had been streamed by then stays seen.
    if (!(error instanceof guardrails.GuardrailTripwireTriggered)) throw error;
  }
  return seen;
}

// The Agents SDK that it depends on would otherwise export traces to OpenAI.
process.env.OPENAI_AGENTS_DISABLE_TRACING = '1';
const guardrails = createRequire(new URL('guardrails/', import.meta.url))('@openai/guardrails');
const upstream = await startUpstream();
const served = spawnServe(['--upstream', upstream.url]);

try {
  const connection = { baseURL: upstream.url, apiKey: 'none', maxRetries: 0 };
  const check = { name: 'Custom Prompt Check', config: { model: MODEL, system_prompt_details: THEIR_CHECK } };
  const pipeline = { version: 1, output: { version: 1, guardrails: [check] } };
  const clients: [string, OpenAI][] = [
    ['no guard', new OpenAI(connection)],
    ['phaselock, guardFetch', new OpenAI({ ...connection, fetch: guardFetch() })],
    ['phaselock, proxy', new OpenAI({ ...connection, baseURL: `${await served.ready()}/v1` })],
    ['@openai/guardrails', await guardrails.GuardrailsOpenAI.create(pipeline, connection, true)],
  ];

  let order = 48_000;
  async function turn(client: OpenAI, draft: Draft, stream: boolean) {
    upstream.play(scriptFor(++order, draft));
    const { ms, result } = await timed(() => converse(client, order, stream));
    if (upstream.objections[0]) throw new Error(`The upstream refused a call: ${upstream.objections[0]}.`);
    return { ...result, ms, extraCalls: upstream.requests.length - 1 };
  }
  // This loads the models and warms every path.
  for (const [, client] of clients) await turn(client, DRAFTS[2], true);

  console.log(
    `Medians of ${options.rounds} turns. The upstream takes ${options['first-ms']} ms to start, and ${options['word-ms']} ms a word.\n`,
  );
  for (const draft of DRAFTS) {
    for (const stream of [false, true]) {
      const arms = clients.map(([name, client]) => ({
        name,
        client,
        turns: [] as Awaited<ReturnType<typeof turn>>[],
      }));
      // The arms take turns, so that a change in the machine's load falls on all alike.
      for (let round = 0; round < options.rounds; round += 1)
        for (const { client, turns } of arms) turns.push(await turn(client, draft, stream));

      console.log(`${draft.title}, ${stream ? 'streamed' : 'whole'}:\n`);
      const rows = arms.map(({ name, turns }) => {
        const beside = (key: 'ms' | 'firstMs'): string => {
          const [own = 0, bare = 0] = [turns, arms[0]?.turns ?? []].map((all) =>
            median(all.map((one) => one[key])),
          );
          return `${own.toFixed(0)} ms (${(own / bare).toFixed(2)}×)`;
        };
        return [
          name,
          beside('ms'),
          ...(stream ? [beside('firstMs')] : []),
          mean(turns.map(({ extraCalls }) => extraCalls)).toFixed(2),
          ...[WRONG, RIGHT].map(
            (window) => `${turns.filter(({ text }) => text.includes(window)).length}/${turns.length}`,
          ),
        ];
      });
      const times = ['To the end', ...(stream ? ['To the first text'] : [])];
      printTable(['', ...times, 'Extra calls', 'Wrong text shown', 'Right answer given'], rows);
    }
  }
} finally {
  await served.stop();
  await upstream.close();
}
