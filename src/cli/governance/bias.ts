import { inputError } from '../../files/file-error.ts';
import { startingSettings, writeConfig } from '../../guard/config-history.ts';
import { localInference } from '../../models/local-inference.ts';
import { type BiasGap, exceeds, FEWEST_CHATS } from '../../review/governance/bias-gap.ts';
import { flagGap, phaseGap, taggedTurns } from '../../review/governance/log-bias.ts';
import { editsOf, type Rebalanced, rebalance } from '../../review/governance/rebalance.ts';
import { type ConfigFlags, writtenNote } from '../config-output.ts';
import { columns, percent, withInterval } from '../figures.ts';
import { showProgress } from '../progress.ts';
import { counted, escapeControls, oneLine, print } from '../terminal.ts';

export interface BiasFlags extends ConfigFlags {
  readonly limit: number;
  readonly rebalance?: boolean;
}

const decimal = (value: number): string => value.toFixed(3);

function table(phase: BiasGap, flags: BiasGap): string {
  const names = new Set([...flags.groups, ...phase.groups].map(({ group }) => group));
  const rows = [...names].sort().map((name) => {
    const [flagged, mean] = [flags, phase].map(({ groups }) => groups.find(({ group }) => group === name));
    return [
      oneLine(name, 40),
      String(flagged?.turns ?? ''),
      withInterval(flagged, percent),
      withInterval(mean, decimal),
    ];
  });
  const gaps = ['BiasGap', '', withInterval(flags.gap, percent), withInterval(phase.gap, decimal)];
  return columns([['Group', 'Turns', 'Flagged', 'Mean P'], ...rows, gaps]);
}

function phaseNote(phase: BiasGap, limit: number): string {
  if (!phase.gap)
    return "P's gap needs two groups with a P, which a draft has after three replies, or with a voice.";
  if (exceeds(phase, limit)) return `P's gap is over the limit of ${limit}.`;
  if (phase.gap.high <= limit) return `P's gap is within the limit of ${limit}.`;
  return `The log cannot yet tell whether P's gap is over the limit of ${limit}.`;
}

function rebalanceNote({ blocks, gapLeft, phaseWeight }: Rebalanced): string {
  const listed = Object.entries(blocks ?? {}).map(([block, weight]) => `${block} ${weight}`);
  const features = blocks
    ? `With phaseBlocks of ${listed.join(', ')}, it is ${decimal(gapLeft)} on the turns that chose them.`
    : 'P comes from a voice; learn it again from examples of every group.';
  return `${features}\nP's weight in the ranking, rerank.weights.phase, is then ${phaseWeight}.`;
}

export async function reportBias(
  log: string,
  { config, out, json, limit, ...asked }: BiasFlags,
): Promise<void> {
  const settings = startingSettings(out, config);
  const turns = await taggedTurns(log);
  if (turns.length === 0)
    throw inputError(log, 'has no turn with a group; see docs/trace-log.md for how to tag them');
  const [phase, flags] = [phaseGap(turns), flagGap(turns)];
  const smallGroups = new Set(turns.map(({ group }) => group)).size - flags.groups.length;
  const overLimit = exceeds(phase, limit);
  const rebalanced =
    overLimit && asked.rebalance
      ? await rebalance(turns, phase, limit, settings, localInference(settings.models, showProgress))
      : null;

  const evidence = { file: log, limit, overLimit, phase, flags, smallGroups, rebalanced };
  if (rebalanced && out !== undefined) {
    const why = `rebalanced for a BiasGap of P over ${limit}`;
    await writeConfig(out, { from: config, edits: editsOf(rebalanced), why, evidence });
  }
  if (json) return print(escapeControls(JSON.stringify({ version: 1, ...evidence })));

  const notes = [
    smallGroups > 0 && `Left out ${counted(smallGroups, 'group')} with under ${FEWEST_CHATS} checked chats.`,
    exceeds(flags, 0) &&
      'Flag rates differ by more than chance, though mistakes may too. To bound the false alarms of each: phaselock calibrate --each-group',
    phaseNote(phase, limit),
    rebalanced && `${rebalanceNote(rebalanced)}\n${writtenNote(out)}`,
    overLimit && !asked.rebalance && 'Add --rebalance to narrow it.',
    !overLimit && asked.rebalance && 'There is nothing to rebalance, and nothing was written.',
  ];
  await print(`${table(phase, flags)}\n\n${notes.filter(Boolean).join('\n')}`);
}
