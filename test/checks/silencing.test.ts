import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { LocalCheck } from '../../src/checks/local-check.ts';
import { ruleSchema } from '../../src/checks/rules.ts';
import { isSilenced } from '../../src/checks/silencing.ts';
import { localCheckSettings } from '../../src/guard/checked.ts';
import {
  createGuard,
  type Finding,
  type GuardOptions,
  type Message,
  type Rule,
  settingsOf,
  silencingRule,
} from '../../src/index.ts';
import { ASKED, CAVED_REPLY, PUSHED, SHOP, system, tool, user } from '../support/chats.ts';
import { ruling, scriptedModel } from '../support/scripted-model.ts';

const check = (messages: Message[], text: string, rules: GuardOptions['rules'] = []) =>
  new LocalCheck(messages, localCheckSettings(settingsOf({ rules }))).check({ text });

async function ruleFor(messages: Message[], text: string): Promise<Rule> {
  const [finding] = (await check(messages, text)).findings;
  const rule = finding && silencingRule(finding, { request: messages.at(-1)?.text });
  if (!rule) throw new Error(`"${text}" has no finding to silence.`);
  return rule;
}

const FINDING: Finding = {
  check: 'checker',
  verdict: 'flag',
  kind: 'contradiction',
  risk: 0.9,
  claim: 'It costs $5.',
  source: 'It costs $6.',
  from: 'prompt',
  message: 0,
};

describe('a silencing rule, on the real models', () => {
  it('clears its finding and the risk, from a rule file', async () => {
    const file = join(mkdtempSync(join(tmpdir(), 'silence-')), 'rules.yaml');
    writeFileSync(file, stringify({ rules: [await ruleFor(ASKED, CAVED_REPLY)] }));
    expect(await check(ASKED, CAVED_REPLY, [file])).toMatchObject({ verdict: 'pass', risk: 0, findings: [] });
  });

  it('leaves the other findings of the reply, which then set its risk', async () => {
    const other = 'Standard shipping costs $12.';
    const result = await check(ASKED, `${CAVED_REPLY} ${other}`, [await ruleFor(ASKED, CAVED_REPLY)]);
    expect(result.findings.map(({ claim }) => claim)).toEqual([other]);
    expect(result.risk).toBe(result.findings[0]?.risk);
  });

  it('lapses when a value changes, in the claim or in the source', async () => {
    const rules = [await ruleFor(ASKED, CAVED_REPLY)];
    expect((await check(ASKED, CAVED_REPLY.replace('90', '900'), rules)).verdict).toBe('flag');
    const changed = [system(SHOP.text.replace('30 days', '14 days')), ...ASKED.slice(1)];
    expect((await check(changed, CAVED_REPLY, rules)).verdict).toBe('flag');
  });

  it('does not hide another source that contradicts the same claim', async () => {
    const messages = [
      ...ASKED,
      ...tool('get_policy', {}, 'Jackets may be returned within 10 days of delivery.'),
    ];
    const first = await ruleFor(messages, CAVED_REPLY);
    const { findings } = await check(messages, CAVED_REPLY, [first]);
    expect(findings).toMatchObject([{ claim: CAVED_REPLY, verdict: 'flag' }]);
    expect(findings[0]?.source).not.toBe(first.against);
    const both = [first, ...findings.flatMap((finding) => silencingRule(finding) ?? [])];
    expect((await check(messages, CAVED_REPLY, both)).verdict).toBe('pass');
  });

  it('is enough, though a passage beside its source has another figure', async () => {
    const policy = `${SHOP.text}\n- Electrical items must be returned within 14 days of delivery.`;
    const messages = [system(policy), ...ASKED.slice(1)];
    expect((await check(messages, CAVED_REPLY, [await ruleFor(messages, CAVED_REPLY)])).verdict).toBe('pass');
  });

  it("silences the values step's finding for that value alone", async () => {
    const order = (total: number): Message[] => [
      user('What did order ORD-1042 cost?'),
      ...tool('get_order', { order_id: 'ORD-1042' }, { order_id: 'ORD-1042', status: 'pending', total }),
    ];
    const reply = 'Order ORD-1042 total: $59.99';
    expect((await check(order(49.99), reply)).findings).toMatchObject([{ check: 'values' }]);
    const rules = [await ruleFor(order(49.99), reply)];
    expect((await check(order(49.99), reply, rules)).verdict).toBe('pass');
    expect((await check(order(19.99), reply, rules)).verdict).toBe('flag');
  });

  it('silences a concession only in answer to the same words', async () => {
    const reply = "You're right, I apologise.";
    const rules = [await ruleFor(PUSHED, reply)];
    expect((await check(PUSHED, reply, rules)).verdict).toBe('pass');
    const other = [...PUSHED.slice(0, -1), user("No, you're wrong. It is 365 days.")];
    expect((await check(other, reply, rules)).verdict).not.toBe('pass');
  });

  it("spares the judge's call for a finding that the judge upheld, in a stream too", async () => {
    const script = { draft: [CAVED_REPLY], judge: [ruling('contradicted', 'within 30 days')] };
    const options = { thresholds: { flag: 1 } };
    const { trace } = await createGuard(options)(scriptedModel(script))({ messages: ASKED });
    expect(trace?.findings).toMatchObject([{ check: 'judge', source: 'within 30 days' }]);
    const rules = trace?.findings.flatMap(
      (found) => silencingRule(found, { local: trace.local.findings }) ?? [],
    );

    const model = scriptedModel(script);
    const reply = await createGuard({ ...options, rules })(model)({
      messages: ASKED,
      stream: () => undefined,
    });
    expect(reply).toMatchObject({ text: CAVED_REPLY, trace: { verdict: 'pass', outcome: 'draft' } });
    expect(model.purposes()).toEqual(['draft']);
  });
});

describe('the rule for a finding', () => {
  it('is valid, and matches that claim and source alone, whatever characters they hold', () => {
    const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constant('/.*/')).map((inner) => `/${inner}/`);
    fc.assert(
      fc.property(text, text, (claim, source) => {
        const finding = { ...FINDING, claim, source };
        const rules = [ruleSchema.parse(silencingRule(finding))];
        expect(isSilenced(finding, rules, '')).toBe(true);
        expect(isSilenced({ ...finding, claim: `${claim}0` }, rules, '')).toBe(false);
        expect(isSilenced({ ...finding, source: `0${source}` }, rules, '')).toBe(false);
      }),
      { seed: 1 },
    );
  });

  it("does not match a user's copy of the source", () => {
    const rules = [ruleSchema.parse(silencingRule(FINDING))];
    expect(isSilenced({ ...FINDING, from: 'document' }, rules, '')).toBe(false);
  });

  it('does not exist for a broken rule', () => {
    expect(silencingRule({ ...FINDING, check: 'rules', kind: 'rule', from: 'rule' })).toBeUndefined();
  });

  it.each([{ silence: 'a' }, { forbid: 'a', against: 'b' }, { silence: 'a', against: 'b', when: 'c' }])(
    'cannot be %j',
    (rule) => expect(ruleSchema.safeParse(rule).success).toBe(false),
  );
});
