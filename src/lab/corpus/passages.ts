import { digestOf } from '../../digest.ts';
import { PhaselockError } from '../../errors.ts';
import { normalise } from '../../phase/normalise.ts';
import { extent } from '../../stats/spread.ts';
import type { Plan } from './plan.ts';
import type { CorpusText } from './read-corpus.ts';

export interface Passage extends CorpusText {
  readonly id: string;
  readonly domain: string;
  readonly language: string;
  /** Its work, or with none its own text: the unit that is held out of a signature and resampled. */
  readonly group: string;
  readonly sha256: string;
  /** Of the whole normalised text. */
  readonly bytes: number;
}

export const RANDOM_DOMAIN = 'random baseline';

const MOST_TEXTS = 20_000;
const MOST_CORPORA = 60;
const SCRIPT_SAMPLE = 1000;
const SCRIPTS = Object.entries({
  ...Object.fromEntries(
    'Latin Greek Cyrillic Hebrew Arabic Devanagari Bengali Tamil Thai Hangul Armenian Georgian Ethiopic Avestan'
      .split(' ')
      .map((script) => [script, `\\p{sc=${script}}`]),
  ),
  'Han or kana': '[\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}]',
}).map(([script, pattern]) => ({ script, pattern: new RegExp(pattern, 'gu') }));

/** A script moves every byte measure more than any genre does, so it stands in for an unstated language. */
function scriptOf(text: string): string {
  const counts = SCRIPTS.map(({ pattern }) => text.slice(0, SCRIPT_SAMPLE).match(pattern)?.length ?? 0);
  const most = extent(counts)[1];
  return `${(most > 0 && SCRIPTS[counts.indexOf(most)]?.script) || 'other'} script`;
}

/** "Sacred" and "sacred." are one label, however they were typed. */
export function labelOf(typed: string | undefined): string | undefined {
  return typed && normalise(typed).replace(/(?<=.)\.$/, '');
}

export const corpusKey = ({ domain, language }: Pick<Passage, 'domain' | 'language'>): string =>
  JSON.stringify([domain, language]);

const inOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);

export function passageOf(given: CorpusText, index: number): Passage {
  const sha256 = digestOf(given.text);
  return {
    ...given,
    id: given.id ?? String(index + 1),
    domain: labelOf(given.domain) ?? 'unlabelled',
    language: labelOf(given.language) ?? scriptOf(given.text),
    group: labelOf(given.work) ?? sha256,
    sha256,
    bytes: Buffer.byteLength(normalise(given.text)),
  };
}

/** In an order of their own, so that the order of the rows changes no result. */
export function passagesOf(texts: readonly CorpusText[]): Passage[] {
  if (texts.length > MOST_TEXTS)
    throw new PhaselockError(
      'input',
      `The corpus has ${texts.length} texts, over the limit of 20,000; use a sample.`,
    );
  const passages = texts.map(passageOf);
  if (passages.some(({ domain }) => domain === RANDOM_DOMAIN))
    throw new PhaselockError('input', `The domain "${RANDOM_DOMAIN}" is generated; rename yours.`);
  const { size } = new Set(passages.map(corpusKey));
  if (size > MOST_CORPORA) {
    throw new PhaselockError(
      'input',
      `The corpus has ${size} pairs of domain and language, over the limit of ${MOST_CORPORA}; merge some.`,
    );
  }
  const keyOf = (passage: Passage): string => [corpusKey(passage), passage.group, passage.sha256].join();
  return passages.sort((a, b) => inOrder(keyOf(a), keyOf(b)) || (a.rating ?? 0) - (b.rating ?? 0));
}

export function focusOf(passages: readonly Passage[], { focus }: Plan): string {
  const domains = [...new Set(passages.map(({ domain }) => domain))];
  const chosen = labelOf(focus) ?? (domains.includes('sacred') ? 'sacred' : domains[0]);
  if (chosen !== undefined && domains.includes(chosen)) return chosen;
  throw new PhaselockError(
    'input',
    `No text has the domain ${focus}; set the focus to one of ${domains.join(', ')}.`,
  );
}
