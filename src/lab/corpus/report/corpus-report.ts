import { stringify } from 'yaml';
import { FEATURES_VERSION } from '../../../phase/features.ts';
import { correlationPower, mannWhitneyPower, sampleSizeFor } from '../../../stats/power.ts';
import { type Block, formatNumber, formatP, type Report } from '../../report/index.ts';
import type { CorpusStudy } from '../study.ts';
import { conclusionsOf } from './conclusions.ts';
import { clusterFigure, entropyFigure, ratingFigure } from './figures.ts';
import { cardTable, correlationTable, differenceTable, exportedTables, summaryTable } from './tables.ts';

function ratingBlocks({ h2, plan }: CorpusStudy): Block[] {
  if (!h2) return [];
  const power = formatNumber(h2.power, { decimals: 2 });
  const tested = `The test of P has q ${formatP(h2.q)}. Counting each group once, its power for a ρ of ${plan.plannedRho} is ${power}.`;
  return [correlationTable(h2), tested, ratingFigure(h2)];
}

function methodBlocks({ plan, planSha256, bytes, focus }: CorpusStudy): Block[] {
  const { falseDiscoveryRate: rate, leastDelta, plannedDelta, plannedRho, power, alphabet } = plan;
  const perGroup = sampleSizeFor((size) => mannWhitneyPower(plannedDelta, size, rate), power);
  const pairs = sampleSizeFor((size) => correlationPower(plannedRho, size, rate), power);
  return [
    `Texts are put in NFKC and lower case, with single spaces, and cut to ${formatNumber(bytes)} bytes at the end of a character. R is over ${alphabet === 'all' ? 'all 256 bytes' : 'the bytes observed'}, and C is by zstd at level 3. Each ${focus} text has a random one, drawn evenly from the characters of the ${focus} texts in its language.`,
    `P uses version ${FEATURES_VERSION} of the features, with o200k_base tokens, standardised against the shipped background. A text’s own work is left out of the signature. The background and the encoder are English, so P tells less in other languages.`,
    `Group tests are two-sided Mann-Whitney, and q is Benjamini-Hochberg’s over every test here. A difference is supported if q ≤ ${rate} and |δ| ≥ ${leastDelta}, and not supported if its interval rules that δ out. A power of ${power} takes ${formatNumber(perGroup)} texts a group for a δ of ${plannedDelta}, and ${formatNumber(pairs)} independent ratings for a ρ of ${plannedRho}.`,
    { kind: 'listing', title: 'The plan', text: `# SHA-256 ${planSha256}\n${stringify(plan)}` },
  ];
}

/** The report of a corpus study, for `writeReport` and `exportReport`. It holds none of the texts. */
export function corpusReport(study: CorpusStudy): Report {
  const { manifest, focus } = study;
  const checksum: Block = { kind: 'listing', title: 'SHA-256 of the corpus', text: manifest.sha256 };
  const sections = [
    { title: 'Corpora', blocks: [summaryTable(study), entropyFigure(study), clusterFigure(study)] },
    { title: 'H1', blocks: [differenceTable(study)] },
    { title: 'H2', blocks: ratingBlocks(study) },
    { title: 'Dataset card', blocks: [cardTable(study), checksum] },
    { title: 'Method', blocks: [...methodBlocks(study), ...exportedTables(study)] },
  ];
  return {
    title: `Corpus study: ${focus}`,
    subtitle: `${formatNumber(manifest.texts.length)} texts`,
    conclusions: conclusionsOf(study),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}
