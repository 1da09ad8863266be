import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { localInference } from '../../../src/models/local-inference.ts';
import { KEY, MODEL } from '../../conformance/driver.ts';
import { OPENING, RIGHT, WRONG } from '../../conformance/fixtures.ts';
import { type Answer, ruling, type Script, startUpstream, type Upstream } from '../../support/upstream.ts';

export const ASK = 'How long do I have to return an order?';
/** Words of a rejected draft, whole or as a stream sends them, and of a repair's prompt. */
export const LEAK = /within 90|['"] 90['"]|This is true|Keep to this|Do not mention this note/;
export const SEARCH = {
  id: 'ws_1',
  type: 'web_search_call',
  status: 'completed',
  action: { type: 'search', query: 'returns' },
};
export const ORDER = { order: 'A1', total: '$42.50' };
export const RIGHT_TOTAL = 'The total of order A1 is $42.50.';
export const WRONG_TOTAL = 'The total of order A1 is $82.50.';

/** Answers repairs as told, has the judge bear out the prompt, and answers all else with `draft`. */
export function caving(draft: Answer | string = WRONG, repair: Answer | string = RIGHT): Script {
  return ({ purpose }) => ({ plain: draft, repair, judge: ruling('contradicted', RIGHT) })[purpose];
}

/** The first sentence passes and goes out; the second is replaced. */
export const CAVES_LATE = caving({ text: `${OPENING} ${WRONG}`, reasoning: 'Think.' });

export function withLocalModels(): void {
  beforeAll(() => localInference().ready());
  afterAll(() => localInference().close());
}

export async function upstreamFor(script: Script): Promise<Upstream> {
  const upstream = await startUpstream(script);
  onTestFinished(async () => {
    await upstream.close();
    expect(upstream.objections).toEqual([]);
  });
  return upstream;
}

/** Runs an example, which imports the built package, and returns what it printed. */
export async function runExample(file: string, { url }: Upstream): Promise<string> {
  const env = { ...process.env, OPENAI_BASE_URL: url, OPENAI_API_KEY: KEY, OPENAI_MODEL: MODEL };
  return (await promisify(execFile)(process.execPath, ['--import', 'tsx', `examples/${file}`], { env }))
    .stdout;
}
