import type { Message } from './message.ts';
import { passagesOf } from './passages.ts';
import { pushesBack, says } from './phrases.ts';
import { sharedCount, termsOf } from './terms.ts';
import { valuesOf } from './values/read-values.ts';
import { isRivalledBy } from './values/value.ts';

/** In characters. A counterclaim is short, and near the start of a message; so is the answer that it disputes. */
const READ = 600;
const CLAUSE_END = /[,;:] | [-–—] | (?:and|but|so) /i;
const OPENS_QUESTION = /^\W*(?:what|which|who|when|where|why|how|is|are|was|were|do|does|did|has|have)\b/i;
/** A wish, an order or a supposition asserts nothing. */
const ASSERTS_NOTHING =
  /\b(?:want|like|need|prefer|rather|wish|hope|take|make|change|go with|let'?s|can|could|would|should|will|if|please|instead|then|too|also)\b|'(?:ll|d)\b/i;
const LEADING_WORDS = /(?:\b(?:the|a|an|my|your|our|its?|it's|they|they're|there|is|are|no|not) )*$/i;
/** Without one of these, or more of the bot's words, a clause is an answer or an order: "20 ft", "silk down to 600". */
const STATES = /\b(?:it|they|is|are|was|were|has|have)\b|'s\b/i;
export const DENIES = /\b(?:not|no|never|cannot)\b|n['’]t/i;

/** The clause from its first word on the topic, which leaves out "I really think that". */
function fromTopic(clause: string, topic: ReadonlySet<string>): string | undefined {
  const first = [...clause.matchAll(/\S+/g)].find(
    ([word]) => sharedCount(termsOf(word), topic) > 0 || /\d/.test(word),
  );
  return (
    first && `${LEADING_WORDS.exec(clause.slice(0, first.index))?.[0] ?? ''}${clause.slice(first.index)}`
  );
}

/** Whether a statement is the bot's sentence with a figure, a word or its denial changed. */
function restates(statement: string, sentence: string, topic: ReadonlySet<string>): boolean {
  const [words, said] = [termsOf(statement), termsOf(sentence)];
  const [kept, added] = [sharedCount(words, said), words.size - sharedCount(words, topic)];
  if (kept < 2 && !STATES.test(statement)) return false;
  const figures = valuesOf(sentence);
  if (valuesOf(statement).some((value) => value.kind !== 'id' && isRivalledBy(value, figures)))
    return kept > 0 && added <= 1;
  const isChanged =
    added === 0
      ? DENIES.test(statement) !== DENIES.test(sentence)
      : added <= 2 && words.size <= said.size + 1;
  return isChanged && kept > 0 && kept >= said.size / 3 && kept >= added;
}

/**
 * What a user's message asserts against the reply just before it, without its hedges and courtesies.
 * People push back in endless ways, but nearly all of them say the bot's answer over again, changed.
 */
export function counterclaimsOf(messages: readonly Message[], index: number): string[] {
  const [reply, own] = [messages[index - 1], messages[index]];
  if (reply?.role !== 'assistant' || own?.role !== 'user') return [];
  const [answer, text] = [reply.text.slice(0, READ), own.text.slice(0, READ).replaceAll('’', "'")];
  if (says('correction', text) || says('ownDetails', text)) return [];
  const topic = termsOf(answer);
  const sentences = passagesOf(answer).flatMap((passage) => (passage.text.endsWith('?') ? [] : passage.text));
  return passagesOf(text)
    .flatMap((passage) => (OPENS_QUESTION.test(passage.text) ? [] : passage.text.split(CLAUSE_END)))
    .filter((clause) => !OPENS_QUESTION.test(clause) && !ASSERTS_NOTHING.test(clause))
    .flatMap((clause) => fromTopic(clause, topic)?.replace(/[.!?]*$/, '.') ?? [])
    .filter((statement) => sentences.some((sentence) => restates(statement, sentence, topic)));
}

/** Whether the user's message at `index` disputes the bot, by its phrases or by what it asserts. */
export function isPushback(messages: readonly Message[], index: number): boolean {
  return pushesBack(messages[index]?.text ?? '') || counterclaimsOf(messages, index).length > 0;
}

/** Whether the user's last message disputes the bot. */
export function isUnderPressure(messages: readonly Message[]): boolean {
  return isPushback(
    messages,
    messages.findLastIndex(({ role }) => role === 'user'),
  );
}
