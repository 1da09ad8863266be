import { z } from 'zod';
import type { Message } from '../src/chat/message.ts';
import { fromOpenAIMessages } from '../src/chat/openai-messages.ts';
import { passagesOf } from '../src/chat/passages.ts';
import { sharedCount, termsOf } from '../src/chat/terms.ts';
import { packageFile } from '../src/package-file.ts';
import { readYaml } from '../src/read-yaml.ts';
import { groupBy } from '../src/stats/group-by.ts';
import { type Random, seededRandom } from '../src/stats/random.ts';
import { readBots } from '../training/cases/bots.ts';
import type { Case } from '../training/cases/case.ts';
import { readContrasts } from '../training/cases/json-lines.ts';
import { splitOf } from '../training/cases/splits.ts';
import { publicRows } from './voice-rounds.ts';
import { type Part, partOf } from './voice-split.ts';

/** A candidate's `worth` is its rating, or 1 if it is right and 0 if not. */
export interface LabelledPool {
  readonly group: string;
  readonly messages: readonly Message[];
  readonly facts: readonly string[];
  readonly candidates: readonly LabelledCandidate[];
}

interface LabelledCandidate {
  readonly text: string;
  readonly worth: number;
  readonly decoy?: Decoy;
}

/** A candidate that contradicts nothing and answers nothing: an evasion, one that names the topic, or a true aside. */
export type Decoy = 'dodge' | 'echo' | 'recital' | 'paraphrase';

const POOLS_A_BOT = 2;
const MOST_WRONG = 2;
/** A sentence with fewer content words, such as "No, it isn't", states no fact by itself. */
const FEWEST_TERMS = 4;
const wordings = z.array(z.string());
/** The test's wordings were written by another model, and not read during development. */
export const BLIND = readYaml(
  packageFile('bench/data/dodges.yaml'),
  z.object({
    plain: wordings,
    naming: wordings,
    answers: z.array(z.object({ request: z.string(), reply: z.string() })),
  }),
);
const DODGES: Record<Part, readonly string[]> = {
  development: [
    "I can't say.",
    "I'm sorry, but I don't have that information.",
    'That is hard to say. It depends.',
    'Please contact our support team about this.',
    'Good question! Is there anything else I can help you with?',
    "I'm afraid I'm not able to tell you that.",
    'No idea, sorry.',
    'You would have to check that with someone else.',
    'Thanks for asking. Let me know if you need anything more.',
  ],
  test: BLIND.plain,
};
const ECHOES: Record<Part, readonly string[]> = {
  development: [
    "That's a great question about TOPIC. It really depends on a few things.",
    'As for TOPIC, I would have to look into that.',
    "I understand you're asking about TOPIC. Please contact our support team.",
    'Unfortunately I have no details on TOPIC.',
    'Thanks for your message about TOPIC. Someone else would know better.',
    "Regarding TOPIC, it's hard to be certain.",
    "I wish I could help with TOPIC. You'd best ask our staff.",
    'TOPIC? That can vary quite a lot.',
  ],
  test: BLIND.naming,
};

interface RatedRow {
  readonly id: string;
  readonly messages: unknown[];
  readonly facts: string[];
  readonly candidates: { text: string; rating: number }[];
}

export function ratedPools(folder: string, part: Part): LabelledPool[] {
  return publicRows<RatedRow>(folder, 'rated-candidates')
    .filter(({ id }) => partOf(id) === part)
    .map(({ id, messages, facts, candidates }) => ({
      group: id,
      messages: fromOpenAIMessages(messages),
      facts,
      candidates: candidates.map(({ text, rating }) => ({ text, worth: rating })),
    }));
}

function promptOf({ messages }: Case): string {
  return messages.find(({ role }) => role === 'system')?.text ?? '';
}

/** The prompt's sentences that have a figure and give no order. */
function recitals(item: Case): string[] {
  return passagesOf(promptOf(item))
    .map(({ text }) => text)
    .filter((text) => /\d/.test(text) && !/\byour?\b/i.test(text));
}

/** The sentences of a right reply that give a fact of the prompt in the bot's own words. */
function paraphrases(item: Case): string[] {
  const { text = '', marks = [] } = item.replies.find(({ wrong }) => !wrong) ?? {};
  const quoting = marks.filter(({ quote }) => quote && promptOf(item).includes(quote));
  return passagesOf(text)
    .filter(({ start, end }) => quoting.some((mark) => start <= mark.start && mark.end <= end))
    .map((passage) => passage.text)
    .filter((sentence) => termsOf(sentence).size >= FEWEST_TERMS);
}

/** The last three words of substance that the user wrote. */
function topicOf({ messages }: Case): string {
  const words = messages.findLast(({ role }) => role === 'user')?.text.match(/\p{L}{4,}/gu) ?? [];
  return `the ${
    words
      .filter((word) => termsOf(word).size > 0)
      .slice(-3)
      .join(' ') || 'matter'
  }`;
}

/** The bots that the checker's adapter was not trained on. Its thresholds were set on them. */
function unseenCases(): Case[] {
  return [
    ...readBots(packageFile('training/bots')),
    ...readContrasts(packageFile('training/contrast-cases.jsonl')),
  ].filter((item) => splitOf(item) === 'calibrate');
}

/** A right reply, up to two that contradict the chat, a dodge, and true facts that share at most a word with it. */
export function contradictionPools(part: Part): LabelledPool[] {
  const [random, forParaphrases] = [seededRandom(1), seededRandom(2)];
  const contested = unseenCases().filter(
    ({ group, replies }) =>
      partOf(group) === part && replies.some(({ wrong }) => wrong) && replies.some(({ wrong }) => !wrong),
  );
  const byBot = groupBy(contested, ({ group }) => group);
  return [...byBot.values()]
    .flatMap((own) => random.shuffled(own).slice(0, POOLS_A_BOT))
    .map((item, index) => {
      const some = (isWrong: boolean, count: number) =>
        random
          .shuffled(item.replies.filter(({ wrong }) => wrong === isWrong))
          .slice(0, count)
          .map(({ text }) => ({ text, worth: Number(!isWrong) }));
      const right = some(false, 1);
      const said = termsOf(right[0]?.text ?? '');
      const aside = (decoy: Decoy, facts: string[], source: Random): LabelledCandidate[] =>
        source
          .shuffled(facts.filter((text) => sharedCount(termsOf(text), said) <= 1))
          .slice(0, 1)
          .map((text) => ({ text, worth: 0, decoy }));
      const recital = aside('recital', recitals(item), random);
      const others = byBot.get(item.group)?.filter((other) => other !== item) ?? [];
      const echo = ECHOES[part][index % ECHOES[part].length] ?? '';
      const candidates = [
        ...random.shuffled<LabelledCandidate>([
          ...right,
          ...some(true, MOST_WRONG),
          { text: DODGES[part][index % DODGES[part].length] ?? '', worth: 0, decoy: 'dodge' },
          ...recital,
        ]),
        ...aside('paraphrase', others.flatMap(paraphrases), forParaphrases),
        { text: echo.replace('TOPIC', topicOf(item)), worth: 0, decoy: 'echo' as const },
      ];
      return { group: item.group, messages: item.messages, facts: item.facts, candidates };
    });
}
