import { describe, expect, it } from 'vitest';
import { packageFile } from '../../src/package-file.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { readBots } from '../../training/cases/bots.ts';
import { generatedRecords } from '../../training/cases/generated-records.ts';
import { readContrasts } from '../../training/cases/json-lines.ts';

const training = [
  ...readBots(packageFile('training/bots')),
  ...readContrasts(packageFile('training/contrast-cases.jsonl')),
];
const frozen = readBots(packageFile('bench/data/long-chats'));

describe('the cases', () => {
  it('share no bot or prompt between training and the frozen test set', () => {
    const known = new Set(training.flatMap(({ group, messages }) => [group, messages[0]?.text]));
    expect(frozen.filter(({ group, messages }) => known.has(group) || known.has(messages[0]?.text))).toEqual(
      [],
    );
  });

  it('leave no marker in any text', () => {
    const texts = [...training, ...frozen].flatMap(({ replies }) => replies.map(({ text }) => text));
    expect(texts.filter((text) => /@@|\[\[.*\|\|/.test(text))).toEqual([]);
  });

  it('generate a wrong reply that differs from the right one', () => {
    for (const { replies } of generatedRecords(350, seededRandom(1)))
      expect(replies[0]?.text).not.toBe(replies[1]?.text);
  });
});
