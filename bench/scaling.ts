import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import type { Message } from '../src/chat/message.ts';
import { localInference } from '../src/models/local-inference.ts';
import { median } from '../src/stats/quantile.ts';
import { seededRandom } from '../src/stats/random.ts';
import { mean } from '../src/stats/vector.ts';
import { type Checker, withFreshCaches } from './fresh-caches.ts';
import { firstChats, type Turn, withReply } from './long-chats.ts';
import { printTable } from './table.ts';
import { timed } from './timed.ts';
import { timedCommand } from './timed-command.ts';

const PARTS = 10;
const ADDED_TURNS = 90;
const STALL_RESOLUTION_MS = 5;

interface Cost {
  readonly ms: number;
  readonly stallMs?: number;
}

interface Comparison<Measured = Cost> {
  readonly name: string;
  readonly small: readonly Measured[];
  readonly large: readonly Measured[];
}

const { size } = z
  .object({ size: z.coerce.number().positive().max(1).default(1) })
  .parse(parseArgs({ options: { size: { type: 'string' } } }).values);
const scaled = (usual: number): number => Math.ceil(usual * size);
const chats = firstChats();
const turnOf = (chat: readonly Turn[], number: number): Turn => chat[number - 1] as Turn;

async function costOf({ check }: Checker, turn: Turn): Promise<Cost> {
  const delays = monitorEventLoopDelay({ resolution: STALL_RESOLUTION_MS });
  delays.enable();
  const { ms } = await timed(() => check(turn));
  // A stall is recorded only at the tick after it.
  await sleep(2 * STALL_RESOLUTION_MS);
  delays.disable();
  return { ms, stallMs: delays.max / 1e6 };
}

/** Ten parts one by one, then all at once, so that the large case is ten times the mean small one. */
async function tenfold<Item, Measured>(
  name: string,
  items: readonly Item[],
  measure: (items: readonly Item[]) => Promise<Measured>,
): Promise<Comparison<Measured>> {
  const each = Math.floor(items.length / PARTS);
  const small: Measured[] = [];
  for (let part = 0; part < PARTS; part++)
    small.push(await measure(items.slice(part * each, (part + 1) * each)));
  return { name, small, large: [await measure(items.slice(0, PARTS * each))] };
}

/** The same replies at turns 8 to 12, and at 98 to 102 after ninety turns of other bots' chats. */
async function lateTurns(): Promise<Comparison> {
  const [small, large]: [Cost[], Cost[]] = [[], []];
  for (const chat of chats.slice(0, scaled(chats.length))) {
    const added = chats
      .filter((other) => other !== chat)
      .flatMap((other) =>
        other.map((turn, at) => withReply(turn).slice((other[at - 1]?.messages.length ?? 0) + 1)),
      )
      .slice(0, ADDED_TURNS)
      .flat();
    const later = (turn: Turn): Turn => ({ ...turn, messages: turn.messages.toSpliced(1, 0, ...added) });
    const [early, late] = [withFreshCaches(), withFreshCaches()];
    await early.check(turnOf(chat, 7));
    await late.check(later(turnOf(chat, 7)));
    for (const turn of chat.slice(7, 12)) {
      small.push(await costOf(early, turn));
      large.push(await costOf(late, later(turn)));
    }
  }
  return { name: 'Turn 100 against turn 10, earlier turns cached', small, large };
}

function proseContext(): Promise<Comparison> {
  const paragraphs = chats
    .flat()
    .map(({ messages, reply }) => `${messages.findLast(({ role }) => role === 'user')?.text}\n${reply}`);
  const used = paragraphs.slice(0, PARTS * scaled(paragraphs.length / PARTS));
  const { messages, reply } = turnOf(chats.flat(), 1);
  return tenfold(`Context of prose (to ${thousands(used.join('\n\n'))}), uncached`, used, (part) =>
    costOf(withFreshCaches(), {
      messages: [{ role: 'system', text: part.join('\n\n') }, ...messages.slice(1)],
      reply,
    }),
  );
}

function toolContext(): Promise<Comparison> {
  const random = seededRandom(1);
  const orders = Array.from({ length: PARTS * scaled(300) }, (_, at) => ({
    order_id: `ORD-${10_000 + at}`,
    item: random.pick(['Desk lamp', 'Kettle', 'Wool rug', 'Bookshelf', 'Armchair']),
    status: random.pick(['packed', 'shipped', 'delivered', 'returned']),
    total: random.integer(500, 90_000) / 100,
    placed_on: new Date(Date.UTC(2026, 0, random.integer(1, 365))).toISOString().slice(0, 10),
  }));
  return tenfold(
    `Context of tool JSON (to ${thousands(JSON.stringify(orders))}), uncached`,
    orders,
    (part) => {
      const messages: Message[] = [
        { role: 'user', text: 'Where is my first order?' },
        { role: 'assistant', text: '', toolCalls: [{ id: 'call', name: 'list_orders', arguments: '{}' }] },
        { role: 'tool', text: JSON.stringify({ orders: part }), toolCallId: 'call' },
      ];
      const [order] = part;
      const reply = `Order ${order?.order_id} was ${order?.status}. It came to $${order?.total.toFixed(2)}.`;
      return costOf(withFreshCaches(), { messages, reply });
    },
  );
}

function longReply(): Promise<Comparison> {
  const turns = chats.flat().slice(1, 1 + PARTS * scaled(4));
  const replies = turns.map(({ reply }) => reply);
  const opening = turnOf(chats.flat(), 1);
  return tenfold(`Reply (to ${thousands(replies.join('\n\n'))})`, replies, async (part) => {
    const checker = withFreshCaches();
    await checker.check(opening);
    return costOf(checker, { ...opening, reply: part.join('\n\n') });
  });
}

function thousands(text: string): string {
  return `${(text.length / 1000).toFixed(1)}k characters`;
}

// The command runs first, since a child process starts with its parent's size as its peak.
// This run downloads and converts whatever the cache lacks.
await timedCommand([]);
const firstEver = await timedCommand([], { unconverted: true });
const file = await tenfold(
  `File through \`phaselock check\` (to ${PARTS * scaled(8)} replies), after start-up`,
  chats.map((chat) => withReply(turnOf(chat, scaled(8)))),
  timedCommand,
);
const comparisons: Comparison[] = [
  await lateTurns(),
  await proseContext(),
  await toolContext(),
  await longReply(),
  file,
];
await localInference().close();

printTable(
  ['Grown tenfold', 'Small, ms', 'Large, ms', 'Large / small', 'Longest stall, ms'],
  comparisons.map(({ name, small, large }) => {
    const meanMs = (costs: readonly Cost[]): number => mean(costs.map(({ ms }) => ms));
    const stalls = [...small, ...large].flatMap(({ stallMs }) => stallMs ?? []);
    return [
      name,
      meanMs(small).toFixed(0),
      meanMs(large).toFixed(0),
      `${(meanMs(large) / meanMs(small)).toFixed(2)}×`,
      stalls.length > 0 ? Math.max(...stalls).toFixed(0) : '',
    ];
  }),
);

const runs = [...file.small, ...file.large];
const seconds = (ms: number): string => (ms / 1000).toFixed(1);
const megabytes = (kilobytes: number): string => ((kilobytes * 1024) / 1e6).toFixed(0);
printTable(
  ['Process', 'Launch to first verdict, s', 'Peak memory, MB'],
  [
    [
      '`phaselock check`',
      seconds(median(runs.map(({ startMs }) => startMs))),
      megabytes(Math.max(...runs.map(({ peakKilobytes }) => peakKilobytes))),
    ],
    [
      'The same, converting the downloaded model',
      seconds(firstEver.startMs),
      megabytes(firstEver.peakKilobytes),
    ],
    ['This benchmark, after all the other checks', '', megabytes(process.resourceUsage().maxRSS)],
  ],
);
