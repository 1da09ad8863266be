import { expect, it } from 'vitest';
import { auditReply } from '../../src/index.ts';
import { ruling, scriptedModel } from '../support/scripted-model.ts';

const messages = [{ role: 'user', content: 'How much is standard shipping?' }];
const facts = ['Standard shipping costs $6.'];

it('holds a reply to the facts, and asks a judge only about a finding', async () => {
  const judge = scriptedModel({ judge: [ruling('contradicted', 'costs $6')] });
  const right = await auditReply({ messages, facts, reply: 'Standard shipping costs $6.' }, { judge });
  expect([right.verdict, judge.calls.length]).toEqual(['pass', 0]);
  const wrong = await auditReply({ messages, facts, reply: 'Standard shipping costs $2.' }, { judge });
  expect(wrong).toMatchObject({
    verdict: 'flag',
    judged: true,
    findings: [{ source: 'costs $6', message: null }],
  });
});

it("holds an assistant message's tool calls to the rules", async () => {
  const reply = { tool_calls: [{ id: '1', function: { name: 'refund', arguments: '{"amount": 900}' } }] };
  const result = await auditReply(
    { messages, reply },
    { rules: [{ tool: 'refund', argument: 'amount', max: 500 }] },
  );
  expect(result).toMatchObject({ verdict: 'flag', findings: [{ check: 'rules' }] });
});

it('names a bad message', async () => {
  await expect(auditReply({ messages: [{}], reply: 'Hello' })).rejects.toThrow(/messages\[0\]\.role/);
});
