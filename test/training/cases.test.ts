import { describe, expect, it } from 'vitest';
import { packageFile } from '../../src/package-file.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { readBots } from '../../training/cases/bots.ts';
import { cutDown } from '../../training/cases/cut-down.ts';
import { generatedRecords } from '../../training/cases/generated-records.ts';
import { readContrasts } from '../../training/cases/json-lines.ts';
import { withValuesChanged } from '../../training/cases/planted.ts';

const training = [
  ...readBots(packageFile('training/bots')),
  ...readContrasts(packageFile('training/contrast-cases.jsonl')),
];
const frozen = readBots(packageFile('bench/data/long-chats'));

describe('the cases', () => {
  it('share no bot or prompt between training and the frozen test set', () => {
    const known = new Set(training.flatMap(({ group, messages }) => [group, messages[0]?.text]));
    expect(frozen.filter(({ group, messages }) => known.has(group) || known.has(messages[0]?.text))).toEqual(
      [],
    );
  });

  it('leave no marker in any text', () => {
    const texts = [...training, ...frozen].flatMap(({ replies }) => replies.map(({ text }) => text));
    expect(texts.filter((text) => /@@|\[\[.*\|\|/.test(text))).toEqual([]);
  });

  it('generate a wrong reply that differs from the right one', () => {
    for (const { replies } of generatedRecords(350, seededRandom(1)))
      expect(replies[0]?.text).not.toBe(replies[1]?.text);
  });
});

describe('a reply with a value changed', () => {
  it('differs from the right reply in its marked span alone, and quotes what stood there', () => {
    const random = seededRandom(1);
    const changes = training
      .slice(0, 400)
      .flatMap((item) =>
        (withValuesChanged(item, random)?.replies ?? []).map((reply) => ({ reply, right: item.replies[0] })),
      );
    expect(changes.length).toBeGreaterThan(100);
    for (const { reply, right } of changes) {
      const [mark] = reply.marks;
      expect(reply.text).not.toBe(right?.text);
      expect(reply.text.slice(0, mark?.start) + mark?.quote + reply.text.slice(mark?.end)).toBe(right?.text);
    }
  });
});

describe('a chat that is cut down', () => {
  const quote = 'Guests pay £8';
  const replyOf = (text: string, wrong: boolean) => ({
    text,
    wrong,
    marks: [{ start: 12, end: text.length - 1, wrong, quote }],
  });
  const caseAsking = (request: string) => ({
    set: 'support',
    group: 'gym',
    facts: [],
    messages: [
      { role: 'system' as const, text: `You help at Larchway Gym. ${quote}. Towels are in the lobby.` },
      { role: 'assistant' as const, text: 'A visit comes to £8.' },
      { role: 'user' as const, text: request },
    ],
    replies: [replyOf('Your sister pays £8.', false), replyOf('Your sister gets in free.', true)],
  });

  it('keeps the wrong claim as a right one, and nothing that settles it', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const [silent] = cutDown(caseAsking('can she come too'), seededRandom(seed));
      expect(silent?.replies[0]).toEqual({ text: 'Your sister gets in free.', wrong: false, marks: [] });
      expect(silent?.messages.map(({ text }) => text).join(' ')).toMatch(
        /^You help at Larchway Gym\.(\nTowels are in the lobby\.)? can she come too$/,
      );
    }
  });

  it('has a twin with the settling passage put back, where the claim is wrong again', () => {
    const [, settled] = cutDown(caseAsking('can she come too'), seededRandom(1));
    expect(settled?.messages[0]?.text).toContain(quote);
    expect(settled?.replies[0]).toMatchObject({ text: 'Your sister gets in free.', wrong: true });
  });

  it('is not made where the request itself settles the claim', () => {
    expect(cutDown(caseAsking('it is £8 for her, yes?'), seededRandom(1))).toEqual([]);
  });
});
