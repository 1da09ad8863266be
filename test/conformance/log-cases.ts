import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { withTags } from '../../src/guard/tags.ts';
import { recordsIn } from '../support/trace-logs.ts';
import { KEY } from './driver.ts';
import { RIGHT, type Setting, SYSTEM, scene } from './fixtures.ts';

export function logCases(setting: Setting): void {
  it.for(['enforce', 'observe'] as const)('logs each turn with its own tags, in %s mode', async (mode) => {
    const folder = mkdtempSync(join(tmpdir(), 'phaselock-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const log = join(folder, 'traces.jsonl');
    const { ask } = await scene(setting, [RIGHT], { mode, log });
    for (const group of ['free', 'paid']) await withTags({ group }, () => ask());
    await vi.waitUntil(async () => (await recordsIn(log).catch(() => [])).length === 2, 120_000);

    // Tags reach another process as headers, which the proxy's own tests send.
    const groups = setting.driver.name.startsWith('proxy') ? [undefined, undefined] : ['free', 'paid'];
    const records = await recordsIn(log);
    expect(records.map(({ group }) => group).sort()).toEqual(groups);
    expect(records[0]).toMatchObject({
      messages: [{ role: 'system', text: SYSTEM }, { role: 'user' }],
      trace: { mode, verdict: 'pass', candidates: [{ text: RIGHT }] },
    });
    expect(readFileSync(log, 'utf8')).not.toContain(KEY);
  });
}
