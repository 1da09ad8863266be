import { groupBy } from '../../../stats/group-by.ts';
import { type Figure, histogram, scatterChart } from '../../report/index.ts';
import type { H2 } from '../h2.ts';
import type { Measured } from '../measure.ts';
import { corpusKey, RANDOM_DOMAIN } from '../passages.ts';
import type { CorpusStudy } from '../study.ts';

/** More dots would only make the page slow. */
const MOST_DOTS = 2000;
const ENTROPY = 'H, bits a byte';

function thinned<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, index) => index % stride === 0);
}

function groupingOf({ measures, focus }: CorpusStudy) {
  const isOneLanguage = new Set(measures.map(({ language }) => language)).size === 1;
  return {
    seriesOrder: [focus, RANDOM_DOMAIN],
    groupOf: ({ domain, language }: Measured) => ({
      series: domain,
      ...(!isOneLanguage && { panel: language }),
    }),
  };
}

export function entropyFigure(study: CorpusStudy): Figure {
  const { seriesOrder, groupOf } = groupingOf(study);
  const values = study.measures.map((text) => ({ value: text.entropy, ...groupOf(text) }));
  return {
    kind: 'figure',
    name: 'entropy',
    caption: 'Texts by their entropy, in each language.',
    chart: histogram({ values, x: ENTROPY, bins: 40, seriesOrder }),
  };
}

export function clusterFigure(study: CorpusStudy): Figure {
  const { seriesOrder, groupOf } = groupingOf(study);
  const corpora = [...groupBy(study.measures, corpusKey).values()];
  const points = corpora
    .flatMap((texts) => thinned(texts, MOST_DOTS / corpora.length))
    .map((text) => ({ x: text.entropy ?? Number.NaN, y: text.compression, ...groupOf(text) }));
  return {
    kind: 'figure',
    name: 'entropy-and-compression',
    caption: `The compression ratio and entropy of ${points.length < study.measures.length ? 'a sample of the' : 'all'} texts, in each language.`,
    chart: scatterChart({ points, x: ENTROPY, y: 'C', seriesOrder }),
  };
}

export function ratingFigure({ texts }: H2): Figure {
  const points = thinned(texts, MOST_DOTS).map(({ phase, rating }) => ({ x: phase, y: rating }));
  return {
    kind: 'figure',
    name: 'phase-and-ratings',
    caption: `The rating and P of ${points.length < texts.length ? 'a sample of the' : 'all'} rated texts.`,
    chart: scatterChart({ points, x: 'P', y: 'Rating' }),
  };
}
