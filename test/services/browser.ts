import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

export interface Visit {
  readonly page: Page;
  /** The address of every request so far, the page's own first. */
  readonly requests: string[];
  /** Uncaught errors, console errors (breaches of the content security policy among them) and dialogs, so far. */
  readonly problems: string[];
}

function chromiumPath(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = folders.map((folder) => join(folder, 'chromium')).find(existsSync);
  if (!path) throw new Error('No chromium on PATH. On Debian: apt-get install chromium');
  return path;
}

/**
 * Call at the top of a test file, which then has one Chromium. Inside a test, the function that it gives opens an
 * address in a fresh profile, which closes when the test ends.
 *
 *     const visit = useBrowser();
 *     const { page, requests, problems } = await visit(url, { colorScheme: 'dark' });
 */
export function useBrowser(): (url: string, options?: BrowserContextOptions) => Promise<Visit> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath() });
  });
  afterAll(() => browser?.close());

  return async (url, options) => {
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    const { requests, problems }: Omit<Visit, 'page'> = { requests: [], problems: [] };
    page.on('request', (request) => requests.push(request.url()));
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('dialog', (dialog) => {
      problems.push(`dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    await page.goto(url);
    return { page, requests, problems };
  };
}
