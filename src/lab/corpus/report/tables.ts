import { formatP, type Table } from '../../report/index.ts';
import { METRICS, type Metric } from '../measure.ts';
import type { CorpusStudy } from '../study.ts';

export const SYMBOLS: Record<Metric, string> = {
  entropy: 'H',
  redundancy: 'R',
  compression: 'C',
  phase: 'P',
};

const UNSTATED = 'not stated';
const MOST_NAMED_WORKS = 3;

export function summaryTable({ corpora, focus }: CorpusStudy): Table {
  const metrics = METRICS.filter((metric) => corpora.some((corpus) => !Number.isNaN(corpus[metric].median)));
  return {
    kind: 'table',
    name: 'corpora',
    caption: `Medians and quartiles. H is in bits a byte, and P is against the signature of ${focus}. Compare rows of one language only.`,
    columns: [
      'Corpus',
      'Language',
      'Texts',
      ...metrics.map((metric) => ({ heading: SYMBOLS[metric], decimals: 3 })),
    ],
    rows: corpora.map((corpus) => [
      corpus.domain,
      corpus.language,
      corpus.texts,
      ...metrics.map((metric) => {
        const { median, firstQuartile, thirdQuartile } = corpus[metric];
        return { value: median, low: firstQuartile, high: thirdQuartile };
      }),
    ]),
  };
}

export function differenceTable({ h1, plan }: CorpusStudy): Table {
  return {
    kind: 'table',
    name: 'differences',
    caption: `Cliff’s δ with its 95% interval; below 0 the first corpus is the lower. The claim is “lower” against random text, and else “different”. Power is for a δ of ${plan.plannedDelta}.`,
    columns: [
      'Corpora',
      'Language',
      'Of',
      { heading: 'δ', decimals: 2 },
      'U',
      'q',
      { heading: 'Power', decimals: 2 },
      'Claim',
    ],
    rows: h1.tests.map(({ domain, against, language, metric, delta, u, q, power, verdict }) => [
      `${domain} against ${against}`,
      language,
      SYMBOLS[metric],
      delta,
      u,
      formatP(q).replace(' ', '\u00a0'),
      power,
      verdict,
    ]),
  };
}

export function correlationTable({ rho, partialRho, lengthRho }: NonNullable<CorpusStudy['h2']>): Table {
  return {
    kind: 'table',
    name: 'correlations',
    caption: 'Spearman’s ρ with the rating, and its 95% BCa interval from resampling whole groups.',
    columns: ['Measure', { heading: 'ρ', decimals: 2 }],
    rows: [
      ['P', rho],
      ['P, with length held fixed', partialRho],
      ['Length alone', lengthRho],
    ],
  };
}

export function cardTable({ card }: CorpusStudy): Table {
  return {
    kind: 'table',
    name: 'dataset-card',
    caption: 'Where the texts come from, as their rows or the plan state it.',
    columns: ['Corpus', 'Language', 'Works', 'Texts', 'Left out', 'Source', 'Licence'],
    rows: card.map(({ domain, language, works, texts, leftOut, source = UNSTATED, licence = UNSTATED }) => [
      domain,
      language,
      works.length > MOST_NAMED_WORKS ? `${works.length} works` : works.join('; ') || UNSTATED,
      texts,
      leftOut,
      source,
      licence,
    ]),
  };
}

function exported<Row>(name: string, rows: readonly Row[], keys: readonly (keyof Row & string)[]): Table {
  const cells = rows.map((row) => keys.map((key) => row[key])) as Table['rows'];
  return { kind: 'table', name, caption: name, columns: keys, rows: cells, exportOnly: true };
}

export function exportedTables({ manifest, measures, h1, h2 }: CorpusStudy): Table[] {
  const labels = ['id', 'domain', 'language', 'work'] as const;
  return [
    exported('manifest', manifest.texts, [...labels, 'source', 'licence', 'bytes', 'sha256', 'status']),
    exported('measures', measures, [...labels, ...METRICS]),
    exported('tests', h1.tests, ['domain', 'against', 'language', 'metric', 'u', 'p', 'q', 'delta']),
    ...(h2 ? [exported('ratings', h2.texts, ['id', 'group', 'bytes', 'rating', 'phase'])] : []),
  ];
}
