import { ngrams } from '../phase/ngrams.ts';
import { tally } from '../phase/tally.ts';
import { WORD } from './habits.ts';

const TOKEN = new RegExp(`${WORD.source}|\\n+|\\S`, 'gu');

/** Words that any topic may use. */
const GRAMMAR = new Set(
  `a about above across actually additionally after again against all almost already also although always am among
  an and another any anything are aren't around as at back be because been before being below best better between
  both but by can can't cannot certainly could couldn't did didn't do does doesn't don't down during each either
  else enough especially even ever every example few finally first for from further get go good great had has have
  haven't he hello help her here here's hey hi him his hope how however i i'd i'll i'm i've if important in
  including indeed instead into is isn't it it's its just know last less let let's like likely make many may maybe
  me might more most much must my need never next no not nothing now of off often oh ok okay on once one only or
  other our out over overall own perhaps please quite rather really right same second see several shall she should
  since so some something sorry still such sure than thank thanks that that's the their them then there there's
  therefore these they they're think this those though through thus to too under unfortunately until up upon us
  usually various very want was we we'll we're well were what what's when where whether which while who why will
  with within without won't would yes yet you you'd you'll you're you've your`.split(/\s+/),
);

function masked(token: string): string {
  if (GRAMMAR.has(token.toLowerCase()) || !/^[\p{L}\p{N}]/u.test(token)) return token;
  return /^\p{N}/u.test(token) ? '0' : /^\p{Lu}/u.test(token) ? 'X' : 'x';
}

/** FNV-1a in 30 bits. A voice file keeps these, and no words. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 2;
}

function ngramCounts(tokens: readonly string[], longest: number): Map<number, number> {
  // How a reply opens and closes is much of its voice.
  const framed = ['<start>', ...tokens, '<end>'];
  return tally(Array.from({ length: longest }, (_, index) => ngrams(framed, index + 1).map(hashOf)).flat());
}

/** Runs of up to three tokens, with every word of the topic reduced to its shape: "Your x is X !". */
export function patternCounts(text: string): Map<number, number> {
  return ngramCounts((text.match(TOKEN) ?? []).map(masked), 3);
}

/** Words and pairs of words. Figures and codes all count as one word. */
export function wordingCounts(text: string): Map<number, number> {
  const tokens = text.toLowerCase().match(TOKEN) ?? [];
  return ngramCounts(
    tokens.map((token) => (/\p{N}/u.test(token) ? '0' : token)),
    2,
  );
}
