import { shippedCalibration } from '../../checks/calibration.ts';
import type { LocalCheckSettings } from '../../checks/local-check.ts';
import type { Verdict } from '../../checks/result.ts';
import { PhaselockError } from '../../errors.ts';
import { groupBy } from '../../stats/group-by.ts';
import { fewestLabels, type Levelled, lowestFlag, promiseAt, usefulFlag } from './conformal.ts';
import { type Figures, figuresOf, type Outcome } from './figures.ts';
import { type Chat, checkAt, flagLevel, type Thresholds, thresholdsAt } from './flag-level.ts';
import { requireEnoughLabels, type Turn, weighted } from './sampling.ts';

export interface LabelledReply extends Turn {
  readonly id: string;
  readonly chat: Chat;
  readonly wrong: boolean;
  /** The threshold up to which it counts as flagged, whatever checking it again finds. */
  readonly flaggedUpTo?: number;
}

export interface Traffic {
  /** Labelled or not. */
  readonly turns: readonly Turn[];
  readonly labelled: readonly LabelledReply[];
}

export interface CalibrateOptions {
  readonly falseAlarms: number;
  /** Keeps the promise within each group too. */
  readonly eachGroup?: boolean | undefined;
  readonly onProgress?: (done: number, total: number) => void;
}

type Setting = Figures & { readonly thresholds: Thresholds };

export interface Calibrated extends Setting {
  readonly asked: number;
  readonly eachGroup: boolean;
  readonly turns: number;
  readonly labels: { readonly right: number; readonly wrong: number; readonly unchecked: number };
  /** The same labels under the thresholds that were in force. */
  readonly before: Setting;
}

type Scored = LabelledReply & { level: number | null; readonly before: Verdict };

const NAMED_AT_MOST = 5;

/** The whole traffic, and each group if the promise is made to each. */
function promisesTo<T extends LabelledReply>(
  turns: readonly Turn[],
  sample: readonly T[],
  eachGroup: boolean,
) {
  const labelled = groupBy(sample, ({ group }) => group);
  const groups = [...groupBy(eachGroup ? turns : [], ({ group }) => group)].flatMap(([group, own]) =>
    group === undefined
      ? []
      : { whose: ` in the group "${group}"`, turns: own, sample: labelled.get(group) ?? [] },
  );
  if (eachGroup && groups.length === 0)
    throw new PhaselockError('input', 'No reply has a group, so no promise can be made to each; tag them.');
  return [{ whose: '', turns, sample }, ...groups];
}

function unreachable(sample: readonly (Scored & Levelled)[], falseAlarms: number, whose: string): never {
  const right = sample.filter(({ wrong, level }) => !wrong && level !== null);
  const ids = right.flatMap(({ id, level }) => (level === 1 ? id : []));
  const named = [...ids.slice(0, NAMED_AT_MOST), ...(ids.length > NAMED_AT_MOST ? ['…'] : [])].join(', ');
  const lowest = promiseAt(1, sample);
  // The promise falls in proportion as right replies that are not flagged are added.
  const needed = Math.max(right.length + 1, fewestLabels(falseAlarms / (lowest * (right.length + 1))));
  const remedies = [
    `It needs at least ${needed} checked replies that are right, and there are ${right.length}.`,
    ids.length > 0 &&
      `A rule, a firm value finding or the judge flags ${ids.length} of them at any threshold (${named}); mend the rule, or silence those findings.`,
    lowest < 1 && `These labels can promise ${Math.ceil(1000 * lowest) / 1000} or more.`,
  ];
  throw new PhaselockError(
    'input',
    `No threshold keeps a false-alarm rate of ${falseAlarms}${whose}. ${remedies.filter(Boolean).join(' ')} Nothing was written.`,
  );
}

/** Chooses the thresholds that flag most while, on average, flagging at most `falseAlarms` of new right replies. */
export async function calibrate(
  { turns, labelled }: Traffic,
  given: LocalCheckSettings,
  { falseAlarms, eachGroup = false, onProgress }: CalibrateOptions,
): Promise<Calibrated> {
  for (const part of promisesTo(turns, labelled, eachGroup))
    requireEnoughLabels(part.sample, part.turns, falseAlarms, part.whose);

  const old = given.calibration.thresholds;
  // A doubt that a low flag once pushed down goes back up with it.
  const doubt = old.doubt < old.flag ? old.doubt : Math.max(old.doubt, shippedCalibration().thresholds.doubt);
  const local = { ...given, calibration: { ...given.calibration, thresholds: { ...old, doubt } } };
  const verdictAt = async (
    flag: number,
    { stratum, chat, flaggedUpTo = 0 }: LabelledReply,
  ): Promise<Verdict> => {
    if (stratum === 'unchecked') return stratum;
    return flaggedUpTo >= flag ? 'flag' : (await checkAt(flag, chat, local)).verdict;
  };

  await local.inference.ready();
  const scored: Scored[] = [];
  for (const reply of labelled) {
    const found = reply.stratum === 'unchecked' ? null : await flagLevel(reply.chat, local);
    const level = reply.flaggedUpTo ? Math.max(found ?? 0, reply.flaggedUpTo) : found;
    scored.push({ ...reply, level, before: await verdictAt(old.flag, reply) });
    onProgress?.(scored.length, labelled.length);
  }

  for (;;) {
    const lowest = promisesTo(turns, scored, eachGroup).map((part) => {
      const sample = weighted(part.sample, part.turns);
      return lowestFlag(sample, falseAlarms) ?? unreachable(sample, falseAlarms, part.whose);
    });
    const sample = weighted(scored, turns);
    const flag = usefulFlag(
      lowest.reduce((most, one) => Math.max(most, one)),
      sample,
      doubt,
    );

    const outcomes: Outcome[] = [];
    for (const reply of sample) outcomes.push({ ...reply, verdict: await verdictAt(flag, reply) });
    // Rarely, a reply that a low threshold clears is flagged at a higher one. The promise must count it.
    const surprises = scored.filter(
      ({ wrong, level }, index) => !wrong && (level ?? 0) < flag && outcomes[index]?.verdict === 'flag',
    );
    for (const reply of surprises) reply.level = flag;
    if (surprises.length > 0) continue;

    const wrong = scored.filter((reply) => reply.wrong).length;
    return {
      asked: falseAlarms,
      eachGroup,
      turns: turns.length,
      labels: {
        right: scored.length - wrong,
        wrong,
        unchecked: scored.filter(({ level }) => level === null).length,
      },
      thresholds: thresholdsAt(flag, doubt),
      ...figuresOf(outcomes),
      before: { thresholds: old, ...figuresOf(sample.map((reply) => ({ ...reply, verdict: reply.before }))) },
    };
  }
}
