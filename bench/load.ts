// `phaselock serve` under many chats at once, and its memory over many turns. Ends with 1 if a reply goes astray.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import OpenAI from 'openai';
import pLimit from 'p-limit';
import { z } from 'zod';
import { messageOf } from '../src/errors.ts';
import { quantile } from '../src/stats/quantile.ts';
import { FROM_SOURCE, metric, spawnServe } from '../test/adapters/proxy/serve-process.ts';
import { pause, type Received, startUpstream } from '../test/support/upstream.ts';
import { printTable } from './table.ts';

const count = z.coerce.number().int().positive();
const options = z
  .object({ chats: count.default(200), turns: count.default(10_000) })
  .parse(parseArgs({ options: { chats: { type: 'string' }, turns: { type: 'string' } } }).values);

const POLICY = 'Returns are accepted within 30 days of delivery.';
const FIRST_ORDER = 100_000;
const STAGES = 10;
const AT_ONCE = 8;
/** Of the long run's turns, one in this many needs the checker and a repair. Odd, so that they are streamed and not. */
const DEMANDING_EVERY = 101;
const HEALTH_EVERY_MS = 100;
/** A full collection on demand, so that what is measured is what is kept. */
const COLLECTOR = [
  '--expose-gc',
  '--import',
  'data:text/javascript,process.on("SIGUSR2",()=>{gc();console.error("Collected.")})',
];

const orderIn = ({ raw }: Received): number => Number(/ticket (\d+)/.exec(raw)?.[1]);
const isDemanding = (order: number): boolean =>
  order < FIRST_ORDER + options.chats || order % DEMANDING_EVERY === 0;

/** The first line belongs to one chat alone, and is traced to its tool result without the checker. */
function replyTo(order: number, { errs = false } = {}): string {
  const policy = errs ? POLICY.replace('30', '90') : POLICY;
  return `Order ID: A${order}${isDemanding(order) ? `\n\n${policy}` : ''}`;
}

function chatAbout(order: number): OpenAI.ChatCompletionMessageParam[] {
  const call = { id: 'call_1', type: 'function' as const, function: { name: 'last_order', arguments: '{}' } };
  return [
    { role: 'system', content: `You answer for a shop. ${POLICY}` },
    { role: 'user', content: `This is ticket ${order}. Which order was my last?` },
    { role: 'assistant', tool_calls: [call] },
    { role: 'tool', tool_call_id: call.id, content: JSON.stringify({ order_id: `A${order}` }) },
  ];
}

const upstream = await startUpstream();
const served = spawnServe(['--upstream', upstream.url, '--no-judge'], [...COLLECTOR, ...FROM_SOURCE]);

/** Throws unless the chat gets its own reply, put right if need be, with the verdict `pass`. Odd orders stream. */
async function converse(client: OpenAI, order: number): Promise<void> {
  const body = { model: 'scripted', messages: chatAbout(order) };
  let text = '';
  let verdict: unknown;
  if (order % 2) {
    for await (const chunk of await client.chat.completions.create({ ...body, stream: true })) {
      text += chunk.choices[0]?.delta.content ?? '';
      verdict = Reflect.get(chunk, 'phaselock')?.verdict;
    }
  } else {
    const { data, response } = await client.chat.completions.create(body).withResponse();
    text = data.choices[0]?.message.content ?? '';
    verdict = response.headers.get('x-phaselock-verdict');
  }
  if (text !== replyTo(order) || verdict !== 'pass')
    throw new Error(`Chat ${order} got ${JSON.stringify(text)}, with the verdict ${verdict}.`);
}

async function servedAmong(client: OpenAI, orders: number[], atOnce: number): Promise<number> {
  const limit = pLimit(atOnce);
  const results = await Promise.allSettled(orders.map((order) => limit(converse, client, order)));
  const faults = results.filter((result) => result.status === 'rejected');
  for (const { reason } of faults) {
    console.error(messageOf(reason));
    process.exitCode = 1;
  }
  return orders.length - faults.length;
}

function ordersFrom(first: number, length: number): number[] {
  return Array.from({ length }, (_, at) => first + at);
}

async function crowd(url: string, client: OpenAI): Promise<void> {
  // No draft is answered until all have arrived, so the chats are open together beyond doubt.
  const { until, resume } = pause();
  const drafted = new Set<number>();
  upstream.play(async (request) => {
    const order = orderIn(request);
    if (drafted.has(order)) return replyTo(order);
    if (drafted.add(order).size === options.chats) resume();
    await until;
    return replyTo(order, { errs: order % 5 === 0 });
  });

  const started = performance.now();
  const chats = servedAmong(client, ordersFrom(FIRST_ORDER, options.chats), options.chats);
  const probes: number[] = [];
  let healthy = 0;
  do {
    const asked = performance.now();
    healthy += Number((await fetch(`${url}/healthz`)).ok);
    probes.push(performance.now() - asked);
  } while ((await Promise.race([chats, sleep(HEALTH_EVERY_MS)])) === undefined);
  if (healthy < probes.length) process.exitCode = 1;

  printTable(
    [
      'Chats at once',
      'Got their own checked reply',
      'Repaired',
      'Seconds',
      '/healthz 200',
      'Median',
      'Slowest',
    ],
    [
      [
        options.chats,
        await chats,
        (await metric(url, 'phaselock_turns_total')) -
          (await metric(url, 'phaselock_turns_total', 'outcome="draft"')),
        ((performance.now() - started) / 1000).toFixed(1),
        `${healthy}/${probes.length}`,
        ...[0.5, 1].map((share) => `${quantile(probes, share).toFixed(0)} ms`),
      ].map(String),
    ],
  );
}

/** Each turn adds two embeddings to a cache of 20,000, so memory should rise for 10,000 turns and no further. */
async function longRun(url: string, client: OpenAI): Promise<void> {
  const perStage = Math.ceil(options.turns / STAGES);
  const started = performance.now();
  const rows = [];
  let good = 0;
  for (let stage = 1; stage <= STAGES; stage += 1) {
    const drafted = new Set<number>();
    upstream.play((request) => {
      const order = orderIn(request);
      const errs = !drafted.has(order);
      drafted.add(order);
      return replyTo(order, { errs });
    });
    const first = FIRST_ORDER + options.chats + (stage - 1) * perStage;
    good += await servedAmong(client, ordersFrom(first, perStage), AT_ONCE);

    served.child.kill('SIGUSR2');
    await served.said(new RegExp(`(?:Collected.*?){${stage}}`, 's'));
    const sizes = [
      'nodejs_heap_size_used_bytes',
      'nodejs_external_memory_bytes',
      'process_resident_memory_bytes',
    ];
    const bytes = await Promise.all(sizes.map((name) => metric(url, name)));
    const seconds = ((performance.now() - started) / 1000).toFixed(0);
    rows.push([stage * perStage, good, seconds, ...bytes.map((size) => (size / 1e6).toFixed(1))].map(String));
  }
  printTable(
    ['Turns', 'Got their own checked reply', 'Seconds', 'Heap MB', 'Buffers MB', 'Resident MB'],
    rows,
  );
}

try {
  const url = await served.ready();
  const client = new OpenAI({ baseURL: `${url}/v1`, apiKey: 'none', maxRetries: 0 });
  await crowd(url, client);
  await longRun(url, client);
} finally {
  await upstream.close();
  await served.stop();
}
