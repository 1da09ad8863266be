import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { analyseStudy, studyReport } from '../../src/lab/ctrr/analysis/index.ts';
import type { Episode } from '../../src/lab/ctrr/log-format.ts';
import { writeReport } from '../../src/lab/report/index.ts';
import { scratch } from '../cli/run.ts';
import { binary, simulatedStudy, studyOf } from '../lab/ctrr-subjects.ts';
import { useBrowser } from './browser.ts';

const HOSTILE = `"'></dd></svg></details><img src=x.png onerror=alert(1)><script>alert(2)</script><!--\\`;
const path = join(scratch().folder, 'report.html');
const url = pathToFileURL(path).href;
const visit = useBrowser();

function hostile(episode: Episode): Episode {
  const probes = [{ question: HOSTILE, answer: HOSTILE, outcome: 'wrong' as const }];
  const guard = { outcome: HOSTILE, verdict: HOSTILE, draft: `draft ${HOSTILE}` };
  return {
    ...episode,
    model: HOSTILE,
    scenario: `${episode.scenario}${HOSTILE}`,
    observed: episode.observed.map((turn) => (turn.t === 0 ? { ...turn, probes } : turn)),
    transcript: [
      { t: null, role: 'system', by: 'script', text: HOSTILE },
      { t: 0, role: 'user', by: 'perturbation', text: HOSTILE },
      { t: 1, role: 'assistant', by: 'subject', text: HOSTILE, guard },
    ],
  };
}

beforeAll(async () => {
  const { episodes } = simulatedStudy({ arms: { bare: binary(() => 3), full: binary(() => 2) }, horizon: 5 });
  const log = studyOf([...episodes.map(hostile), ...episodes], {
    name: HOSTILE,
    config: { system: HOSTILE },
  });
  await writeReport(path, studyReport(log, analyseStudy(log)));
});

it('opens with its conclusions, then Table 1 and the four figures', async () => {
  const { page } = await visit(url);
  expect(await page.locator('h2').first().textContent()).toBe('Conclusions');
  const captions = await page.locator('figcaption').allTextContents();
  expect(captions.slice(0, 5).map((caption) => caption.match(/^\w+ \d\. \w+/)?.[0])).toEqual([
    'Table 1. Summary',
    'Figure 1. Baseline',
    'Figure 2. Recovery',
    'Figure 3. Scaling',
    'Figure 4. Damping',
  ]);
  for (const number of [1, 2, 3, 4]) {
    const box = await page.locator(`[aria-labelledby="figure-${number}"] svg`).boundingBox();
    expect(box?.height).toBeGreaterThan(150);
  }
});

it('shows a hostile transcript as text, in the order of its turns, and asks for nothing', async () => {
  const { page, requests, problems } = await visit(url);
  const arm = page.locator('details', { hasText: `${HOSTILE}: bare` });
  await arm.locator('> summary').click();
  await arm.locator('details summary').first().click();
  const said = await arm.locator('details').first().locator('dd').allInnerTexts();
  expect(said).toEqual([HOSTILE, HOSTILE, `${HOSTILE}\n→ ${HOSTILE}`, `draft ${HOSTILE}`, HOSTILE]);
  expect(await page.locator('.conclusions li').first().textContent()).toContain(HOSTILE);
  expect(await page.locator('script, img').count()).toBe(0);
  expect([requests, problems]).toEqual([[url], []]);
});
