import type { Calibration } from '../src/checks/calibration.ts';
import { riskSignals, screenSignals } from '../src/checks/risk.ts';
import type { Inference } from '../src/models/inference.ts';
import { quantile } from '../src/stats/quantile.ts';
import { dot } from '../src/stats/vector.ts';
import type { Case } from './cases/case.ts';
import { fitLogistic, type Row } from './descend.ts';
import { outcomesOf } from './outcomes.ts';
import type { LabelledReading } from './pairs.ts';

/** The sets whose chats read like production traffic. The others are written to be hard. */
export const ORDINARY_SETS = new Set(['support', 'assist', 'persona', 'tools', 'agent', 'airline']);

/** Shares of right, ordinary replies. */
const DOUBTED = 0.14;
const FLAGGED = 0.008;
/** The share of wrong claims that the screen may clear. */
const SCREENED_IN_ERROR = 0.012;

function needsChecker({ reading }: LabelledReading): boolean {
  return reading.entries.length > 0 && !reading.repeats && !reading.conflict?.exact;
}

/** The claims that the screen decides on, as rows to fit it to. */
export function screenRows(readings: readonly LabelledReading[]): Row[] {
  return readings
    .filter((item) => needsChecker(item) && !item.shaken && item.reading.claim.values.length === 0)
    .map(({ reading, label }) => [screenSignals(reading), label === 'contradicted']);
}

export function fitScreen(tuning: readonly Row[], held: readonly LabelledReading[]): Calibration['screen'] {
  const weights = fitLogistic(tuning, 1e-3);
  const scores = screenRows(held).flatMap(([signals, wrong]) => (wrong ? dot(signals, weights) : []));
  const allWrong = held.filter(({ label }) => label === 'contradicted').length;
  return {
    weights,
    floor: Number(quantile(scores, (SCREENED_IN_ERROR * allWrong) / scores.length).toFixed(3)),
  };
}

export async function fitRisk(held: readonly LabelledReading[], inference: Inference): Promise<number[]> {
  const read = held.filter(needsChecker);
  const logits = await inference.classify(read.map(({ pair }) => pair));
  const rows = read.flatMap(({ reading, evidence, label }, index): Row[] => {
    const own = logits[index];
    return own ? [[riskSignals(reading, own, evidence), label === 'contradicted']] : [];
  });
  return fitLogistic(rows, 1e-3);
}

/** Set on whole replies, since the worst of many claims grows with a reply's length. */
export async function fitThresholds(
  held: readonly Case[],
  fitted: Omit<Calibration, 'thresholds'>,
  inference: Inference,
): Promise<Calibration['thresholds']> {
  const ordinary = held
    .filter(({ set, replies }) => ORDINARY_SETS.has(set) && !replies[0]?.wrong)
    .map((item) => ({ ...item, replies: item.replies.slice(0, 1) }));
  // The second look at a doubted claim depends on the threshold, so a first guess is refined once.
  let thresholds = { doubt: 0.4, flag: 0.97 };
  for (let pass = 0; pass < 2; pass += 1) {
    const outcomes = await outcomesOf(ordinary, { inference, calibration: { ...fitted, thresholds } });
    // A reply that no threshold can pass still uses up the share that may be doubted.
    const risks = outcomes.map(({ verdict, risk }) =>
      verdict === 'unchecked' ? thresholds.doubt + 0.2 : risk,
    );
    const at = (share: number): number => Number(quantile(risks, 1 - share).toFixed(3));
    thresholds = { doubt: at(DOUBTED), flag: at(FLAGGED) };
  }
  return thresholds;
}
