import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { jsonLines, phaselock, scratch } from './run.ts';

const { folder, write } = scratch();

describe('simulate', () => {
  it('prints one line of medians for one condition', async () => {
    const { status, stdout } = await phaselock(
      'simulate --dynamics replicator --arm semantic --epsilon 0.25 --json'.split(' '),
    );
    expect([status, stdout.split('\n').length]).toEqual([0, 2]);
    expect(JSON.parse(stdout)).toMatchObject({
      seeds: 35,
      potential: expect.closeTo(0.78),
      cooperation: expect.closeTo(0.43),
    });
  });

  it('reports a sweep, with options over the settings of a file', async () => {
    const file = write(
      'small.yaml',
      'agents: 50\nrounds: 60\nseeds: 6\nsweep: {epsilons: [0.6], lambdas: [0.5]}',
    );
    const [out, exported] = [join(folder, 'sweep.html'), join(folder, 'sweep')];
    const { stdout } = await phaselock([
      'simulate',
      file,
      '--agents',
      '20',
      '--out',
      out,
      '--export',
      exported,
    ]);
    expect(stdout).toMatch(/lower Φ_tot\? Yes.*\n.*lower divergence\? No, it raises it/);
    expect(readFileSync(out, 'utf8')).toContain('20 agents');
    expect(readdirSync(exported).filter((name) => name.endsWith('.svg'))).toHaveLength(3);
  });

  it.each([
    [['--epsilon', '1.5'], /epsilon/],
    [['--epsilon', '0,6'], /a point before any decimals/],
    [['--agents', '5'], /degree is 6/],
    [['--arm', 'full', '--out', 'x.html'], /cannot be used with/],
    [['--out', write('mine.html', '<p>Mine</p>')], /is not a phaselock report/],
  ])('refuses %j', async (args, message) => {
    expect(await phaselock(['simulate', ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

it('corpus measures P with the real encoder, and draws the three figures', async () => {
  const rows = Array.from({ length: 6 }, (_, day) => [
    {
      domain: 'sacred',
      rating: 4 + day / 10,
      text: `And on day ${day} there was light. And the light was good, and it was so. And the night came.`,
    },
    {
      domain: 'manual',
      rating: 2 - day / 10,
      text: `Step ${day}:\n- Open Settings (if the menu shows).\n- Choose "Reset", which clears keys (unless locked).`,
    },
  ]).flat();
  const [out, exported] = [join(folder, 'corpus.html'), join(folder, 'corpus')];
  const path = write('texts.jsonl', jsonLines(...rows));
  const { stdout } = await phaselock([
    'corpus',
    path,
    '--plan',
    'examples/corpus-plan.yaml',
    '--json',
    '--out',
    out,
    '--export',
    exported,
  ]);
  const { h1, h2 } = JSON.parse(stdout);
  expect(h1.tests.find(({ metric }: { metric: string }) => metric === 'phase').delta.value).toBe(1);
  expect(h2.rho.value).toBeGreaterThan(0.5);
  expect(readdirSync(exported).filter((name) => name.endsWith('.svg'))).toHaveLength(3);
  expect(readFileSync(join(exported, 'manifest.csv'), 'utf8').match(/\b[\da-f]{64}\b/g)).toHaveLength(12);
  expect(readFileSync(out, 'utf8') + stdout).not.toContain('there was light');
});

it('the RGAA example lowers its potential, and keeps to its constraint', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', 'examples/rgaa.ts']);
  const [alone = 0, steered = 0] = [...stdout.matchAll(/potential (\S+)/g)].map(([, value]) => Number(value));
  expect(steered).toBeLessThan(alone);
  expect(stdout).toContain('Pump 0.10 0.20');
});
