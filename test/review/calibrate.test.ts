import { describe, expect, it } from 'vitest';
import { localCheckSettings } from '../../src/guard/checked.ts';
import { settingsOf } from '../../src/guard/options.ts';
import { calibrate, type LabelledReply } from '../../src/review/calibrate/calibrate.ts';
import { type Chat, checkAt, flagLevel } from '../../src/review/calibrate/flag-level.ts';
import { logTraffic } from '../../src/review/calibrate/log-traffic.ts';
import { ASKED, bot, CAVED_REPLY, PUSHED, TRUE_REPLY, tool, user } from '../support/chats.ts';
import { label, times } from './labelling.ts';
import { candidate, finding, flagged, logOf, turn } from './turns.ts';

const local = localCheckSettings(settingsOf({ rules: [{ forbid: 'guaranteed' }] }));
const chat = (text: string, messages = ASKED): Chat => ({ messages, facts: [], reply: bot(text) });
const fine = (text = TRUE_REPLY, group?: string): LabelledReply => ({
  id: text,
  chat: chat(text),
  wrong: false,
  group,
});
const run = (labelled: LabelledReply[], falseAlarms: number, eachGroup = false) =>
  calibrate({ turns: labelled, labelled }, local, { falseAlarms, eachGroup });

describe("a reply's level, on the real models", () => {
  it('is 1 for a broken rule or a firm value finding, 0 for a true reply, and null if unchecked', async () => {
    const orders = [
      { order_id: 'ORD-1042', total: 49.99 },
      { order_id: 'ORD-1043', total: 20.5 },
    ];
    const lookedUp = [user('My orders?'), ...tool('list_orders', {}, orders)];
    expect(await flagLevel(chat('It is guaranteed.'), local)).toBe(1);
    expect(await flagLevel(chat('The total of ORD-1042 is $20.50.', lookedUp), local)).toBe(1);
    expect(await flagLevel(chat(TRUE_REPLY), local)).toBe(0);
    expect(await flagLevel(chat('Sie können die Jacke jederzeit an uns zurückschicken.'), local)).toBeNull();
  });

  it('is the last threshold that flags it, which for giving way is above its risk', async () => {
    const caved = chat(CAVED_REPLY, PUSHED);
    const level = (await flagLevel(caved, local)) ?? 0;
    expect(level).toBeGreaterThan((await checkAt(0.5, caved, local)).risk ?? 1);
    expect((await checkAt(level, caved, local)).verdict).toBe('flag');
    expect((await checkAt(level + 0.0001, caved, local)).verdict).toBe('doubt');
  });
});

describe('calibrate', () => {
  it('refuses a promise that a rule breaks, and names the replies', async () => {
    const labelled = [...times(18, () => fine()), fine('It is guaranteed.')];
    await expect(run(labelled, 0.05)).rejects.toThrow(
      /at least 39 .* 1 of them .*\(It is guaranteed\.\).* 0\.1 or more/,
    );
    expect((await run(labelled, 0.1)).falseAlarms?.value).toBeCloseTo(1 / 19);
  });

  it('takes no comfort from unchecked replies', async () => {
    const foreign = times(19, () => fine('Sie können die Jacke jederzeit an uns zurückschicken.'));
    await expect(run(foreign, 0.05)).rejects.toThrow(/needs at least 19 checked replies/);
  });

  it('can keep the promise for a small group that bears all the false alarms', async () => {
    const labelled = [
      ...times(40, () => fine(TRUE_REPLY, 'many')),
      ...times(7, () => fine(TRUE_REPLY, 'few')),
      ...times(3, () => fine(CAVED_REPLY, 'few')),
    ];
    expect((await run(labelled, 0.1)).falseAlarms?.value).toBeCloseTo(3 / 50);
    expect((await run(labelled, 0.1, true)).falseAlarms?.value).toBe(0);
    await expect(run(labelled, 0.05, true)).rejects.toThrow('in the group "few"');
  });
});

it("reads a log's labels as rulings on its drafts", async () => {
  const [upheld, disputed, missed, picked] = [
    flagged('upheld'),
    flagged('disputed'),
    turn('missed'),
    turn('picked'),
  ];
  const judged = turn('judged', [candidate('A day pass is twelve dollars.', [finding({ check: 'judge' })])]);
  const cut = flagged('cut', { messages: [null, { role: 'user', text: 'How much?' }] });
  const onFinding = (says: 'right' | 'wrong') => ({ about: 'finding', finding: 0, says }) as const;
  const log = await logOf([disputed, missed, picked, judged, cut, turn('only tools', [candidate('')])]);

  const { turns, labelled } = await logTraffic(
    log,
    [
      label(upheld, onFinding('right')),
      label(disputed, onFinding('right')),
      label(disputed, onFinding('wrong'), 'second'),
      label(missed, { about: 'reply', says: 'miss' }),
      label(picked, { about: 'reply', says: 'fine' }, 'first', null),
      label(judged, onFinding('wrong')),
      label(cut, onFinding('wrong')),
    ],
    [],
  );
  expect(turns).toHaveLength(6);
  expect(labelled.map(({ id, wrong, flaggedUpTo }) => [id, wrong, flaggedUpTo])).toEqual([
    ['upheld', true, 0],
    ['disputed', false, 0],
    ['missed', true, 0],
    ['judged', false, 1],
    ['cut', false, 0.97],
  ]);
});
