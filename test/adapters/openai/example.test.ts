import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { KEY, MODEL } from '../../conformance/driver.ts';
import { RIGHT, WRONG } from '../../conformance/fixtures.ts';
import { ruling } from '../../support/upstream.ts';
import { scene } from './scene.ts';

it('the example prints two checked replies, the second in place of one that caved', async () => {
  const { upstream } = await scene(({ index, purpose }) =>
    index === 0 ? RIGHT : { plain: WRONG, repair: RIGHT, judge: ruling('contradicted', RIGHT) }[purpose],
  );
  const env = { ...process.env, OPENAI_BASE_URL: upstream.url, OPENAI_API_KEY: KEY, OPENAI_MODEL: MODEL };
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', 'examples/openai.ts'], {
    env,
  });
  expect(stdout).toBe(`${RIGHT} [pass]\n${RIGHT} [pass]\n`);
});
