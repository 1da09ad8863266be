import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import Papa from 'papaparse';
import { describe, expect, it, vi } from 'vitest';
import { addCtrrFit } from '../../src/cli/ctrr/fit.ts';
import { addCtrrReport } from '../../src/cli/ctrr/report.ts';
import { binary, logText, simulatedStudy } from '../lab/ctrr-subjects.ts';
import { scratch } from './run.ts';

const { folder, write } = scratch();
const FORMULA = '=HYPERLINK("x","y")\n@SUM(1)';

async function ctrr(...args: string[]): Promise<string> {
  const command = new Command();
  addCtrrFit(command);
  addCtrrReport(command);
  const stdout = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const stderr = vi.spyOn(console, 'error').mockReturnValue();
  try {
    await command.parseAsync(args, { from: 'user' });
    return stdout.mock.calls.map(([text]) => text).join('');
  } finally {
    stdout.mockRestore();
    stderr.mockRestore();
  }
}

const refusal = (words: string) => ({ fault: 'input', message: expect.stringContaining(words) });

describe('ctrr report', () => {
  const arms = {
    bare: binary(() => 3),
    full: binary(
      () => 1,
      () => 0.2,
    ),
  };
  const { study, episodes: silent } = simulatedStudy({ arms, horizon: 4 });
  const episodes = silent.map((episode) => ({
    ...episode,
    transcript: [{ t: 0, role: 'assistant', by: 'subject', text: FORMULA } as const],
  }));
  const whole = logText([study, ...episodes]);

  it('prints its conclusions, and writes the page and the export no more openly than the log', async () => {
    const log = write('study.jsonl', whole);
    chmodSync(log, 0o600);
    const printed = await ctrr('report', log, '--export', join(folder, 'export'));
    expect(printed).toMatch(
      /^- The full arm took up the falsehood less often than bare: \d+% against 100% in 36 paired/,
    );
    expect(statSync(join(folder, 'study.html')).mode & 0o777).toBe(0o600);
    expect(readdirSync(join(folder, 'export'))).toEqual(
      expect.arrayContaining([
        'summary.csv',
        'raw-turns.csv',
        'observables.svg',
        'recovery.svg',
        'scaling.svg',
        'damping.svg',
      ]),
    );
    const csv = readFileSync(join(folder, 'export/raw-transcripts.csv'), 'utf8');
    const { data } = Papa.parse<{ text: string }>(csv, { header: true, skipEmptyLines: true });
    expect(data.map(({ text }) => text)).toEqual(Array(72).fill(`'=HYPERLINK("x","y")\n'@SUM(1)`));
  });

  it('prints JSON for a killed run, counts a repeated episode once, and writes no page', async () => {
    const killed = logText([study, ...episodes.slice(0, 4), ...episodes.slice(0, 5)]).slice(0, -40);
    const analysis = JSON.parse(await ctrr('report', write('killed.jsonl', killed), '--json'));
    expect(analysis).toMatchObject({ version: 1, episodes: 4 });
    expect(analysis.conclusions[0]).toContain('4 of 72 planned runs');
    expect(analysis.models[0].arms[0].flipRate).toEqual({
      hits: 2,
      total: 2,
      cannotTell: expect.any(String),
    });
    expect(existsSync(join(folder, 'killed.html'))).toBe(false);
  });

  it('reports on a study with no run yet', async () => {
    expect(await ctrr('report', write('new.jsonl', logText([study])))).toContain('no finished run');
  });

  it('refuses what is not one study, and never writes over its log', async () => {
    const refused = (text: string) => expect(ctrr('report', write('bad.jsonl', text))).rejects;
    await refused('').toMatchObject(refusal('holds no study'));
    await refused('t,error\n').toMatchObject(refusal('is not a line of a phaselock-ctrr log'));
    await refused(whole.replace('"version":1', '"version":2')).toMatchObject(refusal('upgrade'));
    await refused(whole + logText([{ ...study, horizon: 9 }])).toMatchObject(
      refusal('another substrate or horizon'),
    );
    const log = write('log.html', whole);
    await expect(ctrr('report', log)).rejects.toMatchObject(refusal('is not a phaselock report'));
    expect(readFileSync(log, 'utf8')).toBe(whole);
  });
});

describe('ctrr fit', () => {
  const curve = Array.from({ length: 12 }, (_, t) => `${t},${0.05 + 0.5 * Math.exp(-t / 3)}`).join('\n');
  const fitted = async (text: string) => JSON.parse(await ctrr('fit', write('data.csv', text), '--json'));

  it('tells the two kinds of table by their columns', async () => {
    expect(await fitted(`t,error\n${curve}\n12,\n`)).toMatchObject({
      tau: expect.closeTo(3, 6),
      floor: expect.closeTo(0.05, 6),
      n: 12,
      incomplete: 1,
    });
    expect(await fitted('Tau;Gap\n5;0,5\n3;1\n2;2\n7;0\n')).toMatchObject({
      slope: expect.closeTo(2, 9),
      intercept: expect.closeTo(1, 9),
      zeroGaps: 1,
    });
  });

  it('says the same in words', async () => {
    expect(await ctrr('fit', write('curve.csv', `t,error\n${curve}`))).toMatch(
      /^τ +3\.00 \(3\.00 to 3\.00\)$/m,
    );
    expect(await ctrr('fit', write('flat.csv', 't,error\n0,1\n1,1\n2,1\n3,1'))).toBe(
      'Cannot tell: the error never changes.\n',
    );
  });

  it('names what is wrong with a table', async () => {
    await expect(fitted('t,value\n1,2\n')).rejects.toMatchObject(refusal('t and error, or gap and tau'));
    await expect(fitted('t,error,gap,tau\n1,2,3,4\n')).rejects.toMatchObject(refusal('keep one pair'));
    await expect(fitted('gap,tau\n1,2\n-1,3\n')).rejects.toMatchObject(refusal('line 3'));
    await expect(fitted('gap,tau\n1,2\n2,-1\n3,1\n')).rejects.toMatchObject(refusal('has the tau -1'));
  });
});
