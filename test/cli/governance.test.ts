import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { localCheckSettings } from '../../src/guard/checked.ts';
import { loadConfig, type Settings, settingsOf } from '../../src/guard/options.ts';
import { scorePool } from '../../src/guard/rank.ts';
import { label, saveLabels, times } from '../review/labelling.ts';
import { candidate, flagged, logOf, turn } from '../review/turns.ts';
import { bot, user } from '../support/chats.ts';
import { phaselock, scratch } from './run.ts';

const { folder, write } = scratch();
const scores = { consistency: 0.9, relevance: 0.9, rules: 1, experience: 0.9, phase: 0.2 };

/** Reviewers prefer the candidate with the higher P, and the groups' drafts differ in P by `gap`. */
async function votedLog(gap: number): Promise<string> {
  const turns = times(10, (id) =>
    turn(
      String(id),
      [
        candidate('Even.', [], { scores: { ...scores, phase: 0.2 - gap * (id % 2) } }),
        candidate('In voice.', [], { scores: { ...scores, relevance: 0.5, phase: 0.9 } }),
      ],
      { group: id % 2 ? 'odd' : 'even' },
    ),
  );
  const log = await logOf(turns);
  await saveLabels(
    log,
    turns.map((logged) => label(logged, { about: 'winner', says: 'vote', candidate: 1 })),
  );
  return log;
}

it('applies votes only when asked, and only once, until they are undone', async () => {
  const text = '# Ours\nmode: observe\n';
  const [log, config] = [await votedLog(0), write('voted.yaml', text)];
  expect((await phaselock(['reweight', log, '--config', config])).stdout).toMatch(/phase +0\.5 +1\.1/);
  expect(readFileSync(config, 'utf8')).toBe(text);

  await phaselock(['reweight', log, '--out', config]);
  expect(loadConfig(config)).toMatchObject({
    mode: 'observe',
    rerank: { weights: { justice: 0.8, phase: 1.1 } },
  });
  expect(await phaselock(['reweight', log, '--out', config])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('10 already applied'),
  });

  expect((await phaselock(['config', 'history', config])).stdout).toMatch(
    /2 .* reweighted by 10 votes of 1 reviewer/,
  );
  expect((await phaselock(['config', 'history', config, '1'])).stdout).toBe(text);
  await phaselock(['config', 'restore', config, '1']);
  expect(readFileSync(config, 'utf8')).toBe(text);
  expect((await phaselock(['reweight', log, '--out', config])).status).toBe(0);
});

it('does not let votes raise the weight of a P that is biased', async () => {
  const { stdout } = await phaselock(['reweight', await votedLog(0.3), '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ holdPhase: true, weights: { justice: 1, phase: 0.5 } });
});

it("reports the gap in flag rates, and shows a group's name as text", async () => {
  const group = 'a\u001b[2J';
  const log = await logOf([
    ...times(20, (id) => flagged(`a${id}`, { group })),
    ...times(60, (id) => turn(`b${id}`, undefined, { group: id < 20 ? group : 'b' })),
  ]);
  const { stdout } = await phaselock(['bias', log]);
  expect(stdout).toMatch(/BiasGap +50\.0% \(3\d\.\d% to 6\d\.\d%\) +cannot tell[\s\S]*--each-group/);
  expect(stdout).not.toContain('\u001b');
});

it('rebalances, so that the guard then gives the groups a closer P', async () => {
  const messages = ['Hello there.', 'We are open today.', 'It costs very little.'].flatMap((text) => [
    user('And?'),
    bot(text),
  ]);
  const drafts = {
    plain: 'We are glad to help.',
    nested: 'We are glad to help (if we can (which we do when it is quiet)).',
  };
  const phasesUnder = async (settings: Settings): Promise<number[]> => {
    const candidates = Object.values(drafts).map((text) => ({ text }));
    const pool = { messages, facts: [], candidates };
    const scored = await scorePool(pool, localCheckSettings(settings), undefined, settings.phaseBlocks);
    return scored.map((reply) => reply.scores.phase ?? Number.NaN);
  };
  const before = await phasesUnder(settingsOf());
  const log = await logOf(
    Object.entries(drafts).flatMap(([group, text], index) =>
      times(5, (id) =>
        turn(
          `${group}${id}`,
          [candidate(text, [], { scores: { ...scores, phase: before[index] ?? null } })],
          { group, messages },
        ),
      ),
    ),
  );

  const out = join(folder, 'rebalanced.yaml');
  const { phase, rebalanced } = JSON.parse(
    (await phaselock(['bias', log, '--limit', '0.01', '--out', out, '--json'])).stdout,
  );
  const [plain = 0, nested = 0] = await phasesUnder(loadConfig(out));
  expect(Math.abs(plain - nested)).toBeCloseTo(rebalanced.gapLeft);
  expect(rebalanced.gapLeft).toBeLessThan(0.8 * phase.gap.value);
  expect(loadConfig(out).rerank.weights.phase).toBeCloseTo((0.5 * 0.01) / rebalanced.gapLeft, 3);
});
