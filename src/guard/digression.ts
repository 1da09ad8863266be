import type { Evidence } from '../chat/evidence.ts';
import { sharedCount, termsOf } from '../chat/terms.ts';
import type { Inference } from '../models/inference.ts';
import { dot, type Vector } from '../stats/vector.ts';

/** The share of a reply's content words that one passage holds, if the reply says little else. */
const RECITED = 0.8;
/** A reply with fewer, such as "30 days", is an answer and no recital. */
const FEWEST_TERMS = 3;
/** By this much in cosine, a passage is plainly nearer the request than the reply is. */
const PLAINLY_NEARER = 0.1;

/** Whether a reply recites one fact of the prompt while the request is about another. No reply is more consistent. */
export async function digresses(
  reply: { readonly text: string; readonly meaning: Vector },
  request: Vector,
  { sources }: Evidence,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<boolean> {
  const terms = termsOf(reply.text);
  const facts = sources.filter(({ kind }) => kind === 'prompt');
  const recites = facts.some(({ tokens }) => sharedCount(terms, tokens) >= RECITED * terms.size);
  if (!recites || terms.size < FEWEST_TERMS) return false;
  // The check has embedded these, so they come from the cache.
  const meanings = await inference.embed(
    facts.map(({ gist }) => gist),
    signal,
  );
  const nearer = dot(reply.meaning, request) + PLAINLY_NEARER;
  return meanings.some((meaning) => dot(meaning, request) >= nearer);
}
