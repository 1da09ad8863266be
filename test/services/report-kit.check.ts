import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { exportReport, writeReport } from '../../src/lab/report/index.ts';
import { scratch } from '../cli/run.ts';
import { sampleReport } from '../lab/report-sample.ts';
import { useBrowser } from './browser.ts';

const HOSTILE = `"'></title></text></svg></pre><img src=x.png onerror=alert(1)><script>alert(2)</script>&amp;\\`;
const { folder } = scratch();
const url = pathToFileURL(join(folder, 'report.html')).href;
const visit = useBrowser();

beforeAll(() => writeReport(join(folder, 'report.html'), sampleReport(HOSTILE)));

it('shows hostile text as text, and asks for nothing', async () => {
  const { page, requests, problems } = await visit(url);
  expect(await page.title()).toContain(HOSTILE);
  for (const place of ['h1', 'h2', 'p', 'li', 'nav a', 'figcaption', 'th', 'summary', 'dt', 'dd', 'pre'])
    expect((await page.locator(place).allTextContents()).join(), place).toContain(HOSTILE);
  expect(await page.locator('svg text').allTextContents()).toContain(HOSTILE);
  expect(await page.locator('script, img').count()).toBe(0);
  expect([requests, problems]).toEqual([[url], []]);
});

it('would run no script that got in', async () => {
  const { page } = await visit(url);
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(
    /Content Security Policy/,
  );
});

it('names its tables and figures, and opens a transcript by keyboard with scripts off', async () => {
  const { page } = await visit(url, { javaScriptEnabled: false });
  expect(await page.getByRole('table', { name: /^Table 1\./ }).count()).toBe(1);
  expect(await page.getByRole('img', { name: /^Figure \d\./ }).count()).toBe(8);
  const turn = page.getByText('Returns are open').first();
  expect(await turn.isVisible()).toBe(false);
  await page.locator('summary').first().focus();
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await turn.isVisible()).toBe(true);
});

it('fits a phone, and letters its figures light in the dark but dark on paper', async () => {
  const { page } = await visit(url, { colorScheme: 'dark', viewport: { width: 360, height: 700 } });
  const ink = () => page.evaluate('getComputedStyle(document.querySelector("svg text")).fill');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  expect(await ink()).toBe('rgb(228, 232, 238)');
  await page.emulateMedia({ media: 'print' });
  expect(await ink()).toBe('rgb(28, 33, 40)');
});

it('exports figures that open alone, whatever their labels hold', async () => {
  const paths = await exportReport(join(folder, 'export'), sampleReport(`${HOSTILE}\0\x1b\ud800`));
  const figure = pathToFileURL(paths.find((path) => path.endsWith('lines.svg')) ?? '').href;
  const { page, requests, problems } = await visit(figure);
  expect(await page.locator('parsererror, script, img').count()).toBe(0);
  expect((await page.locator('text').allTextContents()).join()).toContain(HOSTILE);
  expect([requests, problems]).toEqual([[figure], []]);
});
