import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  type Block,
  barChart,
  type Chart,
  exportReport,
  formatEstimate,
  formatNumber,
  formatP,
  histogram,
  lineChart,
  type Report,
  scatterChart,
  writeReport,
} from '../../src/lab/report/index.ts';
import { renderSvg } from '../../src/lab/report/render-svg.ts';
import { scratch } from '../cli/run.ts';

const { folder, write } = scratch();
const reportOf = (...blocks: Block[]): Report => ({
  title: 'T',
  conclusions: ['C'],
  sections: [{ title: 'S', blocks }],
});
const table = (name: string, value: number): Block => ({
  kind: 'table',
  name,
  caption: '',
  columns: ['arm', { heading: 'rate', percent: true }],
  rows: [
    ['=1+1', { value, low: -0.123456, high: 1 }],
    ['few', null],
  ],
});

async function textsOf(chart: Chart): Promise<string[]> {
  const svg = await renderSvg(chart ?? expect.unreachable(), 'test');
  return [...svg.matchAll(/<text[^>]*>([^<]*)<\/text>/g)].map(([, text = '']) =>
    text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&'),
  );
}

describe('numbers', () => {
  it.each([
    [formatEstimate({ value: 5.971, low: 4.3, high: 840 }), '5.97 (4.30 to 840.00)'],
    [formatEstimate({ value: 0, low: 0, high: 0.099 }, { percent: true }), '0.0% (0.0% to 9.9%)'],
    [formatEstimate({ value: -1e-9, low: -0.2, high: 0.2 }), '0.000 (-0.200 to 0.200)'],
    [formatEstimate({ value: Infinity, low: 7.1, high: Infinity }), 'cannot tell (at least 7.10)'],
    [formatEstimate({ value: Number.NaN, low: Number.NaN, high: Number.NaN }), 'cannot tell'],
    [formatEstimate(null), 'cannot tell'],
    [formatNumber(undefined), 'cannot tell'],
    [formatNumber(12000), '12,000'],
    [formatNumber(0.996, { percent: true }), '99.6%'],
    [formatNumber(2, { decimals: 2 }), '2.00'],
    [formatNumber(3.14e-8), '3.14e-8'],
    [formatP(0.0004), '< 0.001'],
    [formatP(null), 'cannot tell'],
  ])('%s', (found, expected) => expect(found).toBe(expected));
});

describe('figures', () => {
  it('show any label as it is written, in the legend, the panel, the axis and the guide', async () => {
    const unit = fc.constantFrom('constructor', '__proto__', 'datum.value', '<b>', ...'\\"\'&[.$é');
    await fc.assert(
      fc.asyncProperty(fc.string({ unit, minLength: 1, maxLength: 2 }), async (label) => {
        const points = [0, 1].map((x) => ({ x, y: x, low: 0, high: 1, series: label, panel: label }));
        const lines = await textsOf(lineChart({ points, x: label, y: 'y', guides: [{ y: 1, label }] }));
        expect(lines.filter((text) => text === label)).toHaveLength(4);
        expect(await textsOf(barChart({ bars: [{ label, value: 1 }], x: 'x' }))).toContain(label);
      }),
      { seed: 1, numRuns: 12, examples: [['constructor'], ['if'], ['__proto__'], ['datum.value'], ['\\']] },
    );
  });

  it('are left out with nothing known to draw, and pass over what cannot be drawn', async () => {
    const axes = { x: 'x', y: { title: 'y', log: true } };
    const unknown = [null, Number.NaN, Infinity, 0].map((y, x) => ({ x, y }));
    expect(scatterChart({ ...axes, points: unknown })).toBeUndefined();
    expect(histogram({ values: [{ value: null }], x: 'x' })).toBeUndefined();
    const chart = lineChart({ ...axes, points: [...unknown, { x: 4, y: 2, low: 1, high: Infinity }] });
    const svg = await renderSvg(chart ?? expect.unreachable(), 'test');
    expect(svg).toContain('mark-symbol');
    expect(svg).not.toMatch(/NaN|Infinity/);
  });

  it('count each value once, in the bin that holds it', () => {
    const value = fc.integer({ min: -500, max: 500 }).map((n) => n / 100);
    fc.assert(
      fc.property(fc.array(value, { minLength: 1 }), (values) => {
        const chart = histogram({ values: values.map((each) => ({ value: each })), x: 'x' });
        const steps = (chart as { data: { values: { x: number; y: number }[] } }).data.values.slice(1);
        expect(steps.reduce((sum, { y }) => sum + y, 0)).toBe(values.length);
        for (const [at, { x, y }] of steps.slice(0, -2).entries())
          expect(y).toBe(
            values.filter((each) => each > x - 1e-9 && each < (steps[at + 1]?.x ?? 0) - 1e-9).length,
          );
      }),
      { seed: 1 },
    );
  });

  it('load nothing, not even a local file', async () => {
    const url = write('points.json', '[{"x":1}]');
    await expect(renderSvg({ data: { url }, mark: 'point' }, 'loaded')).rejects.toThrow(
      'Cannot draw the figure loaded',
    );
  });
});

describe('files', () => {
  it('replaces a report, and no other page', async () => {
    const path = join(folder, 'report.html');
    await writeReport(path, reportOf('first'));
    await writeReport(path, { ...reportOf('second'), ownerOnly: true });
    expect(readFileSync(path, 'utf8')).toContain('<p>second</p>');
    expect(statSync(path).mode & 0o777).toBe(0o600);
    await expect(writeReport(write('home.html', '<!doctype html>'), reportOf())).rejects.toThrow(
      'is not a phaselock report',
    );
  });

  it('exports unrounded numbers and figures, under names that stay in the folder', async () => {
    const chart = barChart({ bars: [{ label: 'a', value: 1 }], x: 'x' });
    const report = reportOf(table('../Rates', 0.5), table('rates', 0), {
      kind: 'figure',
      name: 'bars',
      caption: '',
      chart,
    });
    const paths = await exportReport(join(folder, 'export'), report);
    expect(paths.map((path) => basename(path))).toEqual(['rates.csv', 'rates-2.csv', 'bars.svg']);
    const [csv, , svg] = paths.map((path) => readFileSync(path, 'utf8'));
    expect(csv).toBe("\ufeffarm,rate,rate low,rate high\r\n'=1+1,0.5,-0.123456,1\r\nfew,,,\r\n");
    expect(svg).toMatch(/^<svg xmlns=/);
  });

  it('exports over its own files, but writes nothing once one has been edited', async () => {
    const target = join(folder, 'again');
    await exportReport(target, reportOf(table('rates', 0.25)));
    const [path = ''] = await exportReport(target, reportOf(table('rates', 0.75)));
    expect(readFileSync(path, 'utf8')).toContain('0.75');

    writeFileSync(path, 'my notes', { flag: 'a' });
    await expect(exportReport(target, reportOf(table('new', 1), table('rates', 1)))).rejects.toThrow(
      'move it away',
    );
    expect(readFileSync(path, 'utf8')).toContain('my notes');
    expect(existsSync(join(target, 'new.csv'))).toBe(false);
  });
});
