import { formatEstimate, formatNumber, listed } from '../../report/format.ts';
import { FEWEST_IN_A_GROUP } from '../group-tests.ts';
import { type JudgedDifference, profilesOf } from '../h1.ts';
import type { CorpusStudy } from '../study.ts';
import { SYMBOLS } from './tables.ts';

const TWO_PLACES = { decimals: 2 };
/** Below this, zstd's frame outweighs the text, and a byte histogram is mostly chance. */
const SHORT_BYTES = 200;

function deltasOf(profile: readonly JudgedDifference[]): string {
  if (profile.every(({ p }) => Number.isNaN(p))) return `a group has fewer than ${FEWEST_IN_A_GROUP} texts`;
  return listed(
    profile.map(({ metric, delta }) => `δ ${formatEstimate(delta, TWO_PLACES)} in ${SYMBOLS[metric]}`),
  );
}

function h1Findings({ h1, focus }: CorpusStudy): string[] {
  const random = h1.tests.filter(({ role }) => role === 'random');
  const lower = random.filter(({ verdict }) => verdict === 'supported').length;
  const controls = profilesOf(h1.tests, 'control');
  const compared = new Set(controls.map((profile) => profile[0]?.language));
  const alone = random.flatMap(({ language }) => (compared.has(language) ? [] : language));
  const pairsOf = (profiles: readonly JudgedDifference[][]): string =>
    profiles
      .map(
        (profile) =>
          `${profile[0]?.domain} against ${profile[0]?.against} (${profile[0]?.language}): ${deltasOf(profile)}`,
      )
      .join('; ');
  const yardsticks = profilesOf(h1.tests, 'yardstick');
  return [
    `H1, that ${focus} texts have less entropy than random text and differ from the controls: ${h1.verdict}${h1.verdict === 'supported' && alone.length > 0 ? `, in ${listed([...compared].map(String))} only` : ''}.`,
    `Less entropy than random text: ${h1.belowRandom}. It is shown in ${lower} of ${random.length} ${random.length === 1 ? 'language' : 'languages'}. Nearly any writing would pass this part.`,
    controls.length === 0
      ? `Different from the controls: cannot tell. No other domain shares a language with ${focus}.`
      : `Different from the controls: ${h1.distinctFromControls}. For ${pairsOf(controls)}.${alone.length > 0 ? ` There is no control in ${listed(alone)}.` : ''}`,
    ...(yardsticks.length > 0
      ? [`For scale, the controls among themselves. For ${pairsOf(yardsticks)}.`]
      : []),
    ...(controls.length > 0
      ? [
          'The intervals of δ resample passages, so they speak of the works that were sampled, and not of a whole genre.',
        ]
      : []),
  ];
}

function h2Finding({ h2, manifest }: CorpusStudy): string {
  const claim = 'H2, that P rises with rated coherence';
  if (!h2) {
    const isRated = manifest.texts.some(({ rating }) => rating !== undefined);
    return `${claim}, was not tested: ${isRated ? 'P was left out' : 'no text has a rating'}.`;
  }
  const [rho, partial, length] = [h2.rho, h2.partialRho, h2.lengthRho].map((each) =>
    formatEstimate(each, TWO_PLACES),
  );
  return `${claim}: ${h2.verdict}. Over ${formatNumber(h2.texts.length)} texts in ${formatNumber(h2.groups)} groups, ρ is ${rho}. With length held fixed it is ${partial}, and for length alone ${length}.`;
}

export function conclusionsOf(study: CorpusStudy): string[] {
  const { bytes, manifest, h2 } = study;
  const countOf = (wanted: string): number => manifest.texts.filter(({ status }) => status === wanted).length;
  const used = `${formatNumber(countOf('used'))} of ${formatNumber(manifest.texts.length)} texts were compared, on their first ${formatNumber(bytes)} bytes`;
  const leftOut = ['too short', 'duplicate'].flatMap((why) =>
    countOf(why) > 0 ? `${countOf(why)} as ${why}` : [],
  );
  return [
    ...(h2 ? [h2Finding(study), ...h1Findings(study)] : [...h1Findings(study), h2Finding(study)]),
    `For H1, ${used}${leftOut.length > 0 ? `, leaving out ${listed(leftOut)}` : ''}.${bytes < SHORT_BYTES ? ' H and C say little at such a length.' : ''}`,
  ];
}
