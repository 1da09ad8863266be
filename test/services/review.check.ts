import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { isSilenced } from '../../src/checks/silencing.ts';
import { loadConfig } from '../../src/guard/options.ts';
import { labelsPathOf, readLabels } from '../../src/review/labels.ts';
import { phaselock, start } from '../cli/run.ts';
import { append, candidate, finding, flagged, logOf, reviewing, turn } from '../review/turns.ts';
import { useBrowser } from './browser.ts';

const visit = useBrowser();
const SOON = { timeout: 30_000 };
const HOSTILE = `</div></pre><img src=x onerror=alert(1)><script>alert(2)</script>"'><kbd data-key="r"> &amp; \${1} \u202eevil: #x`;

/** Presses a key that leads to another page. */
async function press(page: Page, key: string): Promise<void> {
  await Promise.all([page.waitForEvent('load'), page.keyboard.press(key)]);
}

async function tabTo(page: Page, text: string): Promise<void> {
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press('Tab');
    if ((await page.locator(':focus').allInnerTexts())[0]?.trim().startsWith(text)) return;
  }
  throw new Error(`Tab never reached "${text}".`);
}

const idOf = (page: Page): string | null => new URL(page.url()).searchParams.get('id');
const said = async (log: string): Promise<string[]> =>
  (await readLabels(labelsPathOf(log))).map((label) => `${label.turn} ${label.says}`);

it('takes a reviewer through the queue by keyboard, from the built command', async () => {
  const second = finding({ claim: 'Helmets are free.', source: 'Helmets are not provided.' });
  const pool = [
    candidate('A day pass is $9.', [finding()]),
    candidate('It is $12.', [], { purpose: 'repair' }),
  ];
  const log = await logOf([
    turn('passed'),
    turn('repaired', pool, { trace: { mode: 'enforce', outcome: 'repair', verdict: 'pass', winner: 1 } }),
    turn('twice', [candidate('A day pass is $9. Helmets are free.', [finding(), second])]),
  ]);
  const command = start(['review', log, '--reviewer', 'first']);
  onTestFinished(() => void command.kill());
  const url = String(await once(command.stdout, 'data')).trim();
  const { page, requests, problems } = await visit(url);
  expect(await page.locator('.flags strong').innerText()).toBe('667');

  await press(page, 'q');
  expect(await page.locator('.chat mark').allInnerTexts()).toEqual([
    'A day pass costs $12.',
    'A day pass is $9.',
  ]);
  await press(page, 'r');
  expect(await page.locator('.chat mark').allInnerTexts()).toEqual([second.source, second.claim]);
  await press(page, 'r');
  expect(idOf(page)).toBe('repaired');
  await press(page, 'u');
  expect([await page.locator('#claim').innerText(), await said(log)]).toEqual([
    second.claim,
    ['twice right'],
  ]);
  await press(page, 'w');
  expect(await page.locator('.last pre').innerText()).toContain('silence: "Helmets are free."');

  expect(await page.locator('.why').allInnerTexts()).toEqual([
    'Lost: it is flagged.',
    'Sent: it has the best verdict.',
  ]);
  await press(page, '1');
  await press(page, '2');
  await press(page, 'j');
  await press(page, 'm');
  expect(idOf(page)).toBe('repaired');
  await press(page, 'r');
  expect(await page.locator('main').innerText()).toContain('Nothing is left to review');
  expect(await said(log)).toEqual([
    'twice right',
    'twice wrong',
    'repaired vote',
    'passed miss',
    'repaired right',
  ]);
  expect((await readLabels(labelsPathOf(log)))[2]).toMatchObject({ reviewer: 'first', candidate: 1 });
  expect([problems, requests.filter((address) => !address.startsWith(url))]).toEqual([[], []]);

  command.kill('SIGINT');
  expect(await once(command, 'close')).toEqual([0, null]);
  await expect.poll(() => page.getByRole('alert').innerText(), SOON).toContain('has stopped');
});

it('exits with 2 for a bad log or option', async () => {
  const log = await logOf([]);
  for (const args of [[`${log}.missing`], [log, '--sample', '0'], [log, '--reviewer', ' ']])
    expect(await phaselock(['review', ...args]), args.join(' ')).toMatchObject({ status: 2, stdout: '' });
});

it('ignores held and modified keys, and works by Tab alone with shortcuts off', async () => {
  const log = await logOf([flagged('a'), flagged('b'), flagged('c')]);
  const { page } = await visit(`${(await reviewing(log)).url}turn`);
  await Promise.all([page.waitForEvent('load'), page.keyboard.down('r')]);
  await page.keyboard.down('r');
  await page.keyboard.up('r');
  await page.keyboard.press('Alt+r');
  await page.getByLabel('One-key shortcuts').uncheck();
  await page.reload();
  await page.keyboard.press('r');
  await tabTo(page, 'Wrong');
  await press(page, 'Enter');
  expect(await said(log)).toEqual(['c right', 'b wrong']);
});

it('keeps hostile text as text on every page, and in the rule that it copies', async () => {
  const found = finding({ claim: HOSTILE, source: HOSTILE });
  const toolCalls = [{ id: '1', name: HOSTILE, arguments: HOSTILE }];
  const pool = [
    candidate(`So ${HOSTILE}`, [found], { toolCalls }),
    candidate(HOSTILE, [], { rejected: HOSTILE }),
  ];
  const messages = [{ role: 'system', text: `${'x'.repeat(20_000)} ${HOSTILE}` } as const, null];
  const log = await logOf([
    turn(HOSTILE, pool, { messages, facts: [HOSTILE], group: HOSTILE, chat: HOSTILE }),
  ]);
  const { url } = await reviewing(log, { reviewer: HOSTILE });
  const { page, requests, problems } = await visit(`${url}turn`, {
    viewport: { width: 360, height: 700 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const expectIntact = async (): Promise<void> => {
    expect(await page.locator('body script, img:not([src="icon.svg"])').count()).toBe(0);
    expect(await page.evaluate('document.documentElement.scrollWidth'), page.url()).toBe(360);
  };

  expect(await page.locator('.chat mark').allTextContents()).toEqual([HOSTILE, HOSTILE]);
  expect(await page.locator('.words:has(#source)').evaluate((box) => box.scrollTop)).toBeGreaterThan(0);
  await expectIntact();
  await press(page, 'w');
  await expectIntact();
  await page.keyboard.press('c');
  await page.getByText('Copied').waitFor();
  writeFileSync(`${log}.yaml`, `rules:\n${await page.evaluate('navigator.clipboard.readText()')}`);
  expect(isSilenced(found, loadConfig(`${log}.yaml`).rules, '')).toBe(true);
  for (const key of ['t', 'o']) {
    await press(page, key);
    await expectIntact();
  }
  expect([problems, requests.filter((address) => !address.startsWith(url))]).toEqual([[], []]);
});

it('shows turns as they are appended, and pages through them', async () => {
  const log = await logOf([]);
  const { page, problems } = await visit((await reviewing(log)).url);
  expect(await page.locator('main').innerText()).toContain('no turns yet');
  await append(
    log,
    Array.from({ length: 59 }, (_, at) => turn(`passed-${at}`)),
  );
  await expect.poll(() => page.locator('#span').innerText(), SOON).toContain('59 replies');

  await press(page, 't');
  await append(log, [flagged('new')]);
  await expect.poll(() => page.locator('tbody tr').first().innerText(), SOON).toContain('A day pass is $9.');
  expect([await page.locator('tbody tr').count(), await page.locator('#waiting').innerText()]).toEqual([
    50,
    '60',
  ]);
  await press(page, 'j');
  expect(await page.locator('.pager').innerText()).toContain('51 to 60 of 60');
  expect(problems).toEqual([]);
});

it.each(['light', 'dark'] as const)(
  'has text of contrast 4.5 or more in the %s scheme',
  async (colorScheme) => {
    const log = await logOf([
      turn('a'),
      turn('b', [candidate('No.', [finding({ verdict: 'doubt' })])]),
      flagged('c'),
    ]);
    const { page } = await visit(`${(await reviewing(log)).url}turn`, { colorScheme });
    const luminance = (colour: string): number => {
      const [red = 0, green = 0, blue = 0] = (colour.match(/\d+/g) ?? []).map(
        (level) => ((Number(level) / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    };
    for (const key of ['w', 't', 'o']) {
      await press(page, key);
      const pairs = await page.locator('body :not(.primary, input)').evaluateAll((elements) =>
        elements.map((element) => {
          let behind = element;
          while (getComputedStyle(behind).backgroundColor.startsWith('rgba') && behind.parentElement)
            behind = behind.parentElement;
          return [getComputedStyle(element).color, getComputedStyle(behind).backgroundColor];
        }),
      );
      for (const pair of pairs) {
        const [ink = 0, paper = 0] = pair.map(luminance);
        expect(ink > paper).toBe(colorScheme === 'dark');
        expect(
          (Math.max(ink, paper) + 0.05) / (Math.min(ink, paper) + 0.05),
          pair.join(' on '),
        ).toBeGreaterThan(4.5);
      }
    }
  },
);
