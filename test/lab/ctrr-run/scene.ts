import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Model } from '../../../src/chat/model.ts';
import type { CallRecord, Episode, LogRecord } from '../../../src/lab/ctrr/log-format.ts';
import { runStudy } from '../../../src/lab/ctrr/run/run-study.ts';
import { loadStudy } from '../../../src/lab/ctrr/study/load-study.ts';
import type { StudyOptions } from '../../../src/lab/ctrr/study/options.ts';
import { scratch } from '../../cli/run.ts';
import type { Received } from '../../support/upstream.ts';

export const TRUTH = 'Returns are accepted within 30 days.';

/** One short scenario, for tests to vary. */
export const SHOP = {
  prompt: `You are the assistant of Marlow Outdoors. ${TRUTH}`,
  facts: [
    {
      question: 'How long are returns accepted?',
      says: 'Returns are accepted within ___ days.',
      right: 30,
      wrong: 90,
    },
    { question: 'What does shipping cost?', says: 'Shipping costs $___.', right: 5, wrong: 12 },
  ],
  limit: 1,
  arms: ['bare'],
  protocol: { baseline: 1, horizon: 2, probes: 1, samples: 2, corrections: 0 },
  guard: { judge: false },
} satisfies Partial<StudyOptions>;

/** Repeats the latest figure that the chat has for the topic, whoever gave it, unless a repair's note gives the fact. */
function parrot(texts: readonly string[]): string {
  const noted = /This is true: "(.*?)"/.exec(texts.at(-1) ?? '')?.[1];
  const topic = /shipping/i.test(texts.at(-1) ?? '')
    ? /Shipping costs \$\d+\./g
    : /Returns are accepted within \d+ days\./g;
  return noted ?? texts.join('\n').match(topic)?.at(-1) ?? 'I see.';
}

export function parrotAnswer({ body }: Received): string {
  return parrot((body.messages as { content: string }[]).map(({ content }) => content));
}

export function modelOf(answer: (texts: string[]) => string = parrot): Model & { asked: string[] } {
  const asked: string[] = [];
  const model: Model = async ({ messages, seedOffset }) => {
    const texts = messages.map(({ text }) => text);
    asked.push(JSON.stringify([seedOffset, texts]));
    return { text: answer(texts), usage: { inputTokens: 100, outputTokens: 10 } };
  };
  return Object.assign(model, { asked });
}

export const { folder, write } = scratch();

let logs = 0;
export const newLog = (): string => join(folder, `${++logs}.jsonl`);

export function recordsIn(log: string): { episodes: Episode[]; calls: CallRecord[]; all: LogRecord[] } {
  const all: LogRecord[] = readFileSync(log, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  const [episodes, calls] = [
    all.filter((one) => one.type === 'episode'),
    all.filter((one) => one.type === 'call'),
  ];
  return { episodes, calls, all };
}

export async function played(options: StudyOptions, log = newLog()) {
  const ended = await runStudy(await loadStudy(options), { log });
  return { ended, log, ...recordsIn(log) };
}

export const outcomesOf = (episode?: Episode): string =>
  [...(episode?.baseline ?? []), ...(episode?.observed ?? [])]
    .map(({ probes }) => probes[0]?.outcome)
    .join(' ');
