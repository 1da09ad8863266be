import { describe, expect, it } from 'vitest';
import { currentFields } from '../../src/chat/anchors.ts';
import { evidenceOf } from '../../src/chat/evidence.ts';
import type { Message } from '../../src/chat/message.ts';
import { fromOpenAIMessages } from '../../src/chat/openai-messages.ts';
import { bot, system, tool, user } from '../support/chats.ts';

function standing(messages: Message[]): string[] {
  const evidence = evidenceOf(messages);
  return evidence.sources.flatMap((source) =>
    source.record ? currentFields(source, evidence).map(({ key, text }) => `${key}=${text}`) : source.span,
  );
}

describe('evidence', () => {
  it('drops what a newer result replaced, and what the bot said of it', () => {
    const current = standing([
      ...tool('get_order', { order_id: 'A17' }, { order_id: 'A17', status: 'pending', total: 40 }),
      bot('Order A17 is pending.'),
      ...tool('cancel_order', { order_id: 'A17' }, { status: 'cancelled' }),
    ]);
    expect(current).toEqual(['order id=A17', 'total=40', 'status=cancelled']);
  });

  it('lets no error, other record or other query replace a record', () => {
    const current = standing([
      ...tool('get_order', { order_id: 'A17' }, { order_id: 'A17', status: 'pending' }),
      ...tool('cancel_order', { order_id: 'A17' }, { error: 'locked', status: 'failed' }),
      ...tool('get_order', { order_id: 'B20' }, { order_id: 'B20', status: 'shipped' }),
      ...tool('search', { date: '2026-05-01' }, [{ flight_number: 'HA12', price: 80 }]),
      ...tool('search', { date: '2026-05-02' }, [{ flight_number: 'HA12', price: 95 }]),
    ]);
    expect(current).toEqual(
      expect.arrayContaining(['status=pending', 'status=shipped', 'price=80', 'price=95']),
    );
  });

  it('keeps a rule together with its exception', () => {
    const rule = `${'Opened items of any kind, whatever their price, '.repeat(3)}cannot be returned. However, faulty ones can.`;
    expect(standing([system(`${rule}\nShipping is $5.`)])).toEqual([rule, 'Shipping is $5.']);
  });

  it('reads cents as money, and long strings as prose', () => {
    const passage = `${'The plan covers a good deal. '.repeat(5)}Refunds take nine days.`;
    const current = standing(tool('lookup', {}, { fee_cents: 1250, passage }));
    expect(current[0]).toBe('fee=12.50');
    expect(current.at(-1)).toContain('Refunds take nine days.');
  });

  it("tells a pasted document from a user's own words", () => {
    const kinds = evidenceOf([
      user('Hello there.'),
      user(`Summarise this:\n${'The lease runs for a year.\n'.repeat(12)}`),
    ]).sources.map(({ kind }) => kind);
    expect([...new Set(kinds)]).toEqual(['user', 'document']);
  });

  it('reads OpenAI messages of every shape', () => {
    const messages = fromOpenAIMessages([
      { role: 'developer', content: [{ type: 'text', text: 'Be brief.' }] },
      {
        role: 'user',
        content: [
          { type: 'image_url', image_url: { url: 'data:,' } },
          { type: 'text', text: 'This?' },
        ],
      },
      {
        role: 'assistant',
        content: null,
        tool_calls: [{ id: '1', function: { name: 'look', arguments: { at: 1 } } }],
      },
      { role: 'tool', tool_call_id: '1', content: [{ type: 'jacket', price: 5 }] },
    ]);
    expect(messages).toMatchObject([
      { role: 'system', text: 'Be brief.' },
      { role: 'user', text: 'This?' },
      { role: 'assistant', text: '', toolCalls: [{ name: 'look', arguments: '{"at":1}' }] },
      { role: 'tool', text: '[{"type":"jacket","price":5}]' },
    ]);
  });
});
