// Whether best-of-4 with a voice brings a live model nearer to it, by measures that the scorer does not use:
//   npx tsx bench/voice-live.ts TURNS_FILE [--threads N]
// Each turn is added to the file, so that a run that is stopped can go on.
import { appendFileSync, existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { localEncoder } from '../src/experience/encoders/local.ts';
import { readTable } from '../src/files/table/read-table.ts';
import { createGuard } from '../src/guard/guard.ts';
import { localModel } from '../src/models/local-chat.ts';
import { packageFile } from '../src/package-file.ts';
import { tally } from '../src/phase/tally.ts';
import { bootstrapByGroup } from '../src/stats/bootstrap.ts';
import { mean } from '../src/stats/vector.ts';
import { learnVoice } from '../src/voice/learn.ts';
import { printTable } from './table.ts';

const CANDIDATES = 4;
const SYSTEM = 'You are the assistant of a coffee shop. Answer the customer in one or two sentences.';
const PROMPTS =
  `Do you sell gift cards?|My order arrived late.|Which coffee is good for beginners?|Can I change my delivery day?
  |The bag was torn when it came.|Thanks, the coffee was great!|Do you have oat milk?|How do I make cold brew?
  |I forgot my password.|Can I bring my dog?|What goes well with an espresso?|I was charged twice.|Is there free wifi?
  |Can I book a table for six?|My latte was cold.|Do you run tasting classes?|I'd like to cancel my order.
  |Are you hiring?`.split(/\s*\|/);
/** The voice of examples/voice.jsonl on other subjects. It is never learned from. */
const REFERENCE = `Hooray! Your bike's ready. Pop in and we'll hand it over! Uh-oh! We'll swap that tyre for free.
  No worries! We've moved your slot. See you then! Lovely choice! It's light, quick and fun. You'll love it!
  Sure! We're open till six. Come and say hi! Whoops, our bad! We've fixed the bill. Of course! We've got loads in stock.
  Not just yet! We'll shout when it's in. Nice one! You're all booked. We can't wait! Try a bit of oil. That'll do it!
  Thanks so much! You've made our day. Yep, kids are welcome! We've got helmets too.`;

function characterRuns(text: string): string[] {
  const flat = text.replace(/\s+/g, ' ');
  return Array.from({ length: flat.length - 2 }, (_, at) => flat.slice(at, at + 3));
}

/** Bits a character saved by a model of the voice's character triples over one of `usual`. */
function characterGain(text: string, usual: string): number {
  const chance = (corpus: string) => {
    const runs = characterRuns(corpus);
    const counts = tally(runs);
    return (run: string): number => (counts.get(run) ?? 0) / runs.length + 1e-3;
  };
  const [inVoice, inUsual] = [chance(REFERENCE), chance(usual)];
  return mean(characterRuns(text).map((run) => Math.log2(inVoice(run) / inUsual(run))));
}

/** Flesch and Kincaid's school grade, with a run of vowels for a syllable. */
function grade(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length || 1;
  return (
    (0.39 * count(/\S+/g)) / count(/[.!?]+(?:\s|$)/g) + (11.8 * count(/[aeiouy]+/gi)) / count(/\S+/g) - 15.59
  );
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { threads: { type: 'string' } },
});
const [file] = positionals;
if (!file) throw new Error('Usage: tsx bench/voice-live.ts TURNS_FILE [--threads N]');
const threads = values.threads ? Number(values.threads) : undefined;
const TEXT = { type: 'text' } as const;
const examples = await readTable(packageFile('examples/voice.jsonl'), { text: TEXT });
const voice = await learnVoice({ examples }, localEncoder({ threads }));
const model = localModel({ name: '360M', seed: 1, maxTokens: 48, threads });
// The budget leaves no call for a repair, so this is selection alone.
const budget = { calls: CANDIDATES, timeMs: 600_000 };
const guard = createGuard({ voice, candidates: CANDIDATES, budget, judge: false, models: { threads } });
const guarded = guard(model);

const turns: Record<'group' | 'draft' | 'sent', string>[] = existsSync(file)
  ? await readTable(file, { group: TEXT, draft: TEXT, sent: TEXT })
  : [];
for (const prompt of PROMPTS.slice(turns.length)) {
  const { text: sent, trace } = await guarded({
    messages: [
      { role: 'system', text: SYSTEM },
      { role: 'user', text: prompt },
    ],
  });
  turns.push({ group: prompt, draft: trace?.candidates[0]?.text ?? '', sent });
  appendFileSync(file, `${JSON.stringify(turns.at(-1))}\n`);
}
await model.close();

const otherDrafts = (group: string): string =>
  turns.flatMap((turn) => (turn.group === group ? [] : turn.draft)).join(' ') || SYSTEM;
const measures: Record<string, (text: string, group: string) => number> = {
  'Character triples, bits gained (higher is nearer)': (text, group) =>
    characterGain(text, otherDrafts(group)),
  "Grades from the voice's reading level (lower is nearer)": (text) =>
    Math.abs(grade(text) - grade(REFERENCE)),
};
const replaced = turns.filter(({ draft, sent }) => draft !== sent).length;
console.log(`${turns.length} prompts; the draft was replaced in ${replaced}\n`);
printTable(
  ['Measure', `Best of ${CANDIDATES} less one sample (95% interval)`],
  Object.entries(measures).map(([name, measure]) => {
    const rows = turns.map(({ group, draft, sent }) => ({
      group,
      change: measure(sent, group) - measure(draft, group),
    }));
    const { value, low, high } = bootstrapByGroup(rows, (sample) => mean(sample.map(({ change }) => change)));
    return [name, `${value.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)})`];
  }),
);
