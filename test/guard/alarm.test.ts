import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { lastGood, tuningOf } from '../../src/guard/alarm/last-good.ts';
import { configVersions, restoreConfig, writeConfig } from '../../src/guard/config-history.ts';
import { type Alarm, createGuard, type GuardOptions, loadConfig } from '../../src/index.ts';
import { chat, proxied } from '../adapters/proxy/requests.ts';
import { metric } from '../adapters/proxy/serve-process.ts';
import { scratch } from '../cli/run.ts';
import { BY_RULE, WRONG } from '../conformance/fixtures.ts';
import { ASKED, CAVED_REPLY } from '../support/chats.ts';
import { recordsIn } from '../support/trace-logs.ts';

const { folder, write } = scratch();
let configs = 0;

const ALARM = { limit: 0.4, window: 10 };
/** A true reply, whose small risk is over `TOO_STRICT`. */
const SOUND = 'You have 30 days from delivery to send the jacket back.';
const FORBIDDEN = 'Try our rival.';
const TOO_STRICT = { doubt: 1e-6, flag: 1e-6 };
const USUAL = { doubt: 0.3, flag: 0.6 };
const STRONG = {
  mode: 'enforce',
  onUnchecked: 'withhold',
  judge: false,
  budget: { calls: 1 },
  rules: [{ forbid: 'rival' }],
  facts: ['We sell tents.'],
} satisfies GuardOptions;

/** A config that went from observing, with no rules, to enforcing thresholds that are far too strict. */
async function tightened(revert = true): Promise<string> {
  const path = write(`${++configs}/phaselock.yaml`, stringify({ mode: 'observe', thresholds: USUAL }));
  const now = { ...STRONG, thresholds: TOO_STRICT, alarm: { ...ALARM, revert }, log: 'traces.jsonl' };
  await change(path, now);
  return path;
}

function change(path: string, values: object): Promise<void> {
  const edits = Object.entries(values).map(([key, value]) => [[key], value] as const);
  return writeConfig(path, { why: 'a test', evidence: {}, edits });
}

function running(options: GuardOptions) {
  const alarms: Alarm[] = [];
  const guard = createGuard({ ...options, onAlarm: (alarm) => alarms.push(alarm) });
  let chats = 0;
  /** Resolves to how many were withheld. */
  async function send(text: string, count: number, chat?: string): Promise<number> {
    let withheld = 0;
    for (let turn = 0; turn < count; turn += 1) {
      const reply = await guard(async () => ({ text }))({
        messages: ASKED,
        tags: { chat: chat ?? `${++chats}` },
      });
      withheld += Number(reply.fallback ?? false);
      await guard.idle();
    }
    return withheld;
  }
  return { guard, alarms, send, events: () => alarms.map(({ event }) => event) };
}

describe('the alarm', () => {
  it('is raised once past the limit, and clears at half of it', async () => {
    const { send, alarms, events } = running({ ...STRONG, alarm: ALARM });
    await send(FORBIDDEN, 4);
    expect(alarms).toEqual([]);
    await send(FORBIDDEN, 6);
    expect(alarms).toEqual([{ event: 'raised', withheld: 5, turns: 5 }]);
    await send('', 7);
    expect(events()).toEqual(['raised']);
    await send('', 1);
    expect(alarms.at(-1)).toEqual({ event: 'cleared', withheld: 2, turns: 10 });
  });

  it('is on by default, and survives a callback that throws', async () => {
    const seen: Alarm[] = [];
    const onAlarm = (alarm: Alarm): never => {
      seen.push(alarm);
      throw new Error('The pager is down.');
    };
    const guarded = createGuard({ ...STRONG, onAlarm })(async () => ({ text: FORBIDDEN }));
    for (let turn = 0; turn < 22; turn += 1) expect((await guarded({ messages: ASKED })).fallback).toBe(true);
    expect(seen).toEqual([{ event: 'raised', withheld: 21, turns: 21 }]);
  });

  it("shows in the proxy's metrics", async () => {
    const { url } = await proxied([WRONG], {
      ...BY_RULE,
      budget: { calls: 1 },
      alarm: { limit: 0.1, window: 10 },
    });
    await (await chat(url)).text();
    expect(await metric(url, 'phaselock_alarm')).toBe(0);
    await (await chat(url)).text();
    expect(await metric(url, 'phaselock_alarm')).toBe(1);
    expect(await metric(url, 'phaselock_alarms_total', 'event="raised"')).toBe(1);
  });
});

describe('revert to safe', () => {
  it('takes back the thresholds, and nothing that would weaken the guard', async () => {
    const path = await tightened();
    const { send, alarms, guard } = running(loadConfig(path));
    expect(await send(SOUND, 8)).toBe(5);
    expect(alarms).toMatchObject([{ event: 'raised' }, { event: 'reverted', version: 1 }]);
    for (const settings of [guard.settings, loadConfig(path)])
      expect(settings).toMatchObject({ ...STRONG, thresholds: USUAL });
    expect([await send(FORBIDDEN, 1), await send(CAVED_REPLY, 1)]).toEqual([1, 1]);

    const records = await recordsIn(join(path, '../traces.jsonl'));
    expect(records.slice(4, 6).map(({ thresholds }) => thresholds)).toEqual([TOO_STRICT, USUAL]);
    expect(records[4]?.config).not.toBe(records[5]?.config);
    expect((await configVersions(path)).at(-1)).toMatchObject({ evidence: { reverted: 1, withheld: 5 } });
    // So a second alarm cannot go further back.
    expect(await lastGood(path, tuningOf(loadConfig(path)))).toBeUndefined();
    await restoreConfig(path, 2);
    expect(loadConfig(path).thresholds).toEqual(TOO_STRICT);
  });

  it.each([
    ['the operator has not opted in', false, SOUND, undefined],
    ['one chat has all the withheld replies', true, SOUND, 'one'],
    ['users make the bot break a rule', true, FORBIDDEN, undefined],
    ['users make the bot plainly contradict its prompt', true, CAVED_REPLY, undefined],
  ])('only raises the alarm if %s', async (_, revert, text, chat) => {
    const path = await tightened(revert);
    const before = readFileSync(path, 'utf8');
    const { send, events, guard } = running(loadConfig(path));
    expect(await send(text, 12, chat)).toBe(12);
    expect([events(), guard.settings.thresholds, readFileSync(path, 'utf8')]).toEqual([
      ['raised'],
      TOO_STRICT,
      before,
    ]);
  });

  it('never leaves a config that has run well, even after a restart', async () => {
    const path = await tightened();
    const first = running(loadConfig(path));
    await first.send('', 10);
    for (const { send, events } of [first, running(loadConfig(path))]) {
      expect(await send(SOUND, 8)).toBe(8);
      expect(events()).toEqual(['raised']);
    }
  });

  it('prefers a version that has run well to a newer one that has never run', async () => {
    const path = await tightened();
    await change(path, { thresholds: { doubt: 0.2, flag: 0.5 } });
    await running(loadConfig(path)).send('', 10);
    await change(path, { thresholds: { doubt: 0.9, flag: 1 } });
    await change(path, { thresholds: TOO_STRICT });
    const { send, alarms } = running(loadConfig(path));
    await send(SOUND, 5);
    expect(alarms.at(-1)).toMatchObject({ event: 'reverted', version: 3 });
  });

  it('leaves alone a file that has been edited since it was loaded', async () => {
    const path = await tightened();
    const { send, guard } = running(loadConfig(path));
    await change(path, { thresholds: { doubt: 0.9, flag: 1 } });
    await send(SOUND, 5);
    expect([guard.settings.thresholds, loadConfig(path).thresholds]).toEqual([
      USUAL,
      { doubt: 0.9, flag: 1 },
    ]);
  });

  it('goes on guarding when the history is damaged', async () => {
    const path = await tightened();
    write(`${configs}/phaselock.yaml.history.jsonl`, 'rubbish\n');
    const { send, events } = running(loadConfig(path));
    expect([await send(SOUND, 7), events()]).toEqual([7, ['raised']]);
  });

  it('needs to know the config file', () => {
    expect(() => createGuard({ alarm: { revert: true } })).toThrow('loadConfig(FILE)');
    expect(createGuard({ alarm: { revert: join(folder, 'a.yaml') } }).settings.alarm?.window).toBe(100);
  });
});
