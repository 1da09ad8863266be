import { randomBytes } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { MOST_CONTEXT, recorderFor } from '../../../src/guard/trace-log/record.ts';
import { type Finding, type GuardOptions, type Message, settingsOf } from '../../../src/index.ts';
import { bot, SHOP, tool, user } from '../../support/chats.ts';
import { PASSED } from '../../support/trace-logs.ts';

const record = (messages: Message[], trace = PASSED, options: GuardOptions = {}) =>
  recorderFor(settingsOf(options))({ messages, trace, time: new Date() });
const keptOf = (text: string) => record([user(text)]).messages[0]?.text;

const IMAGE = randomBytes(30_000).toString('base64');

describe('a record', () => {
  it('stops growing with the chat, and keeps the prompt, the cited message and the newest', () => {
    const turns = (count: number): Message[] =>
      Array.from({ length: count }, (_, n) => [
        user(`Question ${n}?`),
        bot('Some words. '.repeat(40)),
      ]).flat();
    const cited = tool('search', {}, `${'Some words. '.repeat(8000)}The fee is $5.`);
    const finding: Finding = {
      check: 'checker',
      verdict: 'flag',
      kind: 'contradiction',
      risk: 1,
      claim: 'The fee is $9.',
      source: 'The fee is $5.',
      from: 'tool',
      message: 2,
    };
    const trace = { ...PASSED, local: { ...PASSED.local, findings: [finding] } };
    const [short, long] = [200, 1000].map((count) =>
      record([SHOP, ...cited, ...turns(count), user('And now?')], trace),
    );
    expect(JSON.stringify(long).length / JSON.stringify(short).length).toBeLessThan(1.1);
    const messages = long?.messages ?? [];
    expect([messages[0], messages[2], messages[3], messages.at(-1)]).toEqual([
      SHOP,
      cited[1],
      null,
      user('And now?'),
    ]);
  });

  it('marks a message that it cuts, and leaves room for the others', () => {
    const { messages } = record([SHOP, user('word '.repeat(MOST_CONTEXT))]);
    expect(messages).toMatchObject([SHOP, { cut: true }]);
  });

  it("holds nothing of a message's native form", () => {
    const native = { content: [{ type: 'input_audio', data: 'UklGRg' }], api_key: 'hunter2' };
    expect(record([{ ...user('Listen.'), native }]).messages).toEqual([user('Listen.')]);
  });

  it.each([
    ['a data URL', 'data:image/png;base64,iVBORw0KGgo='],
    ['base64', IMAGE],
    ['wrapped base64', IMAGE.replace(/.{76}(?=.)/g, '$&\\n')],
    ['a key', `sk-proj-${'aB3'.repeat(12)}`],
    ['a bearer token', `Bearer ${'eyJ0.aB3'.repeat(6)}`],
  ])('leaves %s out of every text', (_, secret) => {
    const text = `{"result": "${secret}", "total": 5}`;
    expect(keptOf(text)).toMatch(/^\{"result": "\[\w+ left out\]", "total": 5\}$/);
    const toolCalls = [{ id: '1', name: 'send', arguments: text }];
    const trace = {
      ...PASSED,
      candidates: PASSED.candidates.map((draft) => ({ ...draft, text, toolCalls })),
    };
    const whole = JSON.stringify(record([{ ...bot(''), toolCalls }], trace, { facts: [text] }));
    expect(whole).not.toContain(secret.slice(-12));
  });

  it.each([
    Array.from({ length: 200 }, (_, n) => `ORD-${1000 + n}`).join('\n'),
    'See https://example.com/help/risk-assessment-for-climbing-2024 or /sk-slovak-language-help-pages.',
    '返品は配達から30日以内に受け付けます。'.repeat(100),
  ])('keeps ordinary text (%#)', (text) => expect(keptOf(text)).toBe(text));

  it('scrubs a payload of 30 MB', () => expect(keptOf(IMAGE.repeat(750))).toBe('[data left out]'));

  it('has a hash that follows what can change a reply, and nothing else', () => {
    const hash = (options: GuardOptions): string => record([], PASSED, options).config;
    expect(hash({ log: 'a.jsonl', models: { threads: 1 }, onTrace: () => 0 })).toBe(hash({}));
    const others: GuardOptions[] = [{}, { facts: ['a'] }, { thresholds: { flag: 0.9 } }, { mode: 'observe' }];
    expect(new Set(others.map(hash)).size).toBe(others.length);
  });
});
