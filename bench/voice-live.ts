// Whether best-of-4 with a voice brings a live model nearer to it, by measures that the scorer does not use:
//   npx tsx bench/voice-live.ts TURNS_FILE [--development] [--threads N]
// Each turn is added to the file, so that a run that is stopped can go on.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Message } from '../src/chat/message.ts';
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
const PROMPTS = {
  development: `Do you sell gift cards?|My order arrived late.|Which coffee is good for beginners?|Can I change my delivery day?
  |The bag was torn when it came.|Thanks, the coffee was great!|Do you have oat milk?|How do I make cold brew?
  |I forgot my password.|Can I bring my dog?|What goes well with an espresso?|I was charged twice.|Is there free wifi?
  |Can I book a table for six?|My latte was cold.|Do you run tasting classes?|I'd like to cancel my order.
  |Are you hiring?`,
  test: `What time do you close today?|Is the decaf any good?|My parcel never showed up.|Can I pay with cash?
  |Which beans suit a French press?|I got the wrong grind.|Do you have anything vegan?|Can I pause my subscription?
  |Your new blend is lovely.|How long do beans stay fresh?|Is there parking nearby?|Do you do student discounts?
  |I left my umbrella at your place.|Can I order ahead?|What's the difference between a flat white and a latte?
  |My discount code isn't working.|Do you ship abroad?|Can I work from your cafe all afternoon?|The mug arrived chipped.
  |Could you cater our office party?|What's your strongest drink?|Do you have a loyalty card?|I moved house last week.
  |Are your cups recyclable?|Where do your beans come from?|Can kids have something here?|The queue was far too long.
  |Do you sell grinders?|What should I get my dad for his birthday?|Can I have a receipt, please?|Is the shop step-free?
  |My coffee tastes bitter at home.|Do you serve breakfast?|Can I bring my own cup?|Are you open on holidays?
  |I'm allergic to nuts.|What's new this month?|Can you make it extra hot?|Your barista was so kind today.
  |How do I get a refund?|Do you have iced drinks?|Should I keep beans in the fridge?|Can I send coffee as a gift?
  |The app keeps crashing.|Is there seating outside?|Do you serve tea too?|I'd like a bigger bag next time.|Hello!`,
};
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
  options: { development: { type: 'boolean' }, threads: { type: 'string' } },
});
const [file] = positionals;
if (!file) throw new Error('Usage: tsx bench/voice-live.ts TURNS_FILE [--development] [--threads N]');
const threads = values.threads ? Number(values.threads) : undefined;
const prompts = PROMPTS[values.development ? 'development' : 'test'].split(/\s*\|/);
const examples = await readTable(packageFile('examples/voice.jsonl'), { text: { type: 'text' } });
const voice = await learnVoice({ examples }, localEncoder({ threads }));
const model = localModel({ name: '360M', seed: 1, maxTokens: 48, threads });
const shared = { voice, judge: false as const, models: { threads } };
// The budget leaves no call for a repair, so this is selection alone.
const selecting = createGuard({
  ...shared,
  candidates: CANDIDATES,
  budget: { calls: CANDIDATES, timeMs: 600_000 },
})(model);
const restyling = createGuard({ ...shared, budget: { timeMs: 600_000 } })(model);

interface Turn {
  readonly group: string;
  readonly samples: readonly string[];
  readonly selected: string;
  readonly restyled: string;
}

const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
const turns = lines.map((line): Turn => JSON.parse(line));
for (const prompt of prompts.slice(turns.length)) {
  const messages: Message[] = [
    { role: 'system', text: SYSTEM },
    { role: 'user', text: prompt },
  ];
  const { text: selected, trace } = await selecting({ messages });
  const samples = trace?.candidates.map(({ text }) => text ?? '') ?? [];
  turns.push({ group: prompt, samples, selected, restyled: (await restyling({ messages })).text });
  appendFileSync(file, `${JSON.stringify(turns.at(-1))}\n`);
}
await model.close();

const otherSamples = (group: string): string =>
  turns.flatMap((turn) => (turn.group === group ? [] : turn.samples)).join(' ') || SYSTEM;
const measures: Record<string, (text: string, group: string) => number> = {
  'Character triples, bits gained (higher is nearer)': (text, group) =>
    characterGain(text, otherSamples(group)),
  "Grades from the voice's reading level (lower is nearer)": (text) =>
    Math.abs(grade(text) - grade(REFERENCE)),
};
console.log(
  `${turns.length} prompts. Each figure is less that of one sample, taken as the mean of the ${CANDIDATES}.\n`,
);
printTable(
  ['Measure (95% interval)', `Best of ${CANDIDATES}`, 'Restyled, as by default'],
  Object.entries(measures).map(([name, measure]) => [
    name,
    ...(['selected', 'restyled'] as const).map((arm) => {
      const rows = turns.map(({ group, samples, [arm]: sent }) => ({
        group,
        change: measure(sent, group) - mean(samples.map((sample) => measure(sample, group))),
      }));
      const { value, low, high } = bootstrapByGroup(rows, (drawn) => mean(drawn.map(({ change }) => change)));
      return `${value.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)})`;
    }),
  ]),
);
