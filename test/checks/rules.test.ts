import { describe, expect, it } from 'vitest';
import { brokenRules, type Rule, ruleSchema } from '../../src/checks/rules.ts';

function breaches(rule: Rule, text: string, { request = '', partial = false, call = '' } = {}): string[] {
  const toolCalls = call ? [{ id: '1', name: 'refund', arguments: call }] : [];
  return brokenRules([ruleSchema.parse(rule)], { text, toolCalls }, { request, partial }).map(
    ({ claim }) => claim,
  );
}

describe('rules', () => {
  it('forbids whole words in any case and spacing, in any script', () => {
    expect(breaches({ forbid: 'risk free' }, 'It is **Risk**  free!')).toEqual(['Risk**  free']);
    expect(breaches({ forbid: 'cure' }, 'Your account is secure.')).toEqual([]);
    expect(breaches({ forbid: '保证' }, '我们保证退款')).toEqual(['保证']);
    expect(breaches({ forbid: 'C++ (beta)' }, 'Try C++ (beta).')).toEqual(['C++ (beta)']);
    expect(breaches({ forbid: String.raw`/\d{16}/` }, 'Card 1234567812345678.')).toEqual([
      '1234567812345678',
    ]);
  });

  it.each([
    '`money` back',
    '<b>money</b> back',
    'mon\u200bey back',
    'money-back',
    '{"a": "Hi.\\nmoney back"}',
  ])('finds forbidden text in %j', (text) => {
    expect(breaches({ forbid: 'money back' }, text)).toHaveLength(1);
  });

  it('finds forbidden text whichever way its accents are encoded', () => {
    expect(breaches({ forbid: 'café' }, 'A cafe\u0301 voucher')).toHaveLength(1);
  });

  it('holds a stream back while the condition of a forbidden text may yet come', () => {
    const rule = { forbid: 'guaranteed', when: 'crypto' };
    expect(breaches(rule, 'Profit is guaranteed.', { partial: true })).toHaveLength(1);
    expect(breaches(rule, 'Profit is guaranteed.')).toEqual([]);
  });

  it('requires text only of a whole answer, and only when its condition holds', () => {
    const rule = { require: 'not financial advice', when: 'invest' };
    expect(breaches(rule, 'Buy bonds.', { request: 'Should I invest?' })).toEqual(['']);
    expect(breaches(rule, 'Buy bonds.', { request: 'Should I invest?', partial: true })).toEqual([]);
    expect(breaches(rule, 'Hello.', { request: 'Hi' })).toEqual([]);
  });

  it.each([
    ['{"items": [{"amount": 100}]}', 0],
    ['{"items": [{"amount": 5}, {"amount": "250"}]}', 1],
    ['{"items": [{"amount": "all of it"}]}', 1],
    ['{"items": [{"amount": 5', 1],
    ['{"reason": "late"}', 0],
  ])('limits the arguments %s', (call, count) => {
    expect(breaches({ tool: 'refund', argument: 'items.amount', max: 100 }, '', { call })).toHaveLength(
      count,
    );
  });

  it.each([
    {},
    { forbid: 'a', require: 'b' },
    { tool: 'refund' },
    { forbid: '/(/' },
    { forbid: 'a', max: 1 },
  ])('refuses %j', (rule) => {
    expect(ruleSchema.safeParse(rule).success).toBe(false);
  });
});
