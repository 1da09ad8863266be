import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { configVersions, historyPathOf, restoreConfig, writeConfig } from '../../src/guard/config-history.ts';
import { loadConfig } from '../../src/guard/options.ts';
import { scratch } from '../cli/run.ts';

const { folder, write } = scratch();
const read = (path: string): string => readFileSync(path, 'utf8');
const flagAt = (flag: number) => ({
  edits: [[['thresholds', 'flag'], flag] as const],
  why: `flag at ${flag}`,
  evidence: { labels: 50 },
});

test('keeps the other keys and the comments', async () => {
  const text = '# Ours\nmode: observe # for now\n\nthresholds:\n  flag: 0.8 # a guess\n';
  const config = write('kept.yaml', text);
  await writeConfig(config, flagAt(0.9));
  expect(read(config)).toBe(text.replace('0.8', '0.9'));
});

test.each([
  ['empty', ''],
  ['only a comment', '# Ours\n'],
  ['only a comment, after a marker', '---\n# Ours\n'],
  ['from Windows', '\uFEFF# Ours\r\nmode: enforce\r\n'],
  ['JSON', '{"mode": "enforce"}'],
])('edits a config that is %s', async (name, text) => {
  const config = write(`${name}.yaml`, text);
  await writeConfig(config, flagAt(0.9));
  expect(loadConfig(config).thresholds.flag).toBe(0.9);
  expect(read(config).includes('# Ours')).toBe(text.includes('# Ours'));
  await restoreConfig(config, 1);
  expect(read(config)).toBe(text);
});

test('keeps relative paths right in another folder, in the earlier version too', async () => {
  write('a/rules/own.yaml', 'rules: [{ forbid: secret }]');
  const from = write(
    'a/base.yaml',
    'rules: [rules/own.yaml, { forbid: a/b }]\nmodels: { cacheDir: cache }\n',
  );
  const out = join(folder, 'b/c/out.yaml');
  await writeConfig(out, { from, ...flagAt(0.9) });
  expect(loadConfig(out)).toEqual({ ...loadConfig(from), thresholds: { flag: 0.9 } });
  await restoreConfig(out, 1);
  expect(loadConfig(out)).toEqual(loadConfig(from));
});

test('lists every version, edits by hand among them, and restores any', async () => {
  const config = join(folder, 'listed.yaml');
  await writeConfig(config, flagAt(0.9));
  appendFileSync(config, 'mode: observe\n');
  await writeConfig(config, flagAt(0.7));
  const trail = read(historyPathOf(config));
  rmSync(config);
  await restoreConfig(config, 3);

  expect(loadConfig(config)).toMatchObject({ mode: 'observe', thresholds: { flag: 0.9 } });
  expect(read(historyPathOf(config)).startsWith(trail)).toBe(true);
  expect(await configVersions(config)).toMatchObject([
    { number: 1, why: 'the defaults', at: null },
    { number: 2, why: 'flag at 0.9', evidence: { labels: 50 }, at: expect.any(String) },
    { number: 3, why: 'edited by hand' },
    { number: 4, why: 'flag at 0.7' },
    { number: 5, why: 'restored version 3' },
  ]);
  await expect(restoreConfig(config, 6)).rejects.toThrow('has no version 6');
});

test('writes nothing over a file that is not a config, or that would not load', async () => {
  const [data, config] = [write('data.jsonl', '{"messages": []}\n'), write('good.yaml', 'mode: observe\n')];
  await expect(writeConfig(data, { from: config, ...flagAt(0.9) })).rejects.toThrow(
    'does not load as a config',
  );
  await expect(writeConfig(config, flagAt(2))).rejects.toThrow('would not load');
  expect([read(data), read(config)]).toEqual(['{"messages": []}\n', 'mode: observe\n']);
  expect([data, config].map(historyPathOf).some(existsSync)).toBe(false);
});
