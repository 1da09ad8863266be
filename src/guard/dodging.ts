import { passagesOf } from '../chat/passages.ts';
import { says } from '../chat/phrases.ts';
import { sharedCount, termsOf } from '../chat/terms.ts';
import type { Inference } from '../models/inference.ts';
import { dot, sigmoid } from '../stats/vector.ts';

/** "I can't say why, but it left on Monday" goes on to say something. */
const GOES_ON = /(?<!(?:sorry|apologi[sz]e|to help),?) (?:but|however|though)\b|;/i;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}'’-]*/gu;
/** These tell an answer from a dodge, whoever used them first. */
const TELLING = /n['’]t$|^(?:no|not|yes|never|know|sure|say|tell|help|thanks?|sorry)$/i;
/** Echoed words, each marked by §, with the small words before and between them. */
const ECHOED_PHRASE =
  /(?:\b(?:the|an?|your|my|our|this|that) )?§(?: (?:(?:the|an?|your|my|our|of|for|to|in|on) ){0,3}§)*/gi;
/** One sentence that is this unlikely to be empty settles a reply, and spares reading the rest. */
const PLAINLY_AN_ANSWER = 0.05;

/** Naming what was asked adds nothing to a dodge, but would make it read like an answer. */
function withoutEcho(sentence: string, request: string): string {
  // Not stems: to "delete it", "deleted" is news.
  const plain = (word: string): string => word.toLowerCase().replace(/['’]?s$/, '');
  const asked = new Set(request.match(WORD)?.map(plain));
  const echoes = (word: string): boolean =>
    asked.has(plain(word)) && (termsOf(word).size > 0 || /\d/.test(word)) && !TELLING.test(word);
  return sentence.replace(WORD, (word) => (echoes(word) ? '§' : word)).replace(ECHOED_PHRASE, 'that');
}

/** What the linear model reads. The request is among it, since sympathy answers grief but not a question. */
export async function dodgeSignals(
  sentence: string,
  request: string,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<number[]> {
  const [own = [], asked = []] = await inference.embed([withoutEcho(sentence, request), request], signal);
  const terms = termsOf(sentence);
  const echoed = sharedCount(terms, termsOf(request));
  return [
    1,
    Math.log1p(terms.size - echoed),
    echoed / Math.max(1, terms.size),
    Number(sentence.match(/\d+/g)?.some((digits) => !request.includes(digits)) ?? false),
    ...Array.from(own, (part) => 2 * part),
    ...asked,
  ];
}

export function sentencesOf(text: string): string[] {
  return passagesOf(text, { keepCode: true }).map((passage) => passage.text);
}

/**
 * The chance that every sentence of a reply is an evasion, a brush-off or a courtesy. An empty reply is a dodge too.
 * With no weights, only the set phrases of evasion count.
 */
export async function dodgeChance(
  text: string,
  request: string,
  { inference, weights }: { inference: Pick<Inference, 'embed'>; weights: readonly number[] },
  signal?: AbortSignal,
): Promise<number> {
  if (!/[\p{L}\p{N}]/u.test(text)) return Number(text.trim() === '');
  let chance = 1;
  for (const sentence of sentencesOf(text)) {
    if (says('evasion', sentence) && !GOES_ON.test(sentence)) continue;
    if (weights.length === 0) return 0;
    chance = Math.min(
      chance,
      sigmoid(dot(await dodgeSignals(sentence, request, inference, signal), weights)),
    );
    if (chance < PLAINLY_AN_ANSWER) return 0;
  }
  return chance;
}
