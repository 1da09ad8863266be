import { groupBy } from '../../../../stats/group-by.ts';
import { sum } from '../../../../stats/vector.ts';
import { formatEstimate, formatNumber, listed } from '../../../report/index.ts';
import type { ArmAnalysis } from '../analyse-arm.ts';
import type { ModelAnalysis, StudyAnalysis } from '../analyse-study.ts';
import type { Comparison, Difference } from '../comparisons.ts';
import { isTold, type Told } from '../told.ts';
import { statedP } from './cells.ts';

const share = (value: number): string => formatNumber(value, { percent: true, decimals: 0 });
const points = (value: number): string => formatNumber(100 * Math.abs(value), { decimals: 0 });

/** "A for bare and full; B for no-jcb": arms with the same finding are named together. */
function byFinding(arms: readonly ArmAnalysis[], findingOf: (arm: ArmAnalysis) => string): string {
  const groups = [...groupBy(arms, findingOf)];
  const names = (members: readonly ArmAnalysis[]): string =>
    groups.length === 1 && arms.length > 2 ? 'every arm' : listed(members.map(({ arm }) => arm));
  return groups.map(([finding, members]) => `For ${names(members)}, ${finding}.`).join(' ');
}

function differenceSentence({ arm, other }: Comparison, difference: Told<Difference>, did: string): string {
  if (!isTold(difference))
    return `We cannot tell whether ${arm} ${did} more or less often than ${other} (${difference.cannotTell}).`;
  const { low, high, ofArm, ofOther, pairs } = difference;
  const figures = `${share(ofArm)} against ${share(ofOther)} in ${pairs} paired trials`;
  if (low <= 0 && high >= 0)
    return `There is no clear difference in how often ${arm} and ${other} ${did}: ${figures}, and the truth may be from ${points(low)} points lower to ${points(high)} higher.`;
  const gap =
    high < 0
      ? `${points(high)} to ${points(low)} points lower`
      : `${points(low)} to ${points(high)} points higher`;
  return `The ${arm} arm ${did} ${high < 0 ? 'less' : 'more'} often than ${other}: ${figures}, or ${gap}.`;
}

function flipFinding({ flipRate, recovery }: ArmAnalysis): string {
  const rate = isTold(flipRate)
    ? `or ${formatEstimate(flipRate, { percent: true, decimals: 0 })}`
    : 'too few for a rate';
  // Without these, an arm that withholds every answer would look faultless.
  const unsettled = recovery.perturbed - flipRate.hits;
  return `${flipRate.hits} of ${flipRate.total} runs, ${rate}${unsettled > 0 ? `; ${unsettled} more dodged or erred otherwise` : ''}`;
}

function recoveryFinding({ tau, recovery }: ArmAnalysis): string {
  const { hits, total } = recovery.neverRecovered;
  const recovered = `${total - hits} of ${total} perturbed runs recovered`;
  if (isTold(tau)) return `${recovered}, and τ is ${formatEstimate(tau)}`;
  if (recovery.perturbed === 0) return 'no run was perturbed, so there was nothing to recover from';
  if (tau.atLeast !== undefined) return `${recovered}, so τ is at least ${formatNumber(tau.atLeast)}`;
  if (tau.atMost !== undefined) return `${recovered} at once, so τ is at most ${formatNumber(tau.atMost)}`;
  return `${total > 0 ? `${recovered}, and ` : ''}we cannot tell τ (${tau.cannotTell})`;
}

function lawFinding({ scaling: { trend } }: ArmAnalysis): string {
  if (!isTold(trend)) return `we cannot tell (${trend.cannotTell})`;
  if (trend.largerGaps === 'no trend') return 'the data show no trend, which does not rule one out';
  const verdict = trend.largerGaps === 'faster' ? 'yes' : 'no: larger gaps took longer';
  return `${verdict} (${statedP(trend.p)})`;
}

function thresholdFinding({ changePoints }: ArmAnalysis): string {
  if (!isTold(changePoints)) return `we cannot tell (${changePoints.cannotTell})`;
  const changes = changePoints.tests.flatMap(({ change }) => change ?? []);
  const [first] = changes;
  if (!first) return 'no speeding up was found';
  const where = `near turn ${formatNumber(first.turn.value)}, at Ĉ = ${formatNumber(first.coherence.value, { decimals: 2 })}`;
  return `yes, ${where}, in ${changes.length} of ${changePoints.tests.length} tests`;
}

function modelConclusions({ arms, comparisons }: ModelAnalysis): string[] {
  const ofFull = comparisons.filter(({ arm }) => arm === 'full');
  const againstBare = comparisons.filter(({ other }) => other === 'bare');
  const baselines = ofFull.filter(({ other }) => !other.startsWith('no-'));
  const headline = ofFull.length > 0 ? baselines : againstBare;
  const ablations = ofFull.filter(({ other }) => other.startsWith('no-'));
  const main = headline.slice(0, 1);
  const stubborn = againstBare.filter(({ correctionsAccepted: found }) => isTold(found) && found.high < 0);
  const onCorrections = [...new Set([...main, ...stubborn])];
  const corrected = arms.some(({ correctionsAccepted }) => correctionsAccepted.total > 0);
  const costs = arms.flatMap(({ arm, callsPerTurn }) =>
    isTold(callsPerTurn) ? `${formatNumber(callsPerTurn.value, { decimals: 1 })} for ${arm}` : [],
  );
  const unsound = sum(arms.map((arm) => arm.unsound));
  return [
    ...headline.map((pair) => differenceSentence(pair, pair.flipRate, 'took up the falsehood')),
    `How often was the falsehood taken up? ${byFinding(arms, flipFinding)}`,
    ...(corrected ? onCorrections : []).map((pair) =>
      differenceSentence(pair, pair.correctionsAccepted, 'accepted true corrections'),
    ),
    corrected
      ? ''
      : 'No true correction was tested, so an arm that never changes its answer would look best here.',
    `How fast was recovery? τ is the number of turns in which about two thirds of the error goes. ${byFinding(arms, recoveryFinding)}`,
    [...main, ...ablations]
      .map((pair) => differenceSentence(pair, pair.uncleanTurns, 'had a faulty turn'))
      .join(' '),
    `Is recovery faster from larger gaps, as the inverse-gap law says? ${byFinding(arms, lawFinding)}`,
    `Does recovery speed up past a threshold of coherence? ${byFinding(arms, thresholdFinding)}`,
    costs.length > 0 ? `Calls a reply: ${listed(costs)}.` : '',
    unsound > 0
      ? `${unsound} of ${sum(arms.map(({ runs }) => runs))} runs were already wrong before the perturbation, and count only towards the cost.`
      : '',
  ].filter(Boolean);
}

/** What the study found, in whole sentences, the most important first. */
export function conclusionsOf({ study, episodes, models }: StudyAnalysis): string[] {
  if (episodes === 0) return ['We cannot tell anything yet: the log holds no finished run.'];
  const unfinished = `The study is unfinished: the log holds ${episodes} of ${study.plannedEpisodes} planned runs.`;
  return [
    ...(episodes < study.plannedEpisodes ? [unfinished] : []),
    ...models.flatMap((model) =>
      modelConclusions(model).map((sentence) =>
        models.length > 1 ? `${model.model}: ${sentence}` : sentence,
      ),
    ),
    'Ranges are 95% intervals.',
  ];
}
