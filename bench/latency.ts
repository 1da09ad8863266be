import { parseArgs } from 'node:util';
import { z } from 'zod';
import type { Verdict } from '../src/checks/result.ts';
import { localInference } from '../src/models/local-inference.ts';
import { defaultThreads } from '../src/models/options.ts';
import { median } from '../src/stats/quantile.ts';
import { sum } from '../src/stats/vector.ts';
import { withFreshCaches } from './fresh-caches.ts';
import { firstChats, type Turn, withReply } from './long-chats.ts';
import { percent, printTable } from './table.ts';
import { timed } from './timed.ts';
import { timedWriter, type Written } from './timed-writer.ts';

/** The test set's replies need no writing, so more of them fit in the run. */
const SCRIPTED_TURNS_FOR_EACH_WRITTEN = 3;

interface Checked {
  readonly verdict: Verdict;
  readonly checkMs: number;
  readonly tokens: number;
}

const count = z.coerce.number().int().positive();
const options = z
  .object({ chats: count.default(10), turns: count.default(3) })
  .parse(parseArgs({ options: { chats: { type: 'string' }, turns: { type: 'string' } } }).values);

/** Checks a reply at each of `turns` turns after the first, which only fills the caches. */
async function play<Draft extends { text: string }>(
  chat: readonly Turn[],
  turns: number,
  draftFor: (turn: Turn, previous: Turn) => Promise<Draft>,
) {
  const { check } = withFreshCaches();
  const rows = [];
  for (const [at, turn] of chat.slice(0, turns + 1).entries()) {
    const previous = chat[at - 1];
    if (!previous) {
      await check(turn);
      continue;
    }
    const draft = await draftFor(turn, previous);
    const { ms, result } = await timed(() => check({ ...turn, reply: draft.text }));
    rows.push({ ...draft, verdict: result, checkMs: ms });
  }
  return rows;
}

function rowOf<Row extends Checked>(
  name: string,
  rows: readonly Row[],
  modelMs: (row: Row) => number,
): string[] {
  const passing = rows.filter(({ verdict }) => verdict === 'pass');
  const middle = (measure: (row: Row) => number): number => median(passing.map(measure));
  return [
    name,
    `${passing.length} of ${rows.length}`,
    middle(({ tokens }) => tokens).toFixed(0),
    middle(({ checkMs }) => checkMs).toFixed(0),
    middle(modelMs).toFixed(0),
    percent(middle((row) => row.checkMs / modelMs(row))),
  ];
}

const writer = await timedWriter();
const written: (Checked & Written)[] = [];
const scripted: Checked[] = [];
for (const chat of firstChats().slice(0, options.chats)) {
  written.push(
    ...(await play(chat, options.turns, ({ messages }, previous) =>
      writer.write(withReply(previous), messages),
    )),
  );
  scripted.push(
    ...(await play(chat, options.turns * SCRIPTED_TURNS_FOR_EACH_WRITTEN, async ({ reply }) => ({
      text: reply,
      tokens: writer.countTokens(reply),
    }))),
  );
}
await writer.close();
await localInference().close();

const msPerToken = sum(written.map(({ writingMs }) => writingMs)) / sum(written.map(({ tokens }) => tokens));
printTable(
  ['Medians of passing replies', 'Passing', 'Tokens', 'Check, ms', 'Model, ms', 'Check / model'],
  [
    rowOf("SmolLM2-1.7B's, writing alone", written, ({ writingMs }) => writingMs),
    rowOf("SmolLM2-1.7B's, with reading the new messages", written, (row) => row.readingMs + row.writingMs),
    rowOf("The test set's, at that rate of writing", scripted, ({ tokens }) => tokens * msPerToken),
  ],
);
console.log(
  `SmolLM2-1.7B wrote ${(1000 / msPerToken).toFixed(1)} tokens a second on ${defaultThreads()} threads.`,
);
