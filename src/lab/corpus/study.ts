import { digestOf } from '../../digest.ts';
import type { Inference } from '../../models/inference.ts';
import { groupBy } from '../../stats/group-by.ts';
import { median, quantile } from '../../stats/quantile.ts';
import { iqr, mad } from '../../stats/spread.ts';
import { verdictOn, withQ } from './group-tests.ts';
import { differencesIn, type H1, judgeH1 } from './h1.ts';
import { correlationOf, type H2, judgeH2, type Rated } from './h2.ts';
import { type CardEntry, cardOf, type Manifest, manifestOf } from './manifest.ts';
import { openingOf } from './match-length.ts';
import { METRICS, type Measured, type Metric, match, measure, valuesOf } from './measure.ts';
import { corpusKey, focusOf, type Passage, passagesOf } from './passages.ts';
import { type Encoding, phasesOf } from './phase.ts';
import { LONGEST_MATCH, type Plan, type PlanOptions, planOf } from './plan.ts';
import type { CorpusText } from './read-corpus.ts';

type Summary = Readonly<Record<'median' | 'firstQuartile' | 'thirdQuartile' | 'iqr' | 'mad', number>>;

/** One domain in one language. */
type Corpus = Pick<Passage, 'domain' | 'language'> & { readonly texts: number } & Readonly<
    Record<Metric, Summary>
  >;

export interface CorpusStudy {
  readonly format: 'phaselock-corpus';
  readonly version: 1;
  readonly plan: Plan;
  /** Of the plan with its defaults filled in, to set beside one that was published beforehand. */
  readonly planSha256: string;
  readonly focus: string;
  /** The length that the texts were cut to. */
  readonly bytes: number;
  readonly corpora: readonly Corpus[];
  readonly h1: H1;
  /** Null without ratings, or without P. */
  readonly h2: H2 | null;
  readonly card: readonly CardEntry[];
  readonly manifest: Manifest;
  readonly measures: readonly Measured[];
}

interface StudyOptions {
  /** Without it there is no P. */
  readonly inference?: Pick<Inference, 'embed'> | undefined;
  readonly onProgress?: (done: number, total: number) => void;
}

function corporaOf(measures: readonly Measured[]): Corpus[] {
  const summaryOf = (values: readonly number[]): Summary => ({
    median: median(values),
    firstQuartile: quantile(values, 0.25),
    thirdQuartile: quantile(values, 0.75),
    iqr: iqr(values),
    mad: mad(values),
  });
  return [...groupBy(measures, corpusKey).values()].map((members) => {
    const { domain, language } = members[0] as Measured;
    const summaries = Object.fromEntries(
      METRICS.map((metric) => [metric, summaryOf(valuesOf(members, metric))]),
    );
    return { domain, language, texts: members.length, ...(summaries as Record<Metric, Summary>) };
  });
}

/** A rating is of the whole text, so here P is too. */
async function ratedIn(passages: readonly Passage[], focus: string, encoding: Encoding): Promise<Rated[]> {
  const whole = passages.map((passage) => ({ ...passage, text: openingOf(passage.text, LONGEST_MATCH) }));
  const phases = await phasesOf(whole, focus, encoding);
  return passages.flatMap(({ id, group, rating, bytes }, index) => {
    const phase = phases[index] ?? null;
    return rating === undefined || phase === null ? [] : { id, group, rating, phase, bytes };
  });
}

/** The paper's corpus study: H, R, C and P at matched length, H1, and H2 if the texts have ratings. */
export async function studyCorpus(
  texts: readonly CorpusText[],
  planned: PlanOptions = {},
  { inference, onProgress }: StudyOptions = {},
): Promise<CorpusStudy> {
  const plan = planOf(planned);
  const passages = passagesOf(texts);
  const focus = focusOf(passages, plan);
  const matched = match(passages, focus, plan);
  const hasRatings = passages.some(({ rating }) => rating !== undefined);
  const forH2 = passages.filter(
    ({ rating, domain }) => hasRatings && (rating !== undefined || domain === focus),
  );

  let encoded = 0;
  const onText = () => onProgress?.(++encoded, matched.passages.length + forH2.length);
  const encoding = inference && { inference, onText };
  const phases = encoding ? await phasesOf(matched.passages, focus, encoding) : [];
  const measures = await measure(matched.passages, phases, plan);
  const correlation =
    encoding && hasRatings ? correlationOf(await ratedIn(forH2, focus, encoding), plan) : null;

  // H2's test is of one family with H1's. Where there is none, its p is NaN and is not counted.
  const differences = differencesIn(measures, focus, plan);
  const family = withQ([...differences, { p: correlation?.p ?? Number.NaN }]).map(({ q }) => q);
  const tests = differences.map((difference, index) => {
    const test = { ...difference, q: family[index] ?? Number.NaN };
    return { ...test, verdict: verdictOn(test.role === 'random' ? 'lower' : 'different', test, plan) };
  });
  const manifest = manifestOf(passages, matched, plan);
  return {
    format: 'phaselock-corpus',
    version: 1,
    plan,
    planSha256: digestOf(plan),
    focus,
    bytes: matched.bytes,
    corpora: corporaOf(measures),
    h1: judgeH1(tests),
    h2: correlation && judgeH2(correlation, family.at(-1) ?? Number.NaN, plan),
    card: cardOf(manifest),
    manifest,
    measures,
  };
}
