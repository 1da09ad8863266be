import { localCheckSettings } from '../../guard/checked.ts';
import { startingSettings, writeConfig } from '../../guard/config-history.ts';
import { type Calibrated, calibrate } from '../../review/calibrate/calibrate.ts';
import type { Figures } from '../../review/calibrate/figures.ts';
import { nameOf } from '../check/rows.ts';
import { type ConfigFlags, writtenNote } from '../config-output.ts';
import { columns, percent, withInterval } from '../figures.ts';
import { showProgress } from '../progress.ts';
import { complain, counted, print } from '../terminal.ts';
import { readTraffic } from './traffic.ts';

export interface CalibrateFlags extends ConfigFlags {
  readonly falseAlarms: number;
  readonly eachGroup?: boolean;
}

const REPLIES_BETWEEN_UPDATES = 50;

const FIGURES: [name: string, key: keyof Figures][] = [
  ['False alarms', 'falseAlarms'],
  ['Recall of flag', 'recall'],
  ['Recall of flag or doubt', 'recallWithDoubt'],
  ['Judge share', 'judgeShare'],
];

function promiseOf({ asked, eachGroup }: Calibrated): string {
  return `at most ${Number((100 * asked).toPrecision(6))}% false alarms${eachGroup ? ' in each group' : ''}`;
}

function summary(result: Calibrated): string {
  const { labels, turns, before } = result;
  const settings = [before, result];
  const sampled = turns > labels.right + labels.wrong ? `, weighted to stand for ${turns} turns` : '';
  return [
    `Calibrated for ${promiseOf(result)}, from ${labels.right} right and ${counted(labels.wrong, 'wrong reply', 'wrong replies')}${sampled}.`,
    '',
    columns([
      ['', 'Before', 'After'],
      ['thresholds.doubt', ...settings.map(({ thresholds }) => String(thresholds.doubt))],
      ['thresholds.flag', ...settings.map(({ thresholds }) => String(thresholds.flag))],
      ...FIGURES.map(([name, key]) => [
        name,
        ...settings.map((setting) => withInterval(setting[key], percent)),
      ]),
    ]),
    '',
    'The figures are on these labels, with 95% intervals. The promise is an average, over traffic like this.',
  ].join('\n');
}

export async function calibrateFile(file: string, flags: CalibrateFlags): Promise<void> {
  const { config, out, falseAlarms, eachGroup } = flags;
  const settings = startingSettings(out, config);
  const traffic = await readTraffic(file, settings.facts);
  const result = await calibrate(traffic, localCheckSettings(settings, showProgress), {
    falseAlarms,
    eachGroup,
    onProgress(done, total) {
      if (done % REPLIES_BETWEEN_UPDATES === 0)
        console.error(`Checked ${done} of ${total} labelled replies.`);
    },
  });

  if (out !== undefined) {
    await writeConfig(out, {
      from: config,
      edits: Object.entries(result.thresholds).map(([name, risk]) => [['thresholds', name], risk]),
      why: `calibrated for ${promiseOf(result)}`,
      evidence: { file: nameOf(file), ...result },
    });
  }
  if (result.labels.unchecked > 0)
    complain(
      `${counted(result.labels.unchecked, 'reply', 'replies')} could not be checked, and gave the promise no support.`,
    );
  await print(
    flags.json ? JSON.stringify({ version: 1, ...result }) : `${summary(result)}\n${writtenNote(out)}`,
  );
}
